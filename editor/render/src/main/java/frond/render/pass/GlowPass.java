package frond.render.pass;

import static com.jogamp.opengl.GL.GL_BLEND;
import static com.jogamp.opengl.GL.GL_ONE;
import static com.jogamp.opengl.GL.GL_ONE_MINUS_SRC_ALPHA;

import com.jogamp.opengl.GL3;
import frond.api.scene.Glow;
import frond.api.value.Vec3;
import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.Texture;
import frond.render.glow.StreamPicture;
import frond.render.view.Projection;
import java.util.OptionalDouble;
import org.joml.Vector4d;

/** Lays added-up points over the picture, by the logarithm of their density. */
public final class GlowPass {
    public static final double COST_PER_PIXEL = 0.04;

    /**
     * The sums of finite points, or the picture of a stream.
     *
     * @param projection what they were gathered through
     * @param typical for sums, the points in a pixel of typical density
     */
    public record Layer(Glow glow, Texture sums, Projection projection, OptionalDouble typical) {}

    private final GL3 gl;
    private final Program program;

    public GlowPass(GL3 gl, Programs programs) {
        this.gl = gl;
        program = programs.link("screen.vert", "glow.frag");
    }

    public static void addUpload(FrameJob job, StreamPicture picture, Texture texture) {
        Projection size = picture.projection();
        job.addRows(
                size.height(),
                0.01 * size.width(),
                (firstRow, rows) -> texture.upload(picture.pixels(), firstRow, rows));
    }

    /** Draws into the target that is bound. */
    public void draw(FrameUniforms uniforms, Layer layer) {
        Glow glow = layer.glow();
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        Projection projection = uniforms.shot().projection();
        uniforms.use(program)
                .set("sums", layer.sums().smooth(!layer.projection().equals(projection)))
                .set("remap", remap(projection, layer.projection()))
                .set(
                        "perPoint",
                        Math.pow(2, glow.exposure())
                                * projection.exposure()
                                / layer.typical().orElse(1))
                .set("developed", layer.typical().isEmpty())
                .set("burn", Math.max(0, glow.finish().burn()))
                .set("gamma", glow.gamma())
                .set("ink", glow.isInkOn(uniforms.backdrop()) ? 0 : 1)
                .coverTarget();
    }

    /** Until the sums for a new view arrive, the old ones move with a flat camera. */
    private static Vector4d remap(Projection now, Projection then) {
        if (!now.isFlat() || !then.isFlat() || now.equals(then)) {
            return new Vector4d(1, 1, 0, 0);
        }
        Vec3 shift = now.camera()
                .center()
                .minus(then.camera().center())
                .times(1 / then.camera().halfHeight());
        double scale = now.camera().halfHeight() / then.camera().halfHeight();
        return new Vector4d(scale * now.aspect() / then.aspect(), scale, shift.x() / then.aspect(), shift.y());
    }
}
