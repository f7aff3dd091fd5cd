package frond.render.gl;

import static com.jogamp.opengl.GL.GL_TRIANGLES;
import static com.jogamp.opengl.GL2ES2.GL_COMPILE_STATUS;
import static com.jogamp.opengl.GL2ES2.GL_FRAGMENT_SHADER;
import static com.jogamp.opengl.GL2ES2.GL_LINK_STATUS;
import static com.jogamp.opengl.GL2ES2.GL_VERTEX_SHADER;
import static com.jogamp.opengl.GL3ES3.GL_GEOMETRY_SHADER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.util.glsl.ShaderUtil;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector4dc;

/** Linked shaders from the shaders module. Setting a uniform that they do not use does nothing. */
public final class Program {
    private static final Pattern INCLUDE = Pattern.compile("^#include \"(.+)\"$", Pattern.MULTILINE);
    private static final Pattern SAMPLER = Pattern.compile("uniform \\w*sampler\\w+ (\\w+)");
    private static final Map<String, Integer> STAGES =
            Map.of("vert", GL_VERTEX_SHADER, "geom", GL_GEOMETRY_SHADER, "frag", GL_FRAGMENT_SHADER);

    private final GL3 gl;
    private final int name;
    private final int vertexArray;
    private final Map<String, Integer> inputs = new HashMap<>();
    private final Map<String, Integer> units = new HashMap<>();
    private final Map<String, Integer> locations = new HashMap<>();

    Program(GL3 gl, List<String> macros, List<String> shaders) {
        this.gl = gl;
        name = gl.glCreateProgram();
        String defines =
                macros.stream().map(macro -> "#define " + macro + "\n").collect(Collectors.joining("", "\n", ""));
        for (String file : shaders) {
            int shader = gl.glCreateShader(requireNonNull(STAGES.get(file.substring(file.indexOf('.') + 1))));
            gl.glShaderSource(shader, 1, new String[] {source(file).replaceFirst("\n", defines)}, null);
            gl.glCompileShader(shader);
            if (!ShaderUtil.isShaderStatusValid(gl, shader, GL_COMPILE_STATUS, null)) {
                throw new GLException(file + " does not compile: " + ShaderUtil.getShaderInfoLog(gl, shader));
            }
            gl.glAttachShader(name, shader);
            gl.glDeleteShader(shader);
        }
        gl.glLinkProgram(name);
        if (!ShaderUtil.isProgramStatusValid(gl, name, GL_LINK_STATUS)) {
            throw new GLException(
                    String.join(" and ", shaders) + " do not link: " + ShaderUtil.getProgramInfoLog(gl, name));
        }
        vertexArray = GlNames.make(gl::glGenVertexArrays);
        // Unit 0 is left for making and filling textures.
        use();
        SAMPLER.matcher(shaders.stream().map(Program::source).collect(Collectors.joining()))
                .results()
                .forEach(sampler -> gl.glUniform1i(
                        location(sampler.group(1)), units.computeIfAbsent(sampler.group(1), any -> units.size() + 1)));
    }

    private static String source(String file) {
        try (InputStream stream = requireNonNull(Program.class.getResourceAsStream("/frond/shaders/" + file), file)) {
            return INCLUDE.matcher(new String(stream.readAllBytes(), UTF_8))
                    .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Program use() {
        gl.glUseProgram(name);
        return this;
    }

    public Program set(String uniform, boolean value) {
        gl.glUniform1i(location(uniform), value ? 1 : 0);
        return this;
    }

    public Program set(String uniform, double value) {
        gl.glUniform1f(location(uniform), (float) value);
        return this;
    }

    public Program set(String uniform, double x, double y) {
        gl.glUniform2f(location(uniform), (float) x, (float) y);
        return this;
    }

    public Program set(String uniform, Vec3 value) {
        gl.glUniform3f(location(uniform), (float) value.x(), (float) value.y(), (float) value.z());
        return this;
    }

    public Program set(String uniform, Vector4dc value) {
        gl.glUniform4f(location(uniform), (float) value.x(), (float) value.y(), (float) value.z(), (float) value.w());
        return this;
    }

    public Program set(String uniform, Matrix3dc value) {
        gl.glUniformMatrix3fv(location(uniform), 1, false, value.get(new float[9]), 0);
        return this;
    }

    public Program set(String uniform, Matrix4dc value) {
        gl.glUniformMatrix4fv(location(uniform), 1, false, value.get(new float[16]), 0);
        return this;
    }

    /** A sampler that the program does not use has no unit, and needs no texture. */
    public Program set(String sampler, Texture texture) {
        texture.bindTo(units.getOrDefault(sampler, 0));
        return this;
    }

    /** Binds its own vertex array, in which the inputs that it has are the only ones that are ever enabled. */
    public Program withInputs() {
        gl.glBindVertexArray(vertexArray);
        return this;
    }

    /** The location of an input of the vertex shader, or -1 if it has none of this name. */
    int input(String attribute) {
        return inputs.computeIfAbsent(attribute, key -> gl.glGetAttribLocation(name, key));
    }

    /** Runs the program for every pixel of the target. Its vertex shader must be {@code screen.vert}. */
    public void coverTarget() {
        withInputs();
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void dispose() {
        gl.glDeleteProgram(name);
        GlNames.delete(gl::glDeleteVertexArrays, vertexArray);
    }

    private int location(String uniform) {
        return locations.computeIfAbsent(uniform, key -> gl.glGetUniformLocation(name, key));
    }
}
