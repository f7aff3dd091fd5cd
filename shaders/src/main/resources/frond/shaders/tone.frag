#version 330 core
#include "stage.glsl"
// From linear light to the screen.

uniform sampler2D lit;
uniform bool keepLinear;

out vec4 result;

// A toe, a nearly straight middle and a long shoulder.
vec3 filmic(vec3 light) {
    vec3 lifted = light * (light + 0.03) * 1.25;
    return lifted / (lifted + 0.5 * light + 0.12);
}

void main() {
    vec4 light = texelFetch(lit, ivec2(gl_FragCoord.xy), 0);
    result = vec4(keepLinear ? light.rgb : toSrgb(mix(light.rgb, filmic(light.rgb), light.a)), 1.0);
}
