#version 330 core
// A point shares its light among the four nearest pixels, so that it glides as the camera moves.

uniform sampler2D sceneDepth;

flat in vec3 light;
flat in vec2 center;
out vec4 result; // added up: colour, and the number of points

void main() {
    if (gl_FragCoord.z > texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r) {
        discard;
    }
    vec2 share = max(vec2(0.0), 1.0 - abs(gl_FragCoord.xy - center));
    result = vec4(light, 1.0) * share.x * share.y;
}
