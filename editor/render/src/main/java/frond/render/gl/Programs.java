package frond.render.gl;

import com.jogamp.opengl.GL3;
import java.util.ArrayList;
import java.util.List;

/** Links the programs of one context, and deletes them together. */
public final class Programs {
    private final GL3 gl;
    private final List<Program> linked = new ArrayList<>();

    public Programs(GL3 gl) {
        this.gl = gl;
    }

    /** Takes the file name of each stage's shader. */
    public Program link(String... shaders) {
        Program program = new Program(gl, shaders);
        linked.add(program);
        return program;
    }

    public void dispose() {
        linked.forEach(Program::dispose);
    }
}
