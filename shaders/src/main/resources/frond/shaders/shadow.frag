#version 330 core
// Only the depth is kept.

#ifdef CUT_OUT
#include "noise.glsl"
#include "cut-out.glsl"

in vec2 coordinates;

void main() {
    float alpha = texture(colorImage, texturePlace(coordinates)).a;
    if (solidSamples(alpha, coordinates, 1.0, chanceAt(gl_FragCoord.xy)) == 0.0) {
        discard;
    }
}
#else
void main() {}
#endif
