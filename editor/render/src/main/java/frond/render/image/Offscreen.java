package frond.render.image;

import static com.jogamp.opengl.GL.GL_NO_ERROR;
import static com.jogamp.opengl.GL.GL_OUT_OF_MEMORY;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import frond.api.Context;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.render.Renderer;
import frond.render.glow.Accumulation;
import frond.render.glow.Metering;
import frond.render.glow.StreamPicture;
import frond.render.pass.FrameJob;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Draws whole pictures with no window, for the thread that opened it. */
public final class Offscreen implements AutoCloseable {
    /** Small enough that software GL reports progress and can be cancelled, and one draw call for most meshes. */
    private static final long SLICE_COST = 1_000_000;

    public static final long MOST_TILE_PIXELS = 9_000_000;
    private static final int BYTES_PER_PIXEL = 16;
    private static final int MOST_ERROR_FLAGS = 8;

    private static final double METERING_PIXELS = 250_000;
    private static final int METERING_SAMPLES = 16;

    /** How many times more or less light than in its own still a stream may get, to keep a film steady. */
    private static final double MOST_HELD = 2.2;

    private final GLOffscreenAutoDrawable drawable;
    private final GL3 gl;
    private Renderer renderer;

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
        List<Glow> streams = Accumulation.streams(shot.scene());
        // With tiles, most of the heap goes to the streams' sums and the rest to the finished rows.
        long perPixel = BYTES_PER_PIXEL
                + streams.stream()
                        .mapToLong(glow -> glow.finish().antialias())
                        .map(fine -> BYTES_PER_PIXEL * (1 + fine * fine))
                        .sum();
        long affordable = Runtime.getRuntime().maxMemory() / 3 / perPixel;
        return draw(shot, Math.min(affordable, MOST_TILE_PIXELS), context);
    }

    /** The same, in tiles of at most about this many pixels. */
    public ImageRows draw(Shot shot, long tilePixels, Context context) {
        return draw(shot, tilePixels, List.of(), context);
    }

    /** The same, with each stream held at a {@link Metering#exposure} for as long as that is near its own. */
    public ImageRows draw(Shot shot, long tilePixels, List<Double> held, Context context) {
        Projection projection = shot.projection();
        int side = renderer.longestSide(shot.scene());
        boolean whole = projection.pixels() <= tilePixels && Math.max(projection.width(), projection.height()) <= side;
        List<Glow> streams = Accumulation.streams(shot.scene());
        List<Accumulation> sums = streams.stream()
                .map(glow -> new Accumulation(glow, projection, context))
                .toList();
        List<Metering> meterings = held(
                whole
                        ? sums.stream().map(each -> each.finish().meter()).toList()
                        : meter(shot.scene(), projection, context),
                held);
        warnIfEmpty(meterings, context);
        BiFunction<Projection, Context, ImageRows> drawer = Tiles.retrying(
                (part, own) -> {
                    Map<Glow, StreamPicture> pictures = new HashMap<>();
                    for (int index = 0; index < streams.size(); index++) {
                        own.reserve(Accumulation.pictureBytes(part));
                        Accumulation finished =
                                whole ? sums.get(index) : sums.get(index).finish(part, own);
                        pictures.put(
                                streams.get(index),
                                finished.picture(streams.get(index), part, meterings.get(index), shot.finish()));
                    }
                    return frame(
                            new Shot(shot.scene(), part, shot.moment(), shot.finish(), shot.room()), pictures, own);
                },
                this::reset);
        return whole
                ? drawer.apply(projection, context)
                : new ImageRows(
                        projection.width(),
                        projection.height(),
                        new Tiles(projection, side, tilePixels, context, drawer));
    }

    /** Frees all that the driver holds, and forgets its errors. */
    private void reset() {
        renderer.dispose();
        for (int flag = 0; flag < MOST_ERROR_FLAGS && gl.glGetError() != GL_NO_ERROR; flag++) {
            // Each call clears one flag.
        }
        renderer = new Renderer(gl);
    }

    private static List<Metering> held(List<Metering> meterings, List<Double> held) {
        List<Metering> steady = new ArrayList<>(meterings);
        for (int index = 0; index < Math.min(meterings.size(), held.size()); index++) {
            double own = meterings.get(index).exposure();
            steady.set(
                    index,
                    meterings
                            .get(index)
                            .withExposure(Math.max(own / MOST_HELD, Math.min(own * MOST_HELD, held.get(index)))));
        }
        return steady;
    }

    /** Meters each stream in a small, quick picture. */
    public static List<Metering> meter(Scene scene, Projection projection, Context context) {
        double shrink = Math.min(1, Math.sqrt(METERING_PIXELS / projection.pixels()));
        Projection small = new Projection(projection.camera(), (int) Math.ceil(projection.width() * shrink), (int)
                Math.ceil(projection.height() * shrink));
        return Accumulation.streams(scene).stream()
                .map(glow -> new Glow(glow.points(), Optional.empty(), Color.BLACK, METERING_SAMPLES, 0, 1))
                .map(sparse -> new Accumulation(sparse, small, context).finish().meter())
                .toList();
    }

    private static void warnIfEmpty(List<Metering> meterings, Context context) {
        if (meterings.stream().anyMatch(metering -> metering.shareInView() == 0)) {
            context.warn(
                    "No point of the stream falls in the view, which at this shape may be narrower than the preview. Move the camera.");
        }
    }

    private ImageRows frame(Shot shot, Map<Glow, StreamPicture> pictures, Context context) {
        Projection projection = shot.projection();
        FrameJob job = new FrameJob(gl, SLICE_COST);
        renderer.addUnderlay(job, shot, 1);
        renderer.addGlows(job, pictures);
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
