// Sun, sky and haze. A lit pixel has alpha 1, which asks for the filmic curve; the sky has alpha 0, and so appears in
// exactly the colours that the user chose.

uniform sampler2DShadow shadowMap;
uniform mat4 toShadowMap;
uniform float shadowTexel; // in metres; 0 when there are no shadows

// How much of the sun reaches a place, from taps on a sunflower spiral `blur` texels wide.
float sunShare(vec3 place, vec3 normal, float blur) {
    if (shadowTexel == 0.0) {
        return 1.0;
    }
    vec3 lifted = place + (normal * (0.8 * blur + 0.5) + toSun * 1.5) * shadowTexel;
    vec3 mapped = (toShadowMap * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    if (any(greaterThan(abs(mapped.xy - 0.5), vec2(0.5)))) {
        return 1.0;
    }
    const int TAPS = 10;
    vec2 reach = blur / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = 2.39996 * float(tap);
        vec2 offset = sqrt((float(tap) + 0.5) / float(TAPS)) * vec2(cos(angle), sin(angle));
        lit += textureLod(shadowMap, vec3(mapped.xy + offset * reach, min(mapped.z, 1.0)), 0.0);
    }
    return lit / float(TAPS);
}

vec3 skyLight(vec3 normal) {
    vec3 above = mix(horizon, zenith, 0.45);
    vec3 below = ground * (above + sunlight * max(toSun.y, 0.0) * 0.4);
    return 0.03 + 0.62 * mix(below, above, 0.5 + 0.5 * normal.y);
}

vec4 throughHaze(vec3 color, vec3 place) {
    float thickness = eye.w * max(0.0, distance(place, eye.xyz) - haze.x) / haze.y;
    return mix(vec4(horizon, 0.0), vec4(color, 1.0), exp(-thickness));
}
