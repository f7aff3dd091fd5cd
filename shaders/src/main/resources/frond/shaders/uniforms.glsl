// What every pass of one frame shares. Colours are linear.

uniform mat4 viewProjection;
uniform vec4 eye; // a position, or with w = 0 the direction toward a flat camera
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 ground;
uniform vec3 toSun;
uniform vec3 sunlight;
uniform float groundLevel;
uniform bool hasFloor;
uniform float sceneSize;
uniform vec2 haze; // the distance at which it starts, and that over which it thickens

const float TAU = 6.28318531;

// Negative where the floor hides a place. What lies on the floor stays in view.
float aboveFloor(vec3 place) {
    return hasFloor && eye.y > groundLevel ? place.y - groundLevel + 1e-4 * sceneSize : 1.0;
}

vec3 toLinear(vec3 srgb) {
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 toSrgb(vec3 linear) {
    linear = clamp(linear, 0.0, 1.0);
    return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}
