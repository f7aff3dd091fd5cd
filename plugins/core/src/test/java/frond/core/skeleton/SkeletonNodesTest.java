package frond.core.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.field.NumberField;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.core.Meshes;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkeletonNodesTest {
    private final PlainContext context = new PlainContext();
    private final Skeleton tree = Meshes.tree();

    private static List<Skeleton.Vertex> all(Skeleton skeleton) {
        return IntStream.range(0, skeleton.vertexCount())
                .mapToObj(skeleton::vertex)
                .toList();
    }

    private Points leafSites() {
        return new LeafSites(
                        tree,
                        new NumberField.Constant(0.25),
                        1,
                        1,
                        Arrangement.OPPOSITE,
                        3,
                        90,
                        0,
                        1,
                        Optional.empty(),
                        0,
                        new Seed(1))
                .evaluate(context);
    }

    @Test
    void thePipeModelKeepsTheWoodsAreaAcrossEveryForkAndMakesAllTipsAlike() {
        Skeleton piped = new PipeRadii(tree, Math.sqrt(3), 2, 0, 0).evaluate(context);
        assertThat(all(piped).stream()
                        .mapToDouble(vertex -> vertex.radius() * vertex.radius())
                        .toArray())
                .containsExactly(new double[] {3, 3, 1, 1, 1, 2, 2, 1, 1, 1}, within(1e-6));
    }

    @Test
    void aBranchThatEndsInAForkHasNoTipAndPruningByDefaultCutsNothing() {
        Skeleton.Builder builder = Skeleton.builder(context);
        Vec3 fork = Vec3.Y.times(-1);
        int trunk = builder.branch(0, Skeleton.ROOT, 0);
        builder.vertex(trunk, Vec3.ZERO, 0.1, Color.WHITE, 0);
        builder.vertex(trunk, fork, 0.1, Color.WHITE, 1);
        for (Vec3 way : List.of(Vec3.X, Vec3.Z)) {
            int arm = builder.branch(1, trunk, 1);
            builder.vertex(arm, fork, 0.1, Color.WHITE, 1);
            builder.vertex(arm, fork.plus(way), 0.1, Color.WHITE, 2);
        }
        Skeleton forked = builder.build();

        assertThat(new FlowerSites(forked, 1, 0, 0, new Seed(1))
                        .evaluate(context)
                        .count())
                .isEqualTo(2);
        assertThat(new LeafSites(
                                forked,
                                new NumberField.Constant(0.25),
                                0.5,
                                0,
                                Arrangement.SPIRAL,
                                3,
                                90,
                                0,
                                1,
                                Optional.empty(),
                                0,
                                new Seed(1))
                        .evaluate(context)
                        .count())
                .isEqualTo(4);
        assertThat(new Prune(forked, 0, 0, 0, 0, new Seed(1)).evaluate(context).segmentCount())
                .isEqualTo(3);
    }

    @Test
    void smoothingRoundsCornersButKeepsEndsAndJoints() {
        Skeleton corner = Meshes.path(0.1, Vec3.ZERO, Vec3.Y, new Vec3(1, 1, 0));
        Skeleton round = new Smooth(corner, 8, 1).evaluate(context);
        assertThat(round.segmentCount()).isEqualTo(16);
        assertThat(List.of(round.position(0), round.position(8), round.position(16)))
                .containsExactly(Vec3.ZERO, new Vec3(0.25, 0.75, 0), new Vec3(1, 1, 0));

        Skeleton smooth = new Smooth(tree, 3, 2).evaluate(context);
        assertThat(IntStream.of(1, 2).mapToObj(branch -> smooth.position(smooth.joint(branch))))
                .containsExactly(smooth.position(smooth.start(1)), smooth.position(smooth.start(2)));
    }

    @Test
    void levelsAreSelectedAndColoured() {
        SelectLevels.Parts parts = new SelectLevels(tree, 1, 2).evaluate(context);
        assertThat(List.of(
                        parts.selected().segmentCount(),
                        parts.rest().segmentCount(),
                        parts.rest().parent(1)))
                .containsExactly(2, 5, Skeleton.ROOT);
        Skeleton colored = new ColorSkeleton(
                        tree, ColorSkeleton.Measure.LEVEL, Gradient.of(Color.BLACK, new Color(0xc8)))
                .evaluate(context);
        assertThat(all(colored).stream().map(vertex -> vertex.color().rgb()).distinct())
                .containsExactly(0, 100, 200);
    }

    @Test
    void pruningTakesWhatGrowsOnACutWithIt() {
        assertThat(new Prune(tree, 0, 1.5, 0, 0, new Seed(1)).evaluate(context).branchCount())
                .isEqualTo(2);
        assertThat(new Prune(tree, 0, 0, 0, 1.5, new Seed(1)).evaluate(context).segmentCount())
                .isEqualTo(4);
        assertThat(new Prune(tree, 1, 0, 0, 0, new Seed(1)).evaluate(context).segmentCount())
                .isEqualTo(4);
    }

    @Test
    void leavesStandOutFromTheLastStretchOfEachTwigAndFlowersAtItsTip() {
        Points sites = leafSites();
        assertThat(sites.count()).isEqualTo(2 * 4 * 2);
        assertThat(IntStream.range(0, 8)
                        .mapToObj(site -> sites.position(site).x())
                        .distinct())
                .containsExactly(1.25, 1.5, 1.75, 2.0);
        assertThat(IntStream.range(0, 8).mapToObj(sites::rotation))
                .allSatisfy(rotation -> assertThat(rotation.apply(Vec3.Y).x()).isCloseTo(0, within(1e-6)));

        Points flowers = new FlowerSites(tree, 1, 2, 0, new Seed(1)).evaluate(context);
        assertThat(flowers.position(0)).isEqualTo(Vec3.ONE);
        assertThat(flowers.rotation(0).apply(Vec3.Y).z()).isCloseTo(1, within(1e-6));
    }

    @Test
    void aChildAppearsOnceItsParentReachesItAndTheLastFrameIsTheStill() {
        Points sites = leafSites();
        DoubleFunction<Growth.Stage> at =
                progress -> new Growth(tree, Optional.of(sites), Optional.empty(), progress, 1).evaluate(context);
        // The oldest wood is 4 old, and its leaves would take until 4.32.
        assertThat(DoubleStream.of(0, 0.9, 1.1, 1.9, 2.1)
                        .mapToObj(age -> at.apply(age / 4.32).skeleton().branchCount()))
                .containsExactly(0, 1, 2, 2, 3);
        assertThat(at.apply(1.5 / 4.32)
                        .skeleton()
                        .bounds()
                        .max()
                        .minus(new Vec3(0.5, 1.5, 0))
                        .length())
                .isLessThan(1e-6);
        assertThat(DoubleStream.of(2.2, 2.4)
                        .mapToObj(age -> at.apply(age / 4.32).sites().count()))
                .containsExactly(0, 4);
        assertThat(all(at.apply(1).skeleton())).isEqualTo(all(tree));
        assertThat(at.apply(1 - 1e-9).skeleton().radius(4)).isCloseTo(tree.radius(4), within(1e-6));
    }

    @Test
    void cornersComeOnceEach() {
        Skeleton square = Meshes.path(
                0, Vec3.ZERO, Vec3.X.times(0.5), Vec3.X, new Vec3(1, 1, 0), Vec3.Y, new Vec3(-1e-9, 1e-9, 0));
        Points corners = new Corners(square, 1).evaluate(context);
        assertThat(IntStream.range(0, corners.count()).mapToObj(corners::position))
                .containsExactly(Vec3.ZERO, Vec3.X, new Vec3(1, 1, 0), Vec3.Y);
    }
}
