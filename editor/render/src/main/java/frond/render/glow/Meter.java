package frond.render.glow;

import frond.render.view.Lens;
import java.util.Arrays;

/**
 * Finds how dense the points in a view typically are, as a camera's light meter does. It works on a coarse grid of a
 * fixed size, so its answer does not depend on the size of the image or on how many points there are.
 */
public final class Meter {
    private static final int CELLS = 4096;

    private final int columns;
    private final int rows;
    private final Lens lens;
    private final double[] counts;

    public Meter(Lens lens) {
        this.lens = lens;
        rows = (int) Math.max(1, Math.min(lens.height(), Math.round(Math.sqrt(CELLS / lens.aspect()))));
        columns = (int) Math.max(1, Math.min(lens.width(), Math.round(Math.sqrt(CELLS * lens.aspect()))));
        counts = new double[columns * rows];
    }

    /** Counts points at a pixel. */
    public void add(int x, int y, double points) {
        counts[(int) ((long) y * rows / lens.height() * columns + (long) x * columns / lens.width())] += points;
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
        return total == 0 ? 1 : Math.exp(logs / total) * counts.length / lens.pixels();
    }
}
