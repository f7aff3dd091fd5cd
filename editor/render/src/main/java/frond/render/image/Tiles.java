package frond.render.image;

import com.jogamp.opengl.GLException;
import frond.api.Context;
import frond.api.image.Pixels;
import frond.render.view.Projection;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;

/** The rows of an image that is too large to draw at once. It keeps one band, and draws the next when that is read. */
final class Tiles implements Pixels.RowReader {
    /** Each tile is drawn this much larger, since GL drops a whole point whose middle is beyond the edge. */
    private static final int MARGIN = 2;

    /** A driver that refuses a part this small has another fault than its memory. */
    private static final int SMALLEST_RETRIED = 1 << 19;

    private final Projection projection;
    private final Context context;
    private final BiFunction<Projection, Context, Pixels> drawer;
    private final int columns;
    private final int rows;
    private final float[][] band;
    private int first = -1;
    private int bandsDone;
    private long reserved;

    /** Takes the longest side that the driver can draw. */
    Tiles(
            Projection projection,
            int side,
            long tilePixels,
            Context context,
            BiFunction<Projection, Context, Pixels> drawer) {
        this.projection = projection;
        this.context = context;
        this.drawer = drawer;
        // Even sizes keep the pixels in the same blocks of four as in a whole image, and so their derivatives too.
        int across = (projection.width() - 1) / (side - 2 * MARGIN - 2) + 1;
        columns = ((projection.width() - 1) / across + 2) & ~1;
        rows = (int) Math.max(
                        2, Math.min(side - 2 * MARGIN, tilePixels / (projection.width() + 2 * MARGIN) - 2 * MARGIN))
                & ~1;
        context.reserve(4L * Float.BYTES * projection.width() * rows);
        band = new float[Math.min(rows, projection.height())][4 * projection.width()];
    }

    /** A drawer that answers the driver's refusal of a large part, for want of the card's memory, by drawing it in smaller tiles. */
    static BiFunction<Projection, Context, Pixels> retrying(
            BiFunction<Projection, Context, Pixels> drawer, Runnable reset) {
        return (part, context) -> {
            try {
                return drawer.apply(part, context);
            } catch (GLException e) {
                if (part.pixels() <= SMALLEST_RETRIED) {
                    throw e;
                }
                reset.run();
                int side = Math.max(part.width(), part.height()) + 4 * MARGIN;
                return new Pixels(
                        part.width(),
                        part.height(),
                        new Tiles(part, side, part.pixels() / 2, context, retrying(drawer, reset)));
            }
        };
    }

    @Override
    public void read(int row, float[] rgba) {
        int fromBottom = projection.height() - 1 - row;
        int wanted = fromBottom - fromBottom % rows;
        if (wanted != first) {
            first = wanted;
            drawBand();
            bandsDone++;
        }
        System.arraycopy(band[fromBottom - first], 0, rgba, 0, rgba.length);
    }

    private void drawBand() {
        int height = Math.min(rows, projection.height() - first);
        for (int x = 0; x < projection.width(); x += columns) {
            int width = Math.min(columns, projection.width() - x);
            Pixels tile = drawer.apply(
                    projection.part(x - MARGIN, first - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN),
                    new TileContext());
            for (int row = 0; row < height; row++) {
                System.arraycopy(tile.row(tile.height() - 1 - MARGIN - row), 4 * MARGIN, band[row], 4 * x, 4 * width);
            }
        }
    }

    /** Each tile's memory is free again before the next, so only the most that one needs is reserved. */
    private final class TileContext implements Context {
        private long claimed;

        @Override
        public void checkpoint() {
            context.checkpoint();
        }

        @Override
        public void progress(double fraction) {
            context.progress((bandsDone + fraction) * rows / projection.height());
        }

        @Override
        public void warn(String message) {
            context.warn(message);
        }

        @Override
        public void parallel(int count, IntConsumer body) {
            context.parallel(count, body);
        }

        @Override
        public synchronized void reserve(long bytes) {
            claimed += bytes;
            context.reserve(Math.max(0, claimed - reserved));
            reserved = Math.max(reserved, claimed);
        }
    }
}
