#version 330 core

uniform bool keepLinear;
uniform bool onPaper;

noperspective in vec2 offset;
flat in float span;
flat in vec2 radii;
noperspective in vec3 ink;
out vec4 result;

void main() {
    float nearest = clamp(offset.x, 0.0, span);
    float radius = mix(radii.x, radii.y, nearest / max(span, 1e-6));
    // A line under a pixel wide is drawn a pixel wide and fainter.
    float coverage = clamp(max(radius, 0.5) + 0.5 - length(offset - vec2(nearest, 0.0)), 0.0, 1.0) * min(1.0, 2.0 * radius);
    if (coverage == 0.0) {
        discard;
    }
    // Blending is linear, in which a thin dark line looks far paler than its width. This makes up for that.
    result = vec4(ink, onPaper && !keepLinear ? 1.0 - pow(1.0 - coverage, 1.8) : coverage);
}
