package frond.render.glow;

import frond.api.scene.FlameTone;
import frond.api.scene.GlowFinish;
import frond.api.value.Curve;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Takes a pixel as a weighted mean of the square of cells around it. The weights are the same across and up. */
final class PixelFilter {
    private static final double GAUSSIAN_REACH = 1.5;

    private final int fine;
    private final float[] weights;

    private PixelFilter(int fine, double[] weights) {
        this.fine = fine;
        double total = Arrays.stream(weights).sum();
        this.weights = new float[weights.length];
        for (int cell = 0; cell < weights.length; cell++) {
            this.weights[cell] = (float) (total > 1e-12 ? weights[cell] / total : 1.0 / weights.length);
        }
    }

    /** The plain mean of a pixel's own cells. */
    static PixelFilter box(int fine) {
        return new PixelFilter(fine, new double[fine]);
    }

    static PixelFilter of(GlowFinish finish) {
        int fine = finish.antialias();
        Optional<Curve> kernel = finish.tone().map(FlameTone::kernel);
        double reach =
                Math.max(0, Math.min(4, finish.tone().map(FlameTone::reach).orElse(GAUSSIAN_REACH)));
        // It is never narrower than a pixel, or some cells would count for nothing.
        int least = Math.max(fine, (int) (2 * reach * fine * finish.filter()) + 1);
        int side = least + (least - fine) % 2;
        return finish.filter() == 0
                ? box(fine)
                : new PixelFilter(
                        fine,
                        IntStream.range(0, side)
                                .mapToDouble(cell -> Math.abs(cell - (side - 1) / 2.0) / fine / finish.filter())
                                .map(away ->
                                        kernel.map(curve -> curve.at(away)).orElseGet(() -> Math.exp(-2 * away * away)))
                                .toArray());
    }

    /** How many cells it reaches beyond a pixel. */
    int margin() {
        return (weights.length - fine) / 2;
    }

    /** Takes the cells of some pixels with that margin, and gives the pixels. Both have four floats each. */
    float[] apply(float[] cells, int width, int height) {
        int across = 4 * (fine * width + 2 * margin());
        float[] pixels = new float[4 * width * height];
        float[] source = new float[across];
        float[] row = new float[across];
        for (int y = 0; y < height; y++) {
            Arrays.fill(row, 0);
            for (int tap = 0; tap < weights.length; tap++) {
                // The compiler uses vectors only where both arrays have the same index.
                System.arraycopy(cells, (fine * y + tap) * across, source, 0, across);
                float weight = weights[tap];
                for (int index = 0; index < across; index++) {
                    row[index] += weight * source[index];
                }
            }
            filterRow(row, pixels, 4 * y * width, width);
        }
        return pixels;
    }

    private void filterRow(float[] row, float[] pixels, int first, int width) {
        for (int tap = 0; tap < weights.length; tap++) {
            float weight = weights[tap];
            for (int x = 0; x < width; x++) {
                int cell = 4 * (fine * x + tap);
                pixels[first + 4 * x] += weight * row[cell];
                pixels[first + 4 * x + 1] += weight * row[cell + 1];
                pixels[first + 4 * x + 2] += weight * row[cell + 2];
                pixels[first + 4 * x + 3] += weight * row[cell + 3];
            }
        }
    }
}
