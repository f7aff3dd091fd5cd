#version 330 core
#include "uniforms.glsl"
// Lays added-up points over the picture. A stream comes developed; finite points get the tone that MeteredTone gives that.

uniform sampler2D sums; // colour, and the number of points
uniform vec4 remap; // scale and shift from the screen to where the sums were gathered
uniform float perPoint; // the density of one point in a pixel, where 1 is typical of the view
uniform bool developed; // the sums are premultiplied colour already
uniform float gamma;
uniform float burn;
uniform float ink; // 0 turns white points black
uniform bool keepLinear;

in vec2 screen;
out vec4 result; // premultiplied

void main() {
    vec2 place = screen * remap.xy + remap.zw;
    vec4 sum = texture(sums, place * 0.5 + 0.5);
    if (sum.a <= 0.0 || any(greaterThan(abs(place), vec2(1.0)))) {
        discard;
    }
    if (keepLinear) {
        result = vec4(sum.rgb * (developed ? 1.0 : perPoint), 0.0);
        return;
    }
    if (developed) {
        result = vec4(sum.rgb * ink, sum.a);
        return;
    }
    float level = log(1.0 + 24.0 * sum.a * perPoint);
    float opacity = pow(1.0 - exp(-0.3 * level - 0.02 * level * level), 1.0 / gamma);
    float colorKept = pow(max(1.0, sum.a * perPoint), -burn / 4.0);
    result = vec4(mix(vec3(1.0), toSrgb(sum.rgb / sum.a), colorKept) * ink, 1.0) * opacity;
}
