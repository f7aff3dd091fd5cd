#version 330 core
#include "uniforms.glsl"
#include "placement.glsl"

uniform mat4 toShadowMap;

out vec2 coordinates;
flat out int salt;

void main() {
    vec3 place;
    vec3 facing;
    placeVertex(place, facing);
    coordinates = uv;
    salt = vertexSalt();
    gl_Position = toShadowMap * vec4(place, 1.0);
}
