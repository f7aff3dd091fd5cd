#version 330 core
#include "noise.glsl"
// Keeps only the depth of what is solid in a colour image. From close by an edge is sharp. From afar, alpha is the share of a texel
// that is solid, and that share of the samples is kept, so that foliage neither thins out nor thickens with distance.

uniform sampler2D colorImage;
uniform vec2 pixelShift; // from a tile to the whole image

in vec2 coordinates;
flat in int salt; // differs between triangles, so that the holes of several layers do not line up

void main() {
    float alpha = texture(colorImage, vec2(coordinates.x, 1.0 - coordinates.y)).a;
    vec2 texels = coordinates * vec2(textureSize(colorImage, 0));
    float far = clamp(max(length(dFdx(texels)), length(dFdy(texels))) - 1.0, 0.0, 1.0);
    float chance = 0.02 + 0.96 * hash(ivec3(gl_FragCoord.xy + pixelShift, salt));
    if (alpha < mix(0.5, chance, far)) {
        discard;
    }
}
