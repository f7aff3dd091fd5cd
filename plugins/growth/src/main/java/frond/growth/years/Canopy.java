package frond.growth.years;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The light in a stand. Leaves add optical depth to their cells. For each of 7 directions of the sky, a sweep from the top passes light
 * down each line of cells. Only cells that hold living wood exist, so the cost does not depend on how far apart the trees stand.
 */
final class Canopy {
    /**
     * For each direction, the cells that it moves across and ahead in one layer: the zenith, three high directions and three low ones. So
     * few are enough because the grid turns from year to year.
     */
    private static final int[][] SKY = {{0, 0}, {1, 0}, {0, 1}, {-1, -1}, {2, -1}, {-2, -1}, {0, 2}};

    /** The share of the sky's light that each direction stands for. */
    private static final double[] WEIGHTS = {0.09, 0.15, 0.15, 0.15, 0.46 / 3, 0.46 / 3, 0.46 / 3};

    /** The side of a cell, in the units of the tallest species. */
    static final double CELL = 0.6;

    private static final int BYTES_PER_CELL = 400;

    /** The cell of each of one tree's living nodes, and the optical depth that the tree adds to each of its cells. */
    @SuppressWarnings("ArrayRecordComponent")
    private record TreeCells(CellNumbers cells, int[] cellOfNode, float[] depths) {}

    /**
     * The light at one tree's living nodes.
     *
     * @param openness the share of the sky that other trees leave to its crown
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Light(int[] cellOfNode, float[] amounts, float[] sides, double openness) {
        /** From 0 to 1, which is the open sky. */
        float amount(int node) {
            return amounts[cellOfNode[node]];
        }

