#version 330 core

uniform sampler2D picture;

in vec2 screen;
out vec4 result;

void main() {
    result = vec4(texture(picture, screen * 0.5 + 0.5).rgb, 1.0);
}
