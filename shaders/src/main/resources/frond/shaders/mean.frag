#version 330 core

// Hands one pass's light to the blend that keeps the mean of all passes.
uniform sampler2D lit;

out vec4 result;

void main() {
    vec4 light = texelFetch(lit, ivec2(gl_FragCoord.xy), 0);
    result = any(isnan(light)) || any(isinf(light)) ? vec4(0.0, 0.0, 0.0, 1.0) : light;
}