        /** The horizontal part of the mean direction that it comes from. */
        Vec3 side(int node) {
            return new Vec3(sides[2 * cellOfNode[node]], 0, sides[2 * cellOfNode[node] + 1]);
        }
    }

    private final Stand stand;
    private final LightGrid grid;
    private final TreeCells[] foliage;
    private final int[][] sharedCells;
    private final float[][] received = new float[SKY.length][];

    /** For each direction and tree, the mean light that enters the tree's cells from outside the tree. */
    private final double[][] openness = new double[SKY.length][];

    Canopy(Stand stand, Context context) {
        this.stand = stand;
        List<Tree> trees = stand.trees();
        double scale = trees.stream()
                .mapToDouble(tree -> tree.origin().traits().scale)
                .max()
                .orElse(1);
        grid = new LightGrid(trees.isEmpty() ? Vec3.ZERO : trees.get(0).origin().foot(), CELL * scale, stand.year());
        foliage = new TreeCells[trees.size()];
        context.parallel(foliage.length, tree -> foliage[tree] = foliageOf(trees.get(tree)));

        int most = Stream.of(foliage).mapToInt(own -> own.cells().count()).sum();
        context.reserve((long) BYTES_PER_CELL * most);
        CellNumbers cells = new CellNumbers(most);
        float[] depths = new float[most];
        int[] owners = new int[most];
        sharedCells = new int[foliage.length][];
        for (int tree = 0; tree < foliage.length; tree++) {
            TreeCells own = foliage[tree];
            sharedCells[tree] = new int[own.cells().count()];
            for (int cell = 0; cell < own.cells().count(); cell++) {
                sharedCells[tree][cell] = cells.numberOf(own.cells().key(cell));
                depths[sharedCells[tree][cell]] += own.depths()[cell];
                owners[sharedCells[tree][cell]] = tree;
            }
        }
        int[] order = fromTheTop(cells);
        context.parallel(SKY.length, direction -> sweep(direction, cells, order, depths, owners));
    }

    Light lightOf(int tree) {
        int[] shared = sharedCells[tree];
        float[] amounts = new float[shared.length];
        float[] sides = new float[2 * shared.length];
        Vec3[] directions = Stream.of(SKY)
                .map(step -> grid.direction(step[0], step[1]).unitOr(Vec3.Y))
                .toArray(Vec3[]::new);
        for (int direction = 0; direction < SKY.length; direction++) {
            Vec3 toSky = directions[direction];
            for (int cell = 0; cell < shared.length; cell++) {
                double light = received[direction][shared[cell]] * WEIGHTS[direction];
                amounts[cell] += (float) light;
                sides[2 * cell] += (float) (light * toSky.x());
                sides[2 * cell + 1] += (float) (light * toSky.z());
            }
        }
        for (int side = 0; side < sides.length; side++) {
            sides[side] /= amounts[side / 2] + 0.02f;
        }
        return new Light(
                foliage[tree].cellOfNode(),
                amounts,
                sides,
                IntStream.range(0, SKY.length)
                        .mapToDouble(direction -> WEIGHTS[direction] * openness[direction][tree])
                        .sum());
    }

    private TreeCells foliageOf(Tree tree) {
        Wood wood = tree.wood();
        Traits traits = tree.origin().traits();
        CellNumbers cells = new CellNumbers(wood.count / 3);
        int[] cellOfNode = new int[wood.count];
        for (int node = 0; node < wood.count; node++) {
            if (wood.isAlive(node)) {
                cellOfNode[node] = cells.numberOf(grid.keyOf(tree.origin().toWorld(wood.position(node))));
            }
        }
        double side = grid.size / traits.scale;
        float depth = (float) (traits.leafArea / (2 * side * side));
        float[] depths = new float[cells.count()];
        for (int bud = 0; bud < tree.buds().size(); bud++) {
            depths[cellOfNode[tree.buds().node(bud)]] += depth;
        }
        return new TreeCells(cells, cellOfNode, depths);
    }

    /** A counting sort by layer. */
    private static int[] fromTheTop(CellNumbers cells) {
        IntSummaryStatistics layers = IntStream.range(0, cells.count())
                .map(cell -> LightGrid.layer(cells.key(cell)))
                .summaryStatistics();
        int[] next = new int[cells.count() == 0 ? 0 : layers.getMax() - layers.getMin() + 2];
        for (int cell = 0; cell < cells.count(); cell++) {
            next[layers.getMax() - LightGrid.layer(cells.key(cell)) + 1]++;
        }
        for (int layer = 1; layer < next.length; layer++) {
            next[layer] += next[layer - 1];
        }
        int[] order = new int[cells.count()];
        for (int cell = 0; cell < order.length; cell++) {
            order[next[layers.getMax() - LightGrid.layer(cells.key(cell))]++] = cell;
        }
        return order;
    }

    /** Each cell receives the mean light within it. With the light that enters it, crowded buds would never starve. */
    private void sweep(int direction, CellNumbers cells, int[] order, float[] depths, int[] owners) {
        int[] step = SKY[direction];
        Vec3 toSky = grid.direction(step[0], step[1]);
        float length = (float) toSky.length();
        CellNumbers lines = new CellNumbers(order.length / 2);
        int[] lineOfCell = new int[order.length];
        for (int cell : order) {
            lineOfCell[cell] = lines.numberOf(LightGrid.line(cells.key(cell), step[0], step[1]));
        }
        float[] left = new float[lines.count()];
        Arrays.fill(left, 1);
        float[] entered = left.clone();
        int[] lastOwners = new int[lines.count()];
        double[] sums = new double[foliage.length];
        int[] counts = new int[foliage.length];
        float[] means = new float[order.length];
        for (int cell : order) {
            int line = lineOfCell[cell];
            if (lastOwners[line] != owners[cell]) {
                lastOwners[line] = owners[cell];
                entered[line] = left[line];
            }
            if (depths[cell] > 0) {
                sums[owners[cell]] += entered[line];
                counts[owners[cell]]++;
            }
            float depth = depths[cell] * length;
            // The start of the series of exp(depth), less 1 and divided by depth.
            float growth = 1 + depth * (0.5f + depth * (1 / 6f + depth / 24));
            left[line] /= 1 + depth * growth;
            means[cell] = left[line] * growth;
        }
        stand.surroundings()
                .shade()
                .ifPresent(shade -> darken(means, shade, toSky.unitOr(Vec3.Y), cells, order, lineOfCell));
        received[direction] = means;
        openness[direction] = IntStream.range(0, sums.length)
                .mapToDouble(tree -> counts[tree] == 0 ? 1 : sums[tree] / counts[tree])
                .toArray();
    }

    /** One ray serves a whole line. A cell that a surface cuts stays lit, so that the ground does not shade a seedling. */
    private void darken(
            float[] means, Surroundings.Shade shade, Vec3 toSky, CellNumbers cells, int[] order, int[] lineOfCell) {
        double[] darkBelow = new double[order.length];
        Arrays.fill(darkBelow, Double.NaN);
        for (int place = order.length - 1; place >= 0; place--) {
            int cell = order[place];
            Vec3 center = grid.center(cells.key(cell));
            if (Double.isNaN(darkBelow[lineOfCell[cell]])) {
                darkBelow[lineOfCell[cell]] = shade.darkBelow(center, toSky);
            }
            if (center.y() + grid.size / 2 < darkBelow[lineOfCell[cell]]) {
                means[cell] = 0;
            }
        }
    }
}
