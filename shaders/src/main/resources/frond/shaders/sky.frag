#version 330 core
#include "uniforms.glsl"
#include "noise.glsl"
#include "light.glsl"

uniform mat3 toRay;
uniform vec4 toWhole; // scale and shift from a tile to the whole image
uniform float clouds;

in vec2 screen;
out vec4 result;

// Clouds lie on a dome that is flat enough to make them crowd toward the horizon.
vec3 skyColor(vec3 ray) {
    float height = max(ray.y, 0.0);
    vec3 color = mix(horizon, zenith, 1.0 - exp(-4.5 * height));
    if (clouds == 0.0) {
        return color;
    }
    vec3 spot = vec3(ray.x, 0.0, ray.z) * 1.7 / (height + 0.13);
    float cloud = fbm(spot, 0.5 * length(fwidth(spot)) + step(ray.y, 0.0)) + clouds - 0.45;
    vec3 lit = mix(horizon, vec3(0.3) * horizon + 0.37 * sunlight, 0.75);
    return mix(color, lit, 0.85 * smoothstep(0.0, 0.55, cloud) * smoothstep(0.0, 0.1, height));
}

void main() {
    vec2 whole = screen * toWhole.xy + toWhole.zw;
    if (eye.w == 0.0) {
        result = vec4(mix(horizon, zenith, 0.5 + 0.5 * whole.y), 0.0);
        return;
    }
    vec3 ray = normalize(toRay * vec3(whole, 1.0));
    vec3 place = eye.xyz + ray * (eye.y - groundLevel) / max(-ray.y, 1e-5);
    vec3 albedo = hasFloor ? meadow(ground, place, 0.3) : ground;
    result = vec4(skyColor(ray), 0.0);
    if (hasFloor && ray.y < 0.0 && eye.y > groundLevel) {
        vec3 up = vec3(0.0, 1.0, 0.0);
        vec3 light = skyLight(up) * skyShare(place, up) + sunlight * max(toSun.y, 0.0) * sunShare(place, vec3(0.0), 5.0);
        result = throughHaze(albedo * light, place);
    }
}
