package frond.api.geometry;

import org.jspecify.annotations.Nullable;

/** Each skeleton vertex's fraction of its branch's arc length, from 0 to 1. The column is computed and allocated on first read. */
final class BranchFractions implements Column.Numbers {
    private final Column.Vectors positions;
    private final int[] starts;
    private volatile float @Nullable [] known;

    BranchFractions(Column.Vectors positions, int[] starts) {
        this.positions = positions;
        this.starts = starts;
    }

    @Override
    public double at(int vertex) {
        float[] fractions = known;
        if (fractions == null) {
            fractions = measure();
            known = fractions;
        }
        return fractions[vertex];
    }

    private float[] measure() {
        float[] fractions = new float[starts[starts.length - 1]];
        for (int branch = 0; branch < starts.length - 1; branch++) {
            double way = 0;
            for (int vertex = starts[branch] + 1; vertex < starts[branch + 1]; vertex++) {
                way += positions.at(vertex).minus(positions.at(vertex - 1)).length();
                fractions[vertex] = (float) way;
            }
            for (int vertex = starts[branch] + 1; vertex < starts[branch + 1] && (float) way > 0; vertex++) {
                fractions[vertex] /= (float) way;
            }
        }
        return fractions;
    }
}
