package frond.render.glow;

import frond.api.Context;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.List;

/** One thread's small, dense copy of a part of a histogram, on which it adds up neighbouring strata. */
final class StrataPad {
    /**
     * The points that one stratum gets in one round.
     *
     * @param map from its pool to the image's cells
     * @param area holds all the points
     * @param seed decides where in the pool it starts
     */
    record Portion(Strata.Stratum stratum, Transform map, Area area, long points, Seed seed) {}

    private final int stride;
    private final long[] sums;
    private final Pools pools;
    private final Hits hits;
    private final Histogram histogram;
    private final boolean isDeep;

    /** The last cell that was full. */
    private int full;

    StrataPad(int side, Pools pools, Hits hits, Histogram histogram) {
        this.pools = pools;
        this.hits = hits;
        this.histogram = histogram;
        isDeep = pools.box().size().z() > 0;
        // Rows that are a power of two apart would all compete for the same lines of the cache.
        stride = (side + 15) / 16 * 16 + 8;
        sums = new long[stride * side];
    }

    /** Takes portions that together fit the pad, and leaves it empty. */
    void add(List<Portion> portions, Context context) {
        Area area = portions.stream().map(Portion::area).reduce(Area::union).orElseThrow();
        for (Portion portion : portions) {
            context.checkpoint();
            add(portion, area);
        }
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                if (sums[y * stride + x] != 0) {
                    empty(x, y, area);
                }
            }
        }
    }

    private void empty(int x, int y, Area area) {
        histogram.addAt(area.left() + x, area.bottom() + y, sums[y * stride + x]);
        sums[y * stride + x] = 0;
    }

    private void add(Portion portion, Area area) {
        Dice dice = portion.seed().dice();
        int batch = dice.nextInt(pools.batches());
        double skipped = dice.nextDouble();
        long left = portion.points();
        for (int empty = 0; left > 0 && empty < pools.batches(); batch = (batch + 1) % pools.batches()) {
            Pools.Chunk chunk = pools.chunk(portion.stratum().pool(), batch);
            int first = (int) (skipped * chunk.colors().length);
            int count = (int) Math.min(left, chunk.colors().length - first);
            for (int sent = 0; sent < count; ) {
                sent += send(chunk, first + sent, first + count, portion, area);
                if (sums[full] < 0) {
                    empty(full % stride, full / stride, area);
                }
            }
            left -= count;
            skipped = 0;
            empty = count == 0 ? empty + 1 : 0;
        }
    }

    /**
     * The hot loop: one affine map and one addition for each point, with no random number and no step that waits for the last. It ends early at a
     * cell that is full, since a call within it would cost the registers. Gives how many points it sent.
     */
    private int send(Pools.Chunk chunk, int first, int end, Portion portion, Area area) {
        Transform map = portion.map();
        float xx = (float) map.x().x();
        float xy = (float) map.x().y();
        float yx = (float) map.y().x();
        float yy = (float) map.y().y();
        float zx = (float) map.z().x();
        float zy = (float) map.z().y();
        float right = (float) (map.origin().x() - area.left());
        float up = (float) (map.origin().y() - area.bottom());
        boolean deep = isDeep && (zx != 0 || zy != 0);
        long[] table = hits.table();
        int color = hits.finePlace(portion.stratum().color()) + (1 << 15);
        int room = ((table.length << 16) - 1 - color) / Math.max(1, table.length - 1);
        int colorScale = (int) Math.max(0, Math.min(room, portion.stratum().colorScale() * 0x1p16));
        float[] xs = chunk.xs();
        float[] ys = chunk.ys();
        float[] zs = chunk.zs();
        int[] colors = chunk.colors();
        long[] cells = sums;
        int perRow = stride;
        for (int point = first; point < end; point++) {
            float x = xs[point] * xx + ys[point] * yx + right;
            float y = xs[point] * xy + ys[point] * yy + up;
            if (deep) {
                x += zs[point] * zx;
                y += zs[point] * zy;
            }
            int cell = ((int) y) * perRow + (int) x;
            long sum = cells[cell] + table[(color + colorScale * colors[point]) >> 16];
            cells[cell] = sum;
            if (sum < 0) {
                full = cell;
                return point + 1 - first;
            }
        }
        return end - first;
    }
}
