// Takes a mesh's vertex to its instance's place, and lets the wind move it. Surfaces, lines and shadows all share this.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 color;
in mat4x3 instance;
in vec3 tint;

uniform vec3 materialColor; // sRGB
uniform float swell; // a draft draws fewer leaves, and makes them larger by this factor

#ifdef WIND
in vec3 anchor;
in vec3 vertexSway; // the plant's height times the bend weight, the limb's phase, and the leaf's phase
in vec3 siteSway; // the same for an instance that stands on a plant

uniform vec3 wind;
uniform vec2 clock; // seconds, and the timeline's duration
uniform float bend;
uniform float flutter;

float wave(float hertz, float phase) {
    return sin(TAU * (max(1.0, floor(hertz * clock.y + 0.499)) * clock.x / clock.y + phase));
}

// This is Sway.offset, which explains it.
void sway(inout vec3 place, inout vec3 facing) {
    vec2 limb = siteSway.x > 0.0 ? siteSway.xy : vec2(vertexSway.x * length(instance[1]), vertexSway.y);
    float travel = -dot(place, normalize(wind)) / 40.0;
    float gust = 0.5 + 0.5 * wave(0.2, travel) + 0.25 * wave(0.5, travel + limb.y);
    float phase = vertexSway.z + siteSway.z;
    vec3 axis = normalize(vec3(sin(TAU * phase), 0.4, cos(2.0 * TAU * phase)));
    vec3 flap = axis * min(0.6, 0.22 * flutter * length(wind)) * wave(1.1, phase);
    place += wind * (0.025 * limb.x * bend * gust) + cross(flap, mat3(instance) * (position - anchor));
    facing += cross(flap, facing);
}
#endif

void placeVertex(out vec3 place, out vec3 facing) {
    place = instance * vec4(position * swell, 1.0);
    // The cofactors carry a normal through any scale, even a flat one.
    facing = mat3(cross(instance[1], instance[2]), cross(instance[2], instance[0]), cross(instance[0], instance[1])) * normal;
    // They also turn it inward in a mirror.
    facing *= determinant(mat3(instance)) < 0.0 ? -1.0 : 1.0;
#ifdef WIND
    sway(place, facing);
#endif
}

// A number that differs from vertex to vertex and from instance to instance, however they are parted into draw calls.
int vertexSalt() {
    ivec3 bits = floatBitsToInt(position) + 31 * floatBitsToInt(instance[3]);
    return bits.x ^ (bits.y >> 3) ^ (bits.z >> 6);
}

// Tints multiply in sRGB, as Color.times does, so a mesh looks the same whether its instances are merged or not.
vec3 vertexColor() {
    return toLinear(color * tint * materialColor);
}
