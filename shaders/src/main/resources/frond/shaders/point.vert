#version 330 core
#include "uniforms.glsl"

in vec3 position;
in vec3 color;

uniform vec2 targetSize;
uniform float pixelRadius; // at w = 1
uniform float widest;
uniform vec2 defocus; // the radius in pixels that fills the gaps between the passes of a very distant point, and the distance in focus
uniform vec3 origin; // what the positions are measured from

out Spot { flat vec3 light; flat vec2 center; flat float radius; } spot;

void main() {
    gl_Position = viewProjection * vec4(position, 1.0);
    spot.radius = clamp(max(pixelRadius / gl_Position.w, defocus.x * abs(1.0 - defocus.y / gl_Position.w)), 1.0, widest);
    spot.light = toLinear(color);
    spot.center = (gl_Position.xy / gl_Position.w * 0.5 + 0.5) * targetSize;
    if (aboveFloor(origin + position) < 0.0) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0); // beyond the far plane
    }
}
