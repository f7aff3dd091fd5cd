// Sun, sky and haze. A lit pixel has alpha 1, which asks for the filmic curve; the sky has alpha 0, and so appears in
// exactly the colours that the user chose.

uniform sampler2DShadow shadowMap;
uniform mat4 toShadowMap;
uniform float shadowTexel; // in metres; 0 when there are no shadows
uniform sampler3D skyView;
uniform vec3 skyCorner;
uniform float skyCell; // in metres; 0 when the sky's light is not shaded

// How much of the sun reaches a place, from taps on a sunflower spiral `blur` texels wide.
float sunShare(vec3 place, vec3 normal, float blur) {
    if (shadowTexel == 0.0) {
        return 1.0;
    }
    vec3 lifted = place + (normal * (1.2 * blur + 1.0) + toSun * 2.0) * shadowTexel;
    vec3 mapped = (toShadowMap * vec4(lifted, 1.0)).xyz * 0.5 + 0.5;
    if (any(greaterThan(abs(mapped.xy - 0.5), vec2(0.5)))) {
        return 1.0;
    }
    const int TAPS = 10;
#ifdef SUPERSAMPLED
    // The four samples of a pixel take three taps each.
    const int SHARED_BY = 4;
    int first = (int(gl_FragCoord.x) & 1) + 2 * (int(gl_FragCoord.y) & 1);
#else
    const int SHARED_BY = 1;
    const int first = 0;
#endif
    const int OWN = (TAPS + SHARED_BY - 1) / SHARED_BY;
    vec2 reach = blur / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int own = 0; own < OWN; own++) {
        int tap = own * SHARED_BY + first;
        float angle = 2.39996 * float(tap);
        vec2 offset = sqrt((float(tap) + 0.5) / float(OWN * SHARED_BY)) * vec2(cos(angle), sin(angle));
        lit += textureLod(shadowMap, vec3(mapped.xy + offset * reach, min(mapped.z, 1.0)), 0.0);
    }
    return lit / float(OWN);
}

// How much of the sky a place sees. A solid looks from a little way off, or it would stand in its own light.
float skyShare(vec3 place, vec3 away) {
    if (skyCell == 0.0) {
        return 1.0;
    }
    vec3 mapped = ((place - skyCorner) / skyCell + away) / vec3(textureSize(skyView, 0));
    vec2 outward = abs(mapped.xz * 2.0 - 1.0);
    return mix(textureLod(skyView, mapped, 0.0).r, 1.0, smoothstep(0.55, 1.0, length(outward * outward)));
}

// Sky light is paler than the sky looks, since much of it comes from haze and cloud near the sun.
vec3 skyLight(vec3 normal) {
    vec3 above = mix(horizon, zenith, 0.3);
    above = mix(above, vec3(dot(above, vec3(0.3, 0.5, 0.2))), 0.35);
    vec3 below = mix(ground, vec3(ground.g), 0.4) * (above + sunlight * max(toSun.y, 0.0) * 0.8);
    return 0.03 + 0.95 * mix(below, above, 0.5 + 0.5 * normal.y);
}

// Patches of lusher and drier growth, for the floor and for land that is a mesh.
vec3 meadow(vec3 color, vec3 place, float amount) {
    vec3 spot = vec3(place.x, 0.0, place.z) * 0.17;
    float pixel = length(fwidth(spot));
    float patches = fbm(spot, pixel);
    float blades = fbm(spot * 40.0, pixel * 25.0);
    return color * max(vec3(0.08), 1.0 + amount * (patches * vec3(1.2, 0.7, 0.5) + 1.1 * blades));
}

vec4 throughHaze(vec3 color, vec3 place) {
    float thickness = eye.w * max(0.0, distance(place, eye.xyz) - haze.x) / haze.y;
    return mix(vec4(horizon, 0.0), vec4(color, 1.0), exp(-thickness * thickness / (thickness + 0.3)));
}
