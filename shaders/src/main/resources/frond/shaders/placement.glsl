// Takes a mesh's vertex to its instance's place, and lets the wind move it. Surfaces, lines and shadows all share this.

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec3 anchor;
in vec3 color;
in mat4x3 instance;
in vec3 tint;

uniform vec3 wind;
uniform vec2 clock; // seconds, and the timeline's duration
uniform vec3 materialColor; // sRGB
uniform float bend;
uniform float flutter;

// A wave of about this frequency that fits the timeline a whole number of times, so that a film loops.
float wave(float hertz, float phase) {
    return sin(TAU * max(1.0, round(hertz * clock.y)) * clock.x / clock.y + phase);
}

vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

void placeVertex(out vec3 place, out vec3 facing) {
    place = instance * vec4(position, 1.0);
    // The cofactors carry a normal through any scale, even a flat one.
    facing = mat3(cross(instance[1], instance[2]), cross(instance[2], instance[0]), cross(instance[0], instance[1])) * normal;
    // They also turn it inward in a mirror.
    facing *= determinant(mat3(instance)) < 0.0 ? -1.0 : 1.0;
    float strength = length(wind);
    if (strength == 0.0) {
        return;
    }
    vec3 pivot = instance * vec4(anchor, 1.0);
    float phase = dot(pivot, vec3(37.0, 59.0, 43.0)) * 4.0 / sceneHeight;
    vec3 axis = normalize(vec3(sin(phase), 0.4, cos(1.7 * phase)));
    float flap = min(1.0, 0.22 * flutter * strength) * (wave(1.1, phase) + 0.5 * wave(2.3, 3.0 * phase));
    place = pivot + turned(place - pivot, axis, flap);
    facing = turned(facing, axis, flap);

    // The bend depends on nothing but the place, so things that touch stay together.
    float height = max(0.0, place.y - groundLevel) / sceneHeight;
    float downwind = -2.0 * dot(place, wind) / (strength * sceneHeight);
    float gust = 0.5 + 0.5 * wave(0.2, downwind) + 0.25 * wave(0.5, 2.3 * downwind + 3.0 * height);
    place += wind * (0.025 * bend * sceneHeight * height * height * gust);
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
