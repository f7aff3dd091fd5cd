package frond.render.pass;

import static com.jogamp.opengl.GL.GL_BLEND;
import static com.jogamp.opengl.GL.GL_ONE;

import com.jogamp.opengl.GL3;
import frond.api.geometry.Bounds;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.value.Vec3;
import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import frond.render.glow.LightMeter;
import frond.render.view.Projection;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** Finite points, added up in a float target wherever no mesh hides them. */
public final class PointPass {
    /** The largest radius of a halo, as a share of the image's height. */
    private static final double WIDEST = 0.5;

    private static final double COST_PER_PIXEL = 0.04;
    /** A halo's bright core is about this many times smaller than its radius. */
    private static final double GAP_FILLING = 6;

    private static final int MOST_METERED = 50_000;
    /** A prime above the limit of points, so that its multiples visit every point once. */
    private static final long SHUFFLE = 618_034_003;

    private final GL3 gl;
    private final Program dots;
    private final Program halos;

    public PointPass(GL3 gl, Programs programs) {
        this.gl = gl;
        dots = programs.link("point.vert", "point.frag");
        halos = programs.link("point.vert", "halo.geom", "point.frag");
    }

    /** A halo costs by the pixels that it covers, which are most for the point that is nearest to the eye. */
    static double costPerPoint(Glow glow, Projection projection) {
        Bounds bounds = glow.points().bounds();
        double nearest = projection.camera() instanceof Camera.Orbit orbit
                ? orbit.distance()
                        - bounds.center().minus(orbit.target()).length()
                        - bounds.size().length() / 2
                : 1;
        double radius =
                Math.min(widest(projection), glow.size() * projection.pixelsPerMetre() / Math.max(1e-9, nearest));
        return 1 + COST_PER_PIXEL * 4 * radius * radius;
    }

    private static double widest(Projection projection) {
        return Math.max(1, WIDEST * projection.whole().height());
    }

    /** Points are drawn in this order, so that the first few are a fair sample of them all. */
    static int shuffled(Glow glow, int row) {
        return (int) (row * SHUFFLE % ((Points) glow.points()).count());
    }

    /** Returns the points in a pixel of typical density, over all the passes so far. */
    public OptionalDouble add(
            FrameJob job,
            FrameUniforms uniforms,
            GpuScene scene,
            double share,
            Glow whole,
            Optional<Glow> inThisPass,
            RenderTarget lit,
            RenderTarget sums) {
        Glow glow = inThisPass.orElse(whole);
        Points points = (Points) glow.points();
        Projection projection = uniforms.shot().projection();
        Bounds content = uniforms.shot().scene().bounds();
        int count = (int) Math.ceil(points.count() * share);
        if (uniforms.pass() == 0) {
            job.addBands(sums, 0.01, (firstRow, rows) -> sums.clear());
        }
        OptionalDouble typical =
                OptionalDouble.of(typical(glow, projection.whole(), content) * share * (uniforms.pass() + 1));
        double defocus = GAP_FILLING
                * projection.defocusPixels()
                / Math.sqrt(uniforms.passes().count());
        double focus = projection.camera() instanceof Camera.Orbit orbit ? orbit.focus() : 1;
        if (inThisPass.isEmpty()) {
            return typical;
        }
        scene.draw(glow, count, costPerPoint(glow, projection), job, () -> {
            sums.bind();
            gl.glPointSize(2);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_ONE, GL_ONE);
            return uniforms.use(glow.size() > 0 || defocus > 0 ? halos : dots)
                    .set("defocus", defocus, focus)
                    .set("viewProjection", projection.toClip(points.bounds().center(), content))
                    .set("sceneDepth", lit.depth())
                    .set("pixelRadius", glow.size() * projection.pixelsPerMetre())
                    .set("origin", points.bounds().center())
                    .set("widest", widest(projection));
        });
        return typical;
    }

    private static double typical(Glow glow, Projection projection, Bounds content) {
        Points points = (Points) glow.points();
        LightMeter meter = new LightMeter(projection);
        Matrix4d toClip = projection.toClip(Vec3.ZERO, content);
        int metered = Math.min(points.count(), MOST_METERED);
        Vector4d clip = new Vector4d();
        for (int row = 0; row < metered; row++) {
            Vec3 position = points.position(shuffled(glow, row));
            toClip.transform(clip.set(position.x(), position.y(), position.z(), 1));
            double x = (clip.x / clip.w + 1) / 2 * projection.width();
            double y = (clip.y / clip.w + 1) / 2 * projection.height();
            if (clip.w > 0 && x >= 0 && x < projection.width() && y >= 0 && y < projection.height()) {
                meter.add((int) x, (int) y, points.count() / (double) metered);
            }
        }
        return meter.typical();
    }
}
