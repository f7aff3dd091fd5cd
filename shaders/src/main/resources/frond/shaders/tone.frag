#version 330 core
#include "uniforms.glsl"
// From linear light to the screen.

uniform sampler2D lit;
uniform bool keepLinear;
uniform bool cutOut; // alpha is coverage, and is kept
uniform bool hasSurfaces;
uniform float exposure; // the camera's, as a factor

out vec4 result;

// A toe, a nearly straight middle and a long shoulder.
vec3 filmic(vec3 light) {
    light = max(light, 0.0);
    vec3 lifted = light * (light + 0.16);
    return lifted / (lifted + 0.42 * light + 0.17);
}

void main() {
    vec4 light = texelFetch(lit, ivec2(gl_FragCoord.xy), 0);
    // The squares of sizes beyond 1e19 overflow a float.
    if (any(isnan(light)) || any(isinf(light))) {
        light = vec4(0.0, 0.0, 0.0, 1.0);
    }
    light.rgb *= exposure;
    if (cutOut) {
        vec3 own = light.rgb / max(light.a, 1e-4);
        result = vec4(toSrgb(hasSurfaces ? filmic(own) : own), 1.0) * light.a;
        return;
    }
    result = vec4(keepLinear ? light.rgb : toSrgb(mix(light.rgb, filmic(light.rgb), light.a)), 1.0);
}
