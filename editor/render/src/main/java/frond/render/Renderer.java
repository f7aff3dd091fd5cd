package frond.render;

import static com.jogamp.opengl.GL.GL_DEPTH_COMPONENT24;
import static com.jogamp.opengl.GL.GL_FLOAT;
import static com.jogamp.opengl.GL.GL_MAX_RENDERBUFFER_SIZE;
import static com.jogamp.opengl.GL.GL_MAX_SAMPLES;
import static com.jogamp.opengl.GL.GL_MAX_TEXTURE_SIZE;
import static com.jogamp.opengl.GL.GL_RGBA;
import static com.jogamp.opengl.GL.GL_RGBA16F;
import static com.jogamp.opengl.GL.GL_RGBA32F;
import static com.jogamp.opengl.GL2GL3.GL_RGBA16;
import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import frond.api.geometry.Points;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.render.gl.GlNames;
import frond.render.gl.GlPool;
import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import frond.render.gl.Texture;
import frond.render.glow.StreamPicture;
import frond.render.pass.FrameJob;
import frond.render.pass.FrameUniforms;
import frond.render.pass.GlowPass;
import frond.render.pass.GpuScene;
import frond.render.pass.LinePass;
import frond.render.pass.MeanPass;
import frond.render.pass.Occlusion;
import frond.render.pass.PointPass;
import frond.render.pass.ShadowPass;
import frond.render.pass.SkyPass;
import frond.render.pass.SurfacePass;
import frond.render.pass.TonePass;
import frond.render.view.DrawnParts;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Owns the GL objects of one context, and turns a {@link Shot} into the {@link FrameJob} that draws it. Only the newest job
 * may be run. The finished picture stays in a texture, so showing it again is one copy.
 */
public final class Renderer {
    private static final int SAMPLES = 4;

    private record Key(String role, RenderTarget.Spec spec) {}

    private record SumsKey(int layer, int width, int height) {}

    /** What is drawn before the glows are laid over it, and stays while streams refine. */
    private record Underlay(
            FrameUniforms uniforms, RenderTarget lit, RenderTarget picture, List<GlowPass.Layer> clouds) {}

    private final GL3 gl;
    private final Programs programs;
    private final GpuScene scene;
    private final ShadowPass shadows;
    private final Occlusion occlusion;
    private final SkyPass sky;
    private final SurfacePass surfaces;
    private final LinePass lines;
    private final PointPass points;
    private final MeanPass mean;
    private final TonePass tone;
    private final GlowPass glow;
    private final Program present;
    private final GlPool<Key, RenderTarget> targets = new GlPool<>(RenderTarget::dispose);
    private final GlPool<SumsKey, Texture> streamSums = new GlPool<>(Texture::dispose);
    private @Nullable Underlay underlay;
    private @Nullable RenderTarget finished;

    public Renderer(GL3 gl) {
        this.gl = gl;
        programs = new Programs(gl);
        scene = new GpuScene(gl);
        shadows = new ShadowPass(gl, programs);
        occlusion = new Occlusion(gl);
        sky = new SkyPass(programs);
        surfaces = new SurfacePass(gl, programs);
        lines = new LinePass(gl, programs);
        points = new PointPass(gl, programs);
        mean = new MeanPass(gl, programs);
        tone = new TonePass(programs);
        glow = new GlowPass(gl, programs);
        present = programs.link("screen.vert", "present.frag");
    }

    /** Roughly what the pixels of a shot cost, apart from its geometry, in the units of a {@link FrameJob}. */
    public static double pixelCost(Shot shot) {
        FrameUniforms uniforms = new FrameUniforms(shot);
        // Each layer of a crown with holes is tested at every pixel that it covers.
        double surfaces = SurfacePass.hasCutOuts(shot.scene()) ? 1 : uniforms.hasSurfaces() ? 0.2 : 0;
        return shot.projection().pixels() * (SkyPass.costPerPixel(uniforms) + surfaces + composingCost(shot));
    }

    /**
     * Adds one pass of all that lies under a frame's glows. The passes must be added in order, each after the last has been run.
     * {@link #addGlows} then finishes the mean of those so far.
     *
     * @param share how much of the geometry to draw, from 0 to 1
     */
    public void addUnderlay(FrameJob job, Shot whole, Passes passes, int pass, double share) {
        Shot shot = passes.shotOf(whole, pass);
        FrameUniforms uniforms = new FrameUniforms(shot, passes, pass);

        RenderTarget shadowMap = target("shadows", ShadowPass.target(uniforms));
        RenderTarget lit = target("lit", shot, GL_RGBA16F, GL_DEPTH_COMPONENT24, 1);
        RenderTarget drawn = target("lit", smoothed(uniforms));
        boolean enlarged = drawn.spec().width() > lit.spec().width();
        List<Glow> finite = finite(shot);

        DrawnParts parts = DrawnParts.of(passes.shutter().isPresent() ? shot : whole);
        scene.upload(shot.scene(), parts.all(), job);
        if (pass == 0 || passes.shutter().isPresent()) {
            shadows.add(job, uniforms, scene, parts.all(), shadowMap);
        }
        occlusion.add(job, uniforms, shadowMap);
        sky.add(job, uniforms, occlusion, enlarged ? lit : drawn);
        if (enlarged) {
            job.addBands(drawn, 0.005, (firstRow, rows) -> {
                drawn.clear();
                lit.copyInto(drawn, 0, drawn.spec().height(), false);
            });
        }
        surfaces.add(job, uniforms, scene, parts.seen(), share, occlusion, drawn);
        lines.add(job, uniforms, scene, parts.seen(), share, drawn);
        if (!drawn.equals(lit)) {
            job.addBands(lit, 0.05, (firstRow, rows) -> drawn.copyInto(lit, firstRow, rows, !finite.isEmpty()));
        }
        List<GlowPass.Layer> clouds = new ArrayList<>();
        for (Glow cloud : finite(whole)) {
            int index = clouds.size();
            RenderTarget sums = target("cloud " + index, shot, GL_RGBA32F, RenderTarget.NONE, 1);
            // In a shutter's time, a cloud may have come or gone.
            Optional<Glow> then = finite.stream().skip(index).findFirst();
            clouds.add(new GlowPass.Layer(
                    cloud,
                    sums.color(),
                    whole.projection(),
                    points.add(job, uniforms, scene, share, cloud, then, lit, sums)));
        }
        RenderTarget light = passes.count() == 1 ? lit : target("mean", shot, GL_RGBA32F, RenderTarget.NONE, 1);
        if (passes.count() > 1) {
            mean.add(job, lit, light, pass);
        }
        RenderTarget picture = target(
                "picture", shot, shot.finish() == Shot.Finish.LINEAR ? GL_RGBA32F : GL_RGBA16, RenderTarget.NONE, 1);
        underlay = new Underlay(new FrameUniforms(whole), light, picture, clouds);
        if (finished != null) {
            target("picture", finished.spec());
        }
        targets.sweep();
    }

