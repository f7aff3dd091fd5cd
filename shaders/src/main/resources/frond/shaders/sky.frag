#version 330 core
#include "stage.glsl"
#include "noise.glsl"
#include "light.glsl"

uniform mat3 toRay;
uniform bool hasFloor;

in vec2 screen;
out vec4 result;

void main() {
    if (eye.w == 0.0) {
        result = vec4(mix(horizon, zenith, 0.5 + 0.5 * screen.y), 0.0);
        return;
    }
    vec3 ray = normalize(toRay * vec3(screen, 1.0));
    vec3 place = eye.xyz + ray * (eye.y - groundLevel) / max(-ray.y, 1e-5);
    vec3 patchwork = vec3(place.x, 0.0, place.z) * 2.5 / sceneSize;
    float pixel = length(fwidth(patchwork));
    result = vec4(mix(horizon, zenith, 1.0 - exp(-3.5 * max(ray.y, 0.0))), 0.0);
    if (hasFloor && ray.y < 0.0 && eye.y > groundLevel) {
        vec3 up = vec3(0.0, 1.0, 0.0);
        vec3 albedo = ground * (1.0 + 0.3 * fbm(patchwork, pixel));
        vec3 light = skyLight(up) + sunlight * max(toSun.y, 0.0) * sunShare(place, vec3(0.0), 5.0);
        result = throughHaze(albedo * light, place);
    }
}
