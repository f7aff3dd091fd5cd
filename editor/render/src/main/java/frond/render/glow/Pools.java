package frond.render.glow;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Strata;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The points that {@link Strata} draw on, in chunks: what one batch gave to one pool. */
final class Pools {
    static final int MOST_BATCHES = 256;

    /** Places are measured from the pools' {@link #origin}. Colours are places in a table of {@link Hits}. */
    @SuppressWarnings("ArrayRecordComponent")
    record Chunk(float[] xs, float[] ys, float[] zs, int[] colors) {
        Chunk(int length) {
            this(new float[length], new float[length], new float[length], new int[length]);
        }
    }

    private final Strata strata;
    private final int colors;
    private final Hits hits;
    private final long firstIndex;
    private final List<List<Chunk>> batches = new ArrayList<>();
    private final Queue<PointStream.Batch> idle = new ConcurrentLinkedQueue<>();
    private Vec3 origin = Vec3.ZERO;
    private Bounds box = Bounds.EMPTY;

    /** Pools with different numbers have different points. */
    Pools(Strata strata, int colors, Hits hits, long number) {
        this.strata = strata;
        this.colors = colors;
        this.hits = hits;
        firstIndex = number * MOST_BATCHES;
    }

    int batches() {
        return batches.size();
    }

    Chunk chunk(int pool, int batch) {
        return batches.get(batch).get(pool);
    }

    int size(int pool) {
        return batches.stream()
                .mapToInt(batch -> batch.get(pool).colors().length)
                .sum();
    }

    /** One of the points, so that floats have digits enough however far off the figure lies. */
    Vec3 origin() {
        return origin;
    }

    /** Around all the points, measured from the origin. */
    Bounds box() {
        return box;
    }

    /** Draws batches until there are this many. The first must be drawn alone. */
    void growTo(int count, Context context) {
        int known = batches.size();
        batches.addAll(Collections.nCopies(count - known, List.of()));
        context.parallel(count - known, more -> {
            PointStream.Batch batch = Objects.requireNonNullElseGet(idle.poll(), PointStream.Batch::new);
            strata.sampler().fill(firstIndex + known + more, batch);
            if (known == 0) {
                origin = new Vec3(batch.x(0), batch.y(0), batch.z(0));
            }
            batches.set(known + more, sorted(batch));
            idle.add(batch);
        });
    }

    private List<Chunk> sorted(PointStream.Batch batch) {
        int[] left = new int[strata.pools()];
        for (int point = 0; point < PointStream.Batch.SIZE; point++) {
            left[batch.color(point) / colors]++;
        }
        Chunk[] chunks = Arrays.stream(left).mapToObj(Chunk::new).toArray(Chunk[]::new);
        for (int point = 0; point < PointStream.Batch.SIZE; point++) {
            int pool = batch.color(point) / colors;
            int place = --left[pool];
            chunks[pool].xs()[place] = (float) (batch.x(point) - origin.x());
            chunks[pool].ys()[place] = (float) (batch.y(point) - origin.y());
            chunks[pool].zs()[place] = (float) (batch.z(point) - origin.z());
            chunks[pool].colors()[place] = hits.place(batch.color(point) - pool * colors);
        }
        Bounds own = Bounds.around(
                PointStream.Batch.SIZE,
                point -> new Vec3(batch.x(point), batch.y(point), batch.z(point)).minus(origin));
        synchronized (this) {
            box = box.union(own);
        }
        return List.of(chunks);
    }
}