    private static List<Glow> finite(Shot shot) {
        return shot.scene().glows().stream()
                .filter(layer -> layer.points() instanceof Points)
                .toList();
    }

    /** Adds the last steps of the last frame, with the pictures that its streams have so far. They can be added again for newer ones. */
    public void addGlows(FrameJob job, Map<Glow, StreamPicture> pictures) {
        Underlay under = requireNonNull(underlay);
        List<GlowPass.Layer> layers = new ArrayList<>();
        Iterator<GlowPass.Layer> clouds = under.clouds().iterator();

        for (Glow layer : under.uniforms().shot().scene().glows()) {
            StreamPicture picture = pictures.get(layer);
            if (layer.points() instanceof Points) {
                layers.add(clouds.next());
            } else if (picture != null) {
                Projection projection = picture.projection();
                Texture sums = streamSums.get(
                        new SumsKey(layers.size(), projection.width(), projection.height()),
                        () -> new Texture(gl, GL_RGBA32F, projection.width(), projection.height()));
                GlowPass.addUpload(job, picture, sums);
                layers.add(new GlowPass.Layer(layer, sums, projection, OptionalDouble.empty()));
            }
        }
        streamSums.sweep();
        job.addBands(under.picture(), composingCost(under.uniforms().shot()), (firstRow, rows) -> {
            tone.draw(under.uniforms(), under.lit());
            layers.forEach(layer -> glow.draw(under.uniforms(), layer));
        });
        job.add(0, () -> finished = under.picture());
    }

    /** Stretches the last finished picture over the framebuffer that is bound. Says whether there is one. */
    public boolean present(int width, int height) {
        if (finished == null) {
            return false;
        }
        gl.glViewport(0, 0, width, height);
        boolean stretched = finished.spec().width() != width || finished.spec().height() != height;
        present.use().set("picture", finished.color().smooth(stretched)).coverTarget();
        gl.glUseProgram(0);
        return true;
    }

    /** Copies the last finished picture, from the bottom row up, as four floats a pixel. */
    public void read(float[] rgba) {
        RenderTarget picture = requireNonNull(finished);
        picture.bind();
        gl.glReadPixels(
                0, 0, picture.spec().width(), picture.spec().height(), GL_RGBA, GL_FLOAT, FloatBuffer.wrap(rgba));
    }

    public void dispose() {
        programs.dispose();
        scene.dispose();
        occlusion.dispose();
        targets.dispose();
        streamSums.dispose();
    }

    /** The longest side of a picture of this scene that can be drawn at once. */
    public int longestSide(Scene shown) {
        return Math.min(GlNames.limit(gl, GL_MAX_TEXTURE_SIZE), GlNames.limit(gl, GL_MAX_RENDERBUFFER_SIZE))
                / (SurfacePass.hasCutOuts(shown) ? 2 : 1);
    }

    /**
     * The target in which edges come out smooth. Multisampling does not smooth the edges of holes, and with it software GL lights even
     * what is hidden. So a scene with holes is drawn twice as large instead.
     */
    private RenderTarget.Spec smoothed(FrameUniforms uniforms) {
        Shot shot = uniforms.shot();
        Projection size = shot.projection();
        boolean smooth = uniforms.hasSurfaces()
                && shot.finish() != Shot.Finish.DRAFT
                && !uniforms.passes().smoothsEdges();
        int scale = smooth
                        && SurfacePass.hasCutOuts(shot.scene())
                        && Math.max(size.width(), size.height()) <= longestSide(shot.scene())
                ? 2
                : 1;
        int samples = smooth && scale == 1 ? Math.min(SAMPLES, GlNames.limit(gl, GL_MAX_SAMPLES)) : 1;
        return new RenderTarget.Spec(
                scale * size.width(), scale * size.height(), GL_RGBA16F, GL_DEPTH_COMPONENT24, samples);
    }

    private static double composingCost(Shot shot) {
        return TonePass.COST_PER_PIXEL
                + GlowPass.COST_PER_PIXEL * shot.scene().glows().size();
    }

    private RenderTarget target(String role, Shot shot, int color, int depth, int samples) {
        Projection size = shot.projection();
        return target(role, new RenderTarget.Spec(size.width(), size.height(), color, depth, samples));
    }

    private RenderTarget target(String role, RenderTarget.Spec spec) {
        return targets.get(new Key(role, spec), () -> new RenderTarget(gl, spec));
    }
}
