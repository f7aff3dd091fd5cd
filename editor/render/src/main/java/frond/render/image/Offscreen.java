package frond.render.image;

import static com.jogamp.opengl.GL.GL_NO_ERROR;
import static com.jogamp.opengl.GL.GL_OUT_OF_MEMORY;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import frond.api.Context;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.render.Renderer;
import frond.render.glow.Accumulation;
import frond.render.glow.Density;
import frond.render.pass.FrameJob;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws whole pictures with no window, for the thread that opened it. */
public final class Offscreen implements AutoCloseable {
    /** Small enough that software GL reports progress and can be cancelled, and one draw call for most meshes. */
    private static final long SLICE_COST = 1_000_000;

    public static final long MOST_TILE_PIXELS = 9_000_000;
    private static final int BYTES_PER_PIXEL = 16;
    private static final int BYTES_PER_STREAM_PIXEL = 80;
    private static final double METERING_PIXELS = 250_000;
    private static final int METERING_SAMPLES = 16;

    /** How many times more or less light than in its own still a stream may get, to keep a film steady. */
    private static final double MOST_HELD = 2.2;

    private final GLOffscreenAutoDrawable drawable;
    private final GL3 gl;
    private final Renderer renderer;

    /** Fails with a {@link NoGlException} if there is no GL. */
    public Offscreen() {
        drawable = Drivers.offscreen();
        try {
            drawable.getContext().makeCurrent();
            gl = drawable.getGL().getGL3();
            renderer = new Renderer(gl);
        } catch (GLException e) {
            drawable.destroy();
            throw new NoGlException(e);
        }
    }

    /** Draws a shot with all its samples. A large one is drawn in tiles as its rows are read, so read them in order. */
    public ImageRows draw(Shot shot, Context context) {
        int streams = Accumulation.streams(shot.scene()).size();
        // With tiles, most of the heap goes to a stream's sums and the rest to the finished rows.
        long affordable =
                Runtime.getRuntime().maxMemory() / 3 / (BYTES_PER_PIXEL + (long) BYTES_PER_STREAM_PIXEL * streams);
        return draw(shot, Math.min(affordable, streams == 0 ? MOST_TILE_PIXELS : 4 * MOST_TILE_PIXELS), context);
    }

    /** The same, in tiles of at most about this many pixels. */
    public ImageRows draw(Shot shot, long tilePixels, Context context) {
        return draw(shot, tilePixels, List.of(), context);
    }

    /** The same, with each stream held at a {@link Density#exposure} for as long as that is near its own. */
    public ImageRows draw(Shot shot, long tilePixels, List<Double> held, Context context) {
        Projection projection = shot.projection();
        int side = renderer.longestSide(shot.scene());
        boolean whole = projection.pixels() <= tilePixels && Math.max(projection.width(), projection.height()) <= side;
        List<Density> metered =
                whole ? accumulate(shot.scene(), projection, context) : meter(shot.scene(), projection, context);
        warnIfEmpty(metered, context);
        double[] exposures = metered.stream().mapToDouble(Density::exposure).toArray();
        for (int index = 0; index < Math.min(exposures.length, held.size()); index++) {
            double own = exposures[index];
            exposures[index] = Math.max(own / MOST_HELD, Math.min(own * MOST_HELD, held.get(index)));
        }
        if (whole) {
            return frame(shot, exposed(shot.scene(), metered, exposures), context);
        }
        return new ImageRows(
                projection.width(),
                projection.height(),
                new Tiles(projection, side, tilePixels, context, (tile, own) -> {
                    Map<Glow, Density> exposed = exposed(shot.scene(), accumulate(shot.scene(), tile, own), exposures);
                    return frame(new Shot(shot.scene(), tile, shot.moment(), shot.finish(), shot.room()), exposed, own);
                }));
    }

    /** A small, quick picture of each stream, to take an exposure from. */
    public static List<Density> meter(Scene scene, Projection projection, Context context) {
        double shrink = Math.min(1, Math.sqrt(METERING_PIXELS / projection.pixels()));
        int width = (int) Math.ceil(projection.width() * shrink);
        int height = (int) Math.ceil(projection.height() * shrink);
        List<Glow> sparse = scene.glows().stream()
                .map(glow -> glow.withSamples(METERING_SAMPLES))
                .toList();
        return accumulate(scene.withGlows(sparse), new Projection(projection.camera(), width, height), context);
    }

    private static Map<Glow, Density> exposed(Scene scene, List<Density> densities, double[] exposures) {
        List<Glow> streams = Accumulation.streams(scene);
        Map<Glow, Density> exposed = new HashMap<>();
        for (int index = 0; index < streams.size(); index++) {
            exposed.putIfAbsent(streams.get(index), densities.get(index).withExposure(exposures[index]));
        }
        return exposed;
    }

    private static List<Density> accumulate(Scene scene, Projection projection, Context context) {
        List<Density> densities = new ArrayList<>();
        for (Glow glow : Accumulation.streams(scene)) {
            Accumulation accumulation = new Accumulation(glow, projection, context);
            while (!accumulation.isDone()) {
                accumulation.refine();
            }
            densities.add(accumulation.density());
        }
        return densities;
    }

    private static void warnIfEmpty(List<Density> densities, Context context) {
        if (densities.stream().anyMatch(density -> density.shareInView() == 0)) {
            context.warn(
                    "No point of the stream falls in the view, which at this shape may be narrower than the preview. Move the camera.");
        }
    }

    private ImageRows frame(Shot shot, Map<Glow, Density> densities, Context context) {
        Projection projection = shot.projection();
        FrameJob job = new FrameJob(gl, SLICE_COST);
        renderer.addFrame(job, shot, 1, densities);
        while (!job.isDone()) {
            context.checkpoint();
            job.advance(() -> false);
            context.progress(job.progress());
        }
        int error = gl.glGetError();
        if (error != GL_NO_ERROR) {
            throw new GLException(
                    error == GL_OUT_OF_MEMORY
                            ? "The graphics driver ran out of memory."
                            : "The graphics driver reported error " + error + ".");
        }
        return new ImageRows(
                projection.width(),
                projection.height(),
                (row, rgba) -> renderer.readRow(projection.height() - 1 - row, rgba));
    }

    @Override
    public void close() {
        renderer.dispose();
        drawable.getContext().release();
        drawable.destroy();
    }
}
