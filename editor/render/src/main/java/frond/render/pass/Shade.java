package frond.render.pass;

import static com.jogamp.opengl.GL.GL_CLAMP_TO_EDGE;
import static com.jogamp.opengl.GL.GL_LINEAR;
import static com.jogamp.opengl.GL.GL_R8;
import static com.jogamp.opengl.GL.GL_TEXTURE0;
import static com.jogamp.opengl.GL.GL_TEXTURE1;
import static com.jogamp.opengl.GL.GL_TEXTURE_MAG_FILTER;
import static com.jogamp.opengl.GL.GL_TEXTURE_MIN_FILTER;
import static com.jogamp.opengl.GL.GL_TEXTURE_WRAP_S;
import static com.jogamp.opengl.GL.GL_TEXTURE_WRAP_T;
import static com.jogamp.opengl.GL.GL_UNPACK_ALIGNMENT;
import static com.jogamp.opengl.GL.GL_UNSIGNED_BYTE;
import static com.jogamp.opengl.GL2ES2.GL_RED;
import static com.jogamp.opengl.GL2ES2.GL_TEXTURE_3D;
import static com.jogamp.opengl.GL2ES2.GL_TEXTURE_WRAP_R;
import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.render.gl.Names;
import frond.render.gl.Program;
import frond.render.gl.Target;
import frond.render.view.Shot;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What keeps light from a place: the shadow map for the sun, and a {@link SkyView} for the sky. */
public final class Shade {
    private final GL3 gl;
    private final int volume;
    private List<Part> measured = List.of();
    private @Nullable SkyView view;
    private @Nullable Target shadows;

    public Shade(GL3 gl) {
        this.gl = gl;
        volume = Names.make(gl::glGenTextures);
        bind();
        for (int filter : new int[] {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
            gl.glTexParameteri(GL_TEXTURE_3D, filter, GL_LINEAR);
        }
        for (int wrap : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
            gl.glTexParameteri(GL_TEXTURE_3D, wrap, GL_CLAMP_TO_EDGE);
        }
        upload(new int[] {1, 1, 1}, new byte[] {-1});
    }

    /** Adds the measuring of the sky, unless the meshes are those of last time. A draft makes do with the last. */
    public void add(Job job, Stage stage, Target shadowMap) {
        shadows = shadowMap;
        Scene scene = stage.shot().scene();
        if (!stage.hasSurfaces() || stage.shot().lens().isFlat()) {
            view = null;
            measured = List.of();
        } else if (stage.shot().finish() != Shot.Finish.DRAFT && !scene.parts().equals(measured)) {
            job.add(SkyView.COST, () -> {
                SkyView fresh = new SkyView(scene);
                upload(fresh.size, fresh.measure());
                view = fresh;
                measured = scene.parts();
            });
        }
    }

    /** Sets what {@code light.glsl} needs. */
    Program apply(Program program) {
        bind();
        program.setUnit("skyView", 1)
                .set("skyCell", view == null ? 0 : view.cell)
                .set("skyCorner", view == null ? Vec3.ZERO : view.corner);
        return program.set("shadowMap", requireNonNull(shadows).depth());
    }

    public void dispose() {
        Names.delete(gl::glDeleteTextures, volume);
    }

    private void bind() {
        gl.glActiveTexture(GL_TEXTURE1);
        gl.glBindTexture(GL_TEXTURE_3D, volume);
    }

    private void upload(int[] size, byte[] cells) {
        bind();
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        gl.glTexImage3D(
                GL_TEXTURE_3D,
                0,
                GL_R8,
                size[0],
                size[1],
                size[2],
                0,
                GL_RED,
                GL_UNSIGNED_BYTE,
                ByteBuffer.wrap(cells));
        gl.glActiveTexture(GL_TEXTURE0);
    }
}
