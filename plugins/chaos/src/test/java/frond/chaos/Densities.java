package frond.chaos;

import frond.api.geometry.PointStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How a stream's points spread over a 16 by 16 grid in a view, top row first.
 *
 * @param hits how many of the points that were drawn fell in the view
 * @param share how much of the whole stream that stands for
 */
@SuppressWarnings("ArrayRecordComponent")
record Densities(double[] cells, double hits, double share) {
    static Densities of(PointStream stream, PointStream.View view, int batches) {
        return of(stream.sampler(view), view, batches);
    }

    static Densities of(PointStream.Sampler sampler, PointStream.View view, int batches) {
        PointStream.Batch batch = new PointStream.Batch();
        double[] cells = new double[256];
        double hits = 0;
        for (int index = 0; index < batches; index++) {
            double share = sampler.fill(index, batch);
            for (int point = 0; point < PointStream.Batch.SIZE; point++) {
                double column = 8 + 8 * batch.x(point) / view.halfWidth();
                double row = 8 - 8 * batch.y(point) / view.halfHeight();
                if (column >= 0 && column < 16 && row >= 0 && row < 16) {
                    cells[16 * (int) row + (int) column] += share;
                    hits++;
                }
            }
        }
        double total = Arrays.stream(cells).sum();
        double points = (double) batches * PointStream.Batch.SIZE;
        return new Densities(Arrays.stream(cells).map(count -> count / total).toArray(), hits / points, total / points);
    }

    /** The total variation distance. */
    double distanceTo(double[] other) {
        return IntStream.range(0, 256)
                        .mapToDouble(cell -> Math.abs(cells[cell] - other[cell]))
                        .sum()
                / 2;
    }
}
