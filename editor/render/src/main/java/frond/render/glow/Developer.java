package frond.render.glow;

import frond.api.Context;
import frond.render.view.Projection;
import java.util.Optional;

/** Makes pixels of a histogram: each cell's tone, then the smoothing, then the filter. It works in squares that fit the cache, on all threads. */
record Developer(int fine, Tone tone, Optional<Smoothing> smoothing, PixelFilter filter) {
    private static final int SQUARE_CELLS = 128;
    private static final int MOST_SQUARE_CELLS = 384;

    /** Four floats for each pixel of a part of the image, from the bottom row up. */
    float[] develop(Histogram histogram, Projection part, Context context) {
        float[] picture = new float[Math.toIntExact(4 * part.pixels())];
        // Each square also reads the cells within reach of it, which must not be most of its work.
        int side = Math.max(
                        SQUARE_CELLS,
                        Math.min(
                                MOST_SQUARE_CELLS,
                                8 * smoothing.map(Smoothing::reach).orElse(0)))
                / fine;
        int columns = (part.width() + side - 1) / side;
        context.parallel(columns * ((part.height() + side - 1) / side), square -> {
            int x = square % columns * side;
            int y = square / columns * side;
            int width = Math.min(side, part.width() - x);
            int height = Math.min(side, part.height() - y);
            pixels(histogram, part.tile().x() + x, part.tile().y() + y, width, height)
                    .ifPresent(pixels -> {
                        for (int row = 0; row < height; row++) {
                            System.arraycopy(
                                    pixels, 4 * row * width, picture, 4 * ((y + row) * part.width() + x), 4 * width);
                        }
                    });
        });
        return picture;
    }

    private Optional<float[]> pixels(Histogram histogram, int x, int y, int width, int height) {
        Area filtered = new Area(fine * x, fine * y, fine * width, fine * height).grown(filter.margin());
        Area read = filtered.grown(smoothing.map(Smoothing::reach).orElse(0));
        float[] sums = new float[4 * read.width() * read.height()];
        if (!histogram.read(read, sums)) {
            return Optional.empty();
        }
        float[] points = new float[smoothing.isPresent() ? sums.length / 4 : 0];
        for (int cell = 0; cell < points.length; cell++) {
            points[cell] = sums[4 * cell + 3];
        }
        tone.ofCells(sums);
        float[] cells =
                smoothing.map(wanted -> wanted.spread(points, sums, filtered)).orElse(sums);
        float[] pixels = filter.apply(cells, width, height);
        tone.ofPixels(pixels);
        return Optional.of(pixels);
    }
}
