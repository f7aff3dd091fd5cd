#version 330 core
// The edges of a wireframe, in a colour that shows on bark, leaves and sky.

out vec4 result;

void main() {
    result = vec4(1.0, 0.35, 0.04, 1.0);
}
