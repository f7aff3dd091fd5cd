package frond.render.glow;

import frond.render.view.Projection;
import java.util.Arrays;

/**
 * Finds how dense the points in a view typically are, as a camera's light meter does. It works on a coarse grid of a
 * fixed size, so its answer does not depend on the size of the image or on how many points there are.
 */
public final class LightMeter {
    private static final int CELLS = 4096;

    private final int columns;
    private final int rows;
    private final Projection projection;
    private final double[] counts;

    public LightMeter(Projection projection) {
        this.projection = projection;
        rows = (int) Math.max(1, Math.min(projection.height(), Math.round(Math.sqrt(CELLS / projection.aspect()))));
        columns = (int) Math.max(1, Math.min(projection.width(), Math.round(Math.sqrt(CELLS * projection.aspect()))));
        counts = new double[columns * rows];
    }

    /** Counts points at a pixel. */
    public void add(int x, int y, double points) {
        counts[(int) ((long) y * rows / projection.height() * columns + (long) x * columns / projection.width())] +=
                points;
    }

    int rows() {
        return rows;
    }

    /** Counts the points of a histogram in one row of the grid. Threads may each count another. */
    void addRow(int row, Histogram histogram, int fine) {
        int bottom = start(row, rows, projection.height());
        int height = start(row + 1, rows, projection.height()) - bottom;
        for (int column = 0; column < columns; column++) {
            int left = start(column, columns, projection.width());
            int width = start(column + 1, columns, projection.width()) - left;
            counts[row * columns + column] +=
                    histogram.count(new Area(fine * left, fine * bottom, fine * width, fine * height));
        }
    }

    /** The first pixel in one of some parts. */
    private static int start(int part, int parts, int pixels) {
        return (int) (((long) part * pixels + parts - 1) / parts);
    }

    public double total() {
        return Arrays.stream(counts).sum();
    }

    /** Points per pixel where a point typically lies: the geometric mean, over all points, of their cell's density. */
    public double typical() {
        double total = total();
        double logs = Arrays.stream(counts)
                .filter(count -> count > 0)
                .map(count -> count * Math.log(count))
                .sum();
        return total == 0 ? 1 : Math.exp(logs / total) * counts.length / projection.pixels();
    }
}
