package frond.render.gl;

import com.jogamp.opengl.GL3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links the programs of one context, and deletes them together. */
public final class Programs {
    private final GL3 gl;
    private final Map<List<List<String>>, Program> linked = new HashMap<>();

    public Programs(GL3 gl) {
        this.gl = gl;
    }

    /** Takes the file name of each stage's shader. */
    public Program link(String... shaders) {
        return link(List.of(), shaders);
    }

    /** The same, with these macros defined. Each program is linked once, when it is first asked for. */
    public Program link(List<String> macros, String... shaders) {
        return linked.computeIfAbsent(
                List.of(macros, List.of(shaders)), absent -> new Program(gl, macros, List.of(shaders)));
    }

    public void dispose() {
        linked.values().forEach(Program::dispose);
    }
}
