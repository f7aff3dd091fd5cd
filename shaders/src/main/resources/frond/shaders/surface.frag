#version 330 core
#include "stage.glsl"
#include "noise.glsl"
#include "light.glsl"

uniform float roughness;
uniform float mottling;
uniform bool twoSided;

in vec3 place;
in vec3 facing;
in vec2 coordinates;
centroid in vec3 albedo;
out vec4 result;

// A sheet is mottled by its place. A solid is mottled around u and along v, which gives bark its furrows and no seam.
float mottle() {
    float around = TAU * coordinates.x;
    vec3 grain = twoSided ? place * 12.0 / sceneSize : vec3(2.2 * cos(around), 2.2 * sin(around), 2.5 * coordinates.y);
    return fbm(grain, length(fwidth(grain)));
}

void main() {
    vec3 toEye = normalize(eye.xyz - place * eye.w);
    vec3 normal = facing / max(length(facing), 1e-6);
    if (twoSided && dot(normal, toEye) < 0.0) {
        normal = -normal;
    }
    vec3 color = mottling > 0.0 ? albedo * max(0.0, 1.0 + 1.6 * mottling * mottle()) : albedo;

    float slant = dot(normal, toSun);
    vec3 sun = sunlight * sunShare(place, slant < 0.0 ? -normal : normal, 1.5);
    vec3 lit = color * (skyLight(normal) + sun * max(slant, 0.0));
    if (twoSided) {
        // Light that has passed through a leaf is of a deeper colour than light that it reflects.
        vec3 through = color * sqrt(color / max(1e-4, max(color.r, max(color.g, color.b))));
        lit += through * (0.7 * sun * max(-slant, 0.0) + 0.35 * skyLight(-normal));
    }
    float sharpness = exp2(9.0 - 8.0 * roughness);
    float highlight = pow(max(dot(normal, normalize(toSun + toEye)), 1e-6), sharpness);
    lit += sun * max(slant, 0.0) * highlight * 0.004 * (sharpness + 2.0);
    result = throughHaze(lit, place);
}
