#version 330 core
#include "uniforms.glsl"
#include "placement.glsl"

out vec3 place;
out vec3 facing;
out vec2 coordinates;
centroid out vec3 albedo;
flat out int salt;
invariant gl_Position; // two programs must find the same depth

void main() {
    placeVertex(place, facing);
    facing /= max(length(facing), 1e-30);
    coordinates = uv;
    salt = vertexSalt();
    albedo = vertexColor();
    gl_ClipDistance[0] = aboveFloor(place);
    gl_Position = viewProjection * vec4(place, 1.0);
}
