// The holes in a colour image. From close by an edge is sharp. From afar, alpha is the share of a texel that is solid, and that
// share of the samples is kept by chance, so that foliage neither thins out nor thickens with distance.

uniform sampler2D colorImage;

flat in int salt; // differs between triangles, so that the holes of several layers do not line up

// The image's first row is its top.
vec2 texturePlace(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

// From 0 to 1, and evenly spread over any few pixels of one triangle: the R2 sequence of Roberts.
float chanceAt(vec2 pixel) {
    ivec2 whole = ivec2(pixel);
    return float((49471 * whole.x + 37345 * whole.y + int(65535.0 * hash(ivec3(salt)))) & 0xffff) / 65536.0;
}

// How many of a pixel's samples are solid.
float solidSamples(float alpha, vec2 uv, float samples, float chance) {
    vec2 texels = uv * vec2(textureSize(colorImage, 0));
    float far = clamp(max(length(dFdx(texels)), length(dFdy(texels))) - 1.0, 0.0, 1.0);
    float sharp = clamp((alpha - 0.5) / max(fwidth(alpha), 1e-4) + 0.5, 0.0, 1.0);
    return floor(mix(sharp, alpha, far) * samples + mix(0.5, 0.02 + 0.96 * chance, far));
}
