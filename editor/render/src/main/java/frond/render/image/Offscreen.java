package frond.render.image;

import frond.api.Context;
import frond.api.image.Pixels;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.render.glow.Accumulation;
import frond.render.glow.Metering;
import frond.render.glow.StreamPicture;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Draws whole pictures with no window. It starts GL only for a picture that needs it. */
public final class Offscreen implements AutoCloseable {
    /** Without GL, no driver limits a side. */
    private static final int LONGEST_SIDE = 1 << 16;

    public static final long MOST_TILE_PIXELS = 9_000_000;
    private static final int BYTES_PER_PIXEL = 16;

    private static final double METERING_PIXELS = 250_000;
    private static final int METERING_SAMPLES = 16;

    /** How many times more or less light than in its own still a stream may get, to keep a film steady. */
    private static final double MOST_HELD = 2.2;

    private @Nullable OffscreenGl gl;
    private boolean closed;

    /** The GL context, which is opened at the first call. Fails with a {@link NoGlException} if there is no GL. */
    public synchronized OffscreenGl gl() {
        if (closed) {
            throw new NoGlException(new IllegalStateException("it has been closed"));
        }
        gl = gl == null ? new OffscreenGl() : gl;
        return gl;
    }

    /** Starts GL on a thread of its own, so that it is ready when a scene has been evaluated. A failure is reported by the first draw. */
    public void prepare() {
        Thread starter = new Thread(
                () -> {
                    try {
                        gl();
                    } catch (NoGlException e) { // The draw tries again, and says why.
                    }
                },
                "frond-gl-start");
        starter.setDaemon(true);
        starter.start();
    }

    /** Draws a shot as the mean of its passes. A large one is drawn in tiles as its rows are read, so read them in order. */
    public Pixels draw(Shot shot, Passes passes, Context context) {
        List<Glow> streams = Accumulation.streams(shot.scene());
        // With tiles, most of the heap goes to the streams' sums and the rest to the finished rows.
        long perPixel = BYTES_PER_PIXEL * (StreamFrame.canDraw(shot) ? 1L : 2L)
                + streams.stream()
                        .mapToLong(glow -> glow.finish().antialias())
                        .map(fine -> BYTES_PER_PIXEL * (1 + fine * fine))
                        .sum();
        long affordable = Runtime.getRuntime().maxMemory() / 3 / perPixel;
        return draw(shot, passes, Math.min(affordable, MOST_TILE_PIXELS), List.of(), context);
    }

    /** The same, in tiles of at most about this many pixels, and with each stream held at a {@link Metering#exposure} for as long as that is near its own. */
    public Pixels draw(Shot shot, Passes passes, long tilePixels, List<Double> held, Context context) {
        Projection projection = shot.projection();
        boolean needsGl = !StreamFrame.canDraw(shot);
        int side = needsGl ? gl().longestSide(shot.scene()) : LONGEST_SIDE;
        boolean whole = projection.pixels() <= tilePixels && Math.max(projection.width(), projection.height()) <= side;
        List<Glow> streams = Accumulation.streams(shot.scene());
        List<Accumulation> sums = Accumulation.of(shot, passes, context);
        List<Metering> meterings = held(
                whole
                        ? sums.stream().map(each -> each.finish().meter()).toList()
                        : meter(shot.scene(), projection, context),
                held);
        warnIfEmpty(meterings, context);
        BiFunction<Projection, Context, Pixels> drawer = Tiles.retrying(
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
                    Shot tile = new Shot(shot.scene(), part, shot.moment(), shot.finish(), shot.room());
                    return needsGl ? gl().draw(tile, passes, pictures, own) : StreamFrame.draw(tile, pictures);
                },
                () -> gl().reset());
        return whole
                ? drawer.apply(projection, context)
                : new Pixels(
                        projection.width(),
                        projection.height(),
                        new Tiles(projection, side, tilePixels, context, drawer));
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

    @Override
    public synchronized void close() {
        closed = true;
        if (gl != null) {
            gl.close();
        }
    }
}
