package frond.core.solid;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.Limit;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The surface at which a grid's distances are 0, in cells. It has one vertex on each edge that it crosses, which the cubes around that edge share. */
final class MarchingCubes {
    private static final int SIDE = DistanceGrid.SIDE;

    /** A block's samples, with one more layer from its upper neighbours. */
    private static final int WIDE = SIDE + 1;

    private static final int[] STRIDES = {1, WIDE, WIDE * WIDE};

    /** Vertices stay this far from the ends of their edge, so that no two coincide. */
    private static final double MARGIN = 0.03;

    final float[] positions;
    final int[] colors;
    final int[] corners;

    private final DistanceGrid grid;
    private final Map<DistanceGrid.Block, Patch> patches = new HashMap<>();

    /** What one block holds: a bit for each of its edges that is crossed, and where its vertices and corners start. */
    private static final class Patch {
        final long[] crossed = new long[3 * SIDE * SIDE * SIDE / Long.SIZE];
        final int[] before = new int[crossed.length];
        int vertices;
        int corners;
        int firstVertex;
        int firstCorner;

        int vertex(int edge) {
            return firstVertex + before[edge >> 6] + Long.bitCount(crossed[edge >> 6] & ((1L << edge) - 1));
        }
    }

    MarchingCubes(DistanceGrid grid, Context context) {
        this.grid = grid;
        grid.blocks().forEach(this::addLowerNeighbours);
        List<DistanceGrid.Block> blocks = grid.blocks();
        blocks.forEach(block -> patches.put(block, new Patch()));
        context.parallel(blocks.size(), block -> {
            context.checkpoint();
            count(blocks.get(block));
        });
        Limit.TRIANGLES.check(
                patches.values().stream().mapToDouble(patch -> patch.corners).sum() / 3);
        int vertexCount = 0;
        int cornerCount = 0;
        for (DistanceGrid.Block block : blocks) {
            Patch patch = patch(block);
            patch.firstVertex = vertexCount;
            patch.firstCorner = cornerCount;
            vertexCount += patch.vertices;
            cornerCount += patch.corners;
        }
        context.reserve(16L * vertexCount + 4L * cornerCount);
        positions = new float[3 * vertexCount];
        colors = new int[vertexCount];
        corners = new int[cornerCount];
        context.parallel(blocks.size(), block -> {
            context.checkpoint();
            march(blocks.get(block));
        });
    }

    Vec3 position(int vertex) {
        return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private Patch patch(DistanceGrid.Block block) {
        return requireNonNull(patches.get(block));
    }

    /** A cube belongs to the block of its lowest corner, so each cube with a corner inside needs that block. */
    private void addLowerNeighbours(DistanceGrid.Block block) {
        int needed = 0;
        for (int sample = 0; sample < block.samples.length; sample++) {
            needed |= block.samples[sample] >= 0
                    ? 0
                    : 1
                            << ((sample % SIDE == 0 ? 1 : 0)
                                    | (sample / SIDE % SIDE == 0 ? 2 : 0)
                                    | (sample / SIDE / SIDE == 0 ? 4 : 0));
        }
        for (int sides = 1; sides < 8; sides++) {
            for (int way = 1; way < 8 && (needed >> sides & 1) == 1; way++) {
                if ((way & sides) == way) {
                    grid.block(block.x - (way & 1), block.y - (way >> 1 & 1), block.z - (way >> 2));
                }
            }
        }
    }

    private DistanceGrid.@Nullable Block upper(DistanceGrid.Block block, int way) {
        return grid.find(block.x + (way & 1), block.y + (way >> 1 & 1), block.z + (way >> 2));
    }

    private int[] widened(DistanceGrid.Block block) {
        int[] wide = new int[WIDE * WIDE * WIDE];
        for (int way = 0; way < 8; way++) {
            DistanceGrid.Block source = upper(block, way);
            for (int z = way < 4 ? 0 : SIDE; z < (way < 4 ? SIDE : WIDE); z++) {
                for (int y = (way & 2) == 0 ? 0 : SIDE; y < ((way & 2) == 0 ? SIDE : WIDE); y++) {
                    for (int x = way % 2 == 0 ? 0 : SIDE; x < (way % 2 == 0 ? SIDE : WIDE); x++) {
                        wide[(z * WIDE + y) * WIDE + x] = source == null
                                ? DistanceGrid.OUTSIDE
                                : source.samples[((z & 7) * SIDE + (y & 7)) * SIDE + (x & 7)];
                    }
                }
            }
        }
        return wide;
    }

    private static int inWide(int cube) {
        return (cube >> 6) * WIDE * WIDE + (cube >> 3 & 7) * WIDE + (cube & 7);
    }

    private static int insideCorners(int[] wide, int at) {
        int inside = 0;
        for (int corner = 0; corner < 8; corner++) {
            inside |= wide[at + (corner & 1) + (corner >> 1 & 1) * WIDE + (corner >> 2) * WIDE * WIDE] >>> 31 << corner;
        }
        return inside;
    }

    private void count(DistanceGrid.Block block) {
        Patch patch = patch(block);
        int[] wide = widened(block);
        for (int cube = 0; cube < block.samples.length; cube++) {
            int inside = insideCorners(wide, inWide(cube));
            patch.corners += CubeCases.of(inside).length;
            for (int axis = 0; axis < 3; axis++) {
                int edge = 3 * cube + axis;
                patch.crossed[edge >> 6] |= (long) ((inside ^ inside >> (1 << axis)) & 1) << edge;
            }
        }
        for (int word = 0; word < patch.crossed.length; word++) {
            patch.before[word] = patch.vertices;
            patch.vertices += Long.bitCount(patch.crossed[word]);
        }
    }

    private void march(DistanceGrid.Block block) {
        Patch[] around = IntStream.range(0, 8)
                .mapToObj(way -> upper(block, way))
                .map(other -> patch(other == null ? block : other))
                .toArray(Patch[]::new);
        int[] wide = widened(block);
        int corner = around[0].firstCorner;
        int vertex = around[0].firstVertex;
        for (int cube = 0; cube < block.samples.length && around[0].corners > 0; cube++) {
            int at = inWide(cube);
            for (int axis = 0; axis < 3; axis++) {
                if ((wide[at] ^ wide[at + STRIDES[axis]]) < 0) {
                    place(vertex++, block, cube, axis, wide[at], wide[at + STRIDES[axis]]);
                }
            }
            for (int edge : CubeCases.of(insideCorners(wide, at))) {
                int start = edge / 3;
                int x = (cube & 7) + (start & 1);
                int y = (cube >> 3 & 7) + (start >> 1 & 1);
                int z = (cube >> 6) + (start >> 2);
                corners[corner++] = around[x >> 3 | y >> 3 << 1 | z >> 3 << 2].vertex(
                        3 * (((z & 7) * SIDE + (y & 7)) * SIDE + (x & 7)) + edge % 3);
            }
        }
    }

    private void place(int vertex, DistanceGrid.Block block, int cube, int axis, int first, int second) {
        double from = Math.min(1, DistanceGrid.distance(first));
        double share = from / (from - Math.min(1, DistanceGrid.distance(second)));
        positions[3 * vertex] = block.x * SIDE + (cube & 7);
        positions[3 * vertex + 1] = block.y * SIDE + (cube >> 3 & 7);
        positions[3 * vertex + 2] = block.z * SIDE + (cube >> 6);
        positions[3 * vertex + axis] += (float) Math.max(MARGIN, Math.min(1 - MARGIN, share));
        colors[vertex] = Math.min(first, second);
    }
}
