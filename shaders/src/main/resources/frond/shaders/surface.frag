#version 330 core
#include "uniforms.glsl"
#include "noise.glsl"
#include "light.glsl"

// These are constants, since software GL runs both sides of a branch on a uniform.
#ifdef TWO_SIDED
const bool twoSided = true;
#else
const bool twoSided = false;
#endif
#ifdef STREAKED
const bool streaked = true;
#else
const bool streaked = false;
#endif

uniform sampler2D colorImage;
uniform sampler2D normalsImage;
uniform sampler2D roughnessImage;
uniform float underside;
uniform float translucency;
uniform float roughness;
uniform float mottling;
uniform bool cutOut; // alpha is coverage
uniform bool drawing; // flat work seen flat is ink, and shows in exactly its own colours

in vec3 place;
in vec3 facing;
in vec2 coordinates;
centroid in vec3 albedo;
out vec4 result;

// Noise around u and drawn out along v, which gives bark its furrows and no seam.
float furrows() {
    float around = TAU * coordinates.x;
    vec3 grain = vec3(3.0 * cos(around), 3.0 * sin(around), 3.5 * coordinates.y);
    return fbm(grain, 0.7 * length(fwidth(grain)));
}

// Takes a direction from a normal map to the mesh. Where u and v run is read from the pixels beside this one.
vec3 bumped(vec3 normal, vec3 mapped) {
    vec2 uvX = dFdx(coordinates);
    vec2 uvY = dFdy(coordinates);
    float turn = sign(uvX.x * uvY.y - uvY.x * uvX.y);
    vec3 alongU = (dFdx(place) * uvY.y - dFdy(place) * uvX.y) * turn;
    vec3 alongV = (dFdy(place) * uvX.x - dFdx(place) * uvY.x) * turn;
    alongU -= normal * dot(normal, alongU);
    alongU /= max(length(alongU), 1e-30);
    vec3 across = cross(normal, alongU);
    return normalize(mat3(alongU, across * sign(dot(across, alongV)), normal) * mapped + 1e-6 * normal);
}

void main() {
    // An image's first row is its top.
    vec2 onImage = vec2(coordinates.x, 1.0 - coordinates.y);
    vec3 color = albedo;
    vec3 smoothNormal = facing / max(length(facing), 1e-6);
    vec3 normal = smoothNormal;
    float rough = roughness;
#ifdef NORMALS_IMAGE
    normal = bumped(normal, 2.0 * texture(normalsImage, onImage).rgb - 1.0);
#endif
#ifdef ROUGHNESS_IMAGE
    rough *= texture(roughnessImage, onImage).g;
#endif
#ifdef COLOR_IMAGE
    color *= texture(colorImage, onImage).rgb;
#endif
    if (drawing) {
        result = vec4(color, cutOut ? 1.0 : 0.0);
        return;
    }
    vec3 toEye = normalize(eye.xyz - place * eye.w);
    if (twoSided && dot(smoothNormal, toEye) < 0.0) {
        color = mix(color, color + 0.6 * dot(color, vec3(0.3, 0.6, 0.1)), underside);
    }
    if (twoSided && dot(normal, toEye) < 0.0) {
        normal = -normal;
    }
#ifdef MOTTLED
    if (twoSided) {
        // The darkest patches level off, and never reach black.
        vec3 change = 2.0 * mottling * valueNoise(place * 1.1) * vec3(1.3, 1.0, 0.6);
        color *= mix(1.0 + change, 0.25 / max(-change, 0.5), step(change, vec3(-0.5)));
    } else {
        float land = streaked ? 0.0 : smoothstep(0.6, 0.8, smoothNormal.y);
        color = mix(color * max(0.08, 1.0 + 1.8 * mottling * furrows()), streaked ? color : meadow(color, place, mottling), land);
    }
#endif

    float slant = dot(normal, toSun);
    float open = skyShare(place, twoSided ? vec3(0.0) : 1.2 * smoothNormal);
    vec3 sun = sunlight * sunShare(place, dot(smoothNormal, toSun) < 0.0 ? -smoothNormal : smoothNormal, twoSided ? 2.5 : 1.5);
    // Sunlight that has been through other leaves fills the shade of a crown a little.
    vec3 scattered = sunlight * mix(0.03, 0.05, translucency) * sqrt(open);
    // The sky is brightest around the sun, which is what shows relief in the shade.
    float relief = twoSided ? 1.0 : 1.0 + 0.9 * dot(normal - smoothNormal, toSun - smoothNormal * dot(smoothNormal, toSun));
    vec3 lit = color * (relief * skyLight(normal) * (0.12 + 0.88 * open) + scattered + sun * max(slant, 0.0));
    if (twoSided) {
        // Light that has passed through a leaf is of a deeper colour than light that it reflects.
        vec3 through = color * sqrt(color / max(1e-4, max(color.r, max(color.g, color.b))));
        lit += translucency * through * (0.6 * sun * max(-slant, 0.0) + 0.3 * skyLight(-normal) * open);
    }
    float sharpness = exp2(9.0 - 8.0 * rough);
    float highlight = pow(max(dot(normal, normalize(toSun + toEye)), 1e-6), sharpness);
    lit += sun * max(slant, 0.0) * highlight * 0.0025 * (sharpness + 2.0);
    result = throughHaze(lit, place);
}
