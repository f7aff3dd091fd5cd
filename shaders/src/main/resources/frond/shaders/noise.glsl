// Value noise, from an integer hash so that it is the same on every driver.

float hash(ivec3 cell) {
    uvec3 bits = uvec3(cell) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint mixed = bits.x ^ bits.y ^ bits.z;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    return float((mixed ^ (mixed >> 13)) & 0xffffu) / 65535.0;
}

float valueNoise(vec3 place) {
    ivec3 cell = ivec3(floor(place));
    vec3 blend = smoothstep(0.0, 1.0, fract(place));
    vec4 left = vec4(hash(cell), hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(0, 0, 1)), hash(cell + ivec3(0, 1, 1)));
    cell.x += 1;
    vec4 right = vec4(hash(cell), hash(cell + ivec3(0, 1, 0)), hash(cell + ivec3(0, 0, 1)), hash(cell + ivec3(0, 1, 1)));
    vec4 edges = mix(left, right, blend.x);
    vec2 faces = mix(edges.xz, edges.yw, blend.y);
    return mix(faces.x, faces.y, blend.z) * 2.0 - 1.0;
}

// Fractal noise around 0. An octave fades out as it gets finer than a pixel, which is `pixel` wide in these units.
float fbm(vec3 place, float pixel) {
    float sum = 0.0;
    float weight = 0.55;
    for (int octave = 0; octave < 4 && pixel < 1.0; octave++) {
        sum += weight * (1.0 - smoothstep(0.3, 1.0, pixel)) * valueNoise(place);
        place = place * 2.7 + 11.3;
        pixel *= 2.7;
        weight *= 0.7;
    }
    return sum;
}
