package frond.growth.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.Context;
import frond.api.In;
import frond.api.PlainContext;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Force;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.SpatialIndex;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.growth.Avoid;
import frond.growth.Direction;
import frond.growth.Solid;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YearsTest {
    private static final Context CONTEXT = Grown.CONTEXT;

    private static Species usualWith(String input, double value) {
        ObjectMapper mapper = new ObjectMapper();
        return mapper.convertValue(mapper.<ObjectNode>valueToTree(Species.USUAL).put(input, value), Species.class);
    }

    private static Grown grown(double years, Species... species) {
        return Grown.of(Grown.years(Optional.empty(), years, species));
    }

    /** A flat quadrilateral from a corner along two sides. */
    private static Mesh sheet(Vec3 corner, Vec3 first, Vec3 second) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.BARK, CONTEXT);
        Stream.of(corner, corner.plus(first), corner.plus(first).plus(second), corner.plus(second))
                .forEach(position -> mesh.vertex(position, first.cross(second).unitOr(Vec3.Y), 0, 0, Color.WHITE));
        mesh.triangle(0, 1, 2);
        mesh.triangle(0, 2, 3);
        return mesh.build();
    }

    private static Years among(double years, List<Scene> shade, Force... forces) {
        return new Years(Optional.empty(), years, List.of(), shade, List.of(forces), Color.WHITE, new Seed(1));
    }

    /** The share of one tree's vertices that lie within a distance of the other's wood. */
    private static double overlap(Grown tree, Grown other, double distance) {
        SpatialIndex index = new SpatialIndex(other.skeleton(), CONTEXT);
        return IntStream.range(0, tree.skeleton().vertexCount())
                .mapToDouble(
                        vertex -> index.distance(tree.skeleton().position(vertex), 2 * distance) < distance ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void withoutASpeciesItGrowsTheSpeciesNodesDefault() throws ReflectiveOperationException {
        for (RecordComponent input : Species.class.getRecordComponents()) {
            assertThat(((Number) input.getAccessor().invoke(Species.USUAL)).doubleValue())
                    .as(input.getName())
                    .isEqualTo(Double.parseDouble(input.getAnnotation(In.class).value()));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {24, 24.5, 25})
    void aMomentLaterNoWoodHasJumped(double years) {
        Grown before = grown(years - 0.002);
        Grown after = grown(years + 0.002);

        assertThat(overlap(before, after, 0.005)).isEqualTo(1);
        assertThat(overlap(after, before, 0.005)).isEqualTo(1);
        assertThat(after.diameter(0))
                .isGreaterThan(before.diameter(0))
                .isCloseTo(before.diameter(0), withinPercentage(0.1));
    }

    @ParameterizedTest
    @CsvSource({
        "dominance, 0.31",
        "spread, 0.91",
        "shadeTolerance, 0.51",
        "maturity, 50.5",
        "forkAngle, 50.5",
        "twigDensity, 0.51"
    })
    void aSmallChangeGivesALikeTreeAndAnotherSeedDoesNot(String input, double value) {
        Grown usual = grown(30);
        Grown other =
                Grown.of(new Years(Optional.empty(), 30, List.of(), List.of(), List.of(), Color.WHITE, new Seed(2)));

        assertThat(overlap(grown(30, usualWith(input, value)), usual, 0.15)).isGreaterThan(0.75);
        assertThat(overlap(other, usual, 0.15)).isLessThan(0.45);
    }

    @Test
    void matureHeightScalesTheWholeTree() {
        assertThat(grown(20, usualWith("height", 0.5)).length())
                .isCloseTo(grown(20).length() / 40, withinPercentage(1));
    }

    @Test
    void besideAWallItLeansOutAndNoWoodPassesThrough() {
        Scene wall = Scene.of(sheet(new Vec3(-1, 0, -30), Vec3.Z.times(60), Vec3.Y.times(30)));
        Grown tree = Grown.of(among(35, List.of(wall)));

        assertThat(tree.skeleton().bounds().min().x()).isGreaterThan(-1);
        assertThat(tree.livingPositions().mapToDouble(Vec3::x).average().orElseThrow())
                .isGreaterThan(2);
    }

    @Test
    void saggingWoodRestsOnAnObstacle() {
        Force table = new Avoid(
                        sheet(new Vec3(1, 3, -20), Vec3.Z.times(40), Vec3.X.times(20)), 0.1, Avoid.Response.TURN)
                .evaluate(CONTEXT);
        Skeleton wood = Grown.of(new Years(
                        Optional.empty(),
                        45,
                        List.of(usualWith("sag", 1)),
                        List.of(),
                        List.of(table),
                        Color.WHITE,
                        new Seed(1)))
                .skeleton();

        wood.forEachPrimitive((from, to, same) -> assertThat(
                        ((Solid) table).surface().separates(wood.position(from), wood.position(to)))
                .isFalse());
        assertThat(wood.bounds().max().x()).isGreaterThan(3);
    }

    @Test
    void aForceDrawsTheCrownItsWay() {
        assertThat(Grown.of(among(25, List.of(), new Direction(Vec3.Z, 1)))
                        .livingPositions()
                        .mapToDouble(Vec3::z)
                        .average()
                        .orElseThrow())
                .isGreaterThan(1);
    }

    @Test
    void limbsSagUnderTheirWeight() {
        ToDoubleFunction<Grown> outerHeight = tree -> tree.livingPositions()
                .filter(position -> Math.hypot(position.x(), position.z()) > 3)
                .mapToDouble(Vec3::y)
                .average()
                .orElseThrow();

        assertThat(outerHeight.applyAsDouble(grown(40, usualWith("sag", 1))))
                .isLessThan(outerHeight.applyAsDouble(grown(40, usualWith("sag", 0))) - 0.3);
    }

    @Test
    void aTreeAndAShrubFarApartGrowAsEachWouldAlone() {
        Points.Builder both = Points.builder(CONTEXT);
        IntStream.range(0, 6).forEach(point -> both.add(Vec3.X.times(100 * point)));
        Points points = both.build();
        points = points.withAttributes(
                Attributes.none(6).with("species", (Column.Numbers) point -> Math.min(1, point), CONTEXT));
        Grown stand = Grown.of(Grown.years(Optional.of(points), 25, Species.USUAL, usualWith("height", 2)));
        double alone = grown(25).height(0);

        assertThat(stand.height(0)).isCloseTo(alone, withinPercentage(5));
        assertThat(stand.stems().skip(1).mapToDouble(stand::height))
                .hasSize(5)
                .allSatisfy(height -> assertThat(height).isCloseTo(alone / 10, withinPercentage(25)));
    }

    @Test
    void drawnWoodKeepsItsShapeThroughASecondYears() {
        Skeleton.Builder drawn = Skeleton.builder(CONTEXT);
        int trunk = drawn.branch(0, Skeleton.ROOT, 0);
        List<Vec3> path = List.of(Vec3.ZERO, new Vec3(2, 1, 0), new Vec3(4, 3, 1));
        path.forEach(position -> drawn.vertex(trunk, position, 0.03, Color.WHITE, 0));
        Skeleton first = Grown.years(Optional.of(drawn.build()), 8).evaluate(CONTEXT);
        SpatialIndex wood = new SpatialIndex(Grown.years(Optional.of(first), 12).evaluate(CONTEXT), CONTEXT);

        assertThat(path)
                .allSatisfy(position -> assertThat(wood.distance(position, 1)).isLessThan(1e-4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 5})
    void inTotalShadeASeedlingDiesAndTheNodeSaysSo(double roof) {
        PlainContext context = new PlainContext();
        Skeleton wood = among(
                        40, List.of(Scene.of(sheet(new Vec3(-200, roof, -200), Vec3.Z.times(400), Vec3.X.times(400)))))
                .evaluate(context);

        assertThat(new Grown(wood).living()).isEmpty();
        assertThat(context.warnings()).singleElement().asString().contains("No tree is alive", "light");
    }

    @Test
    void aSeedlingInsideAnObstacleIsRefusedOrAmongOthersLeftOut() {
        Force east = new Force() {
            @Override
            public boolean excludes(Vec3 place) {
                return place.x() > -0.5;
            }
        };
        PlainContext context = new PlainContext();
        Skeleton wood = new Years(Grown.plot(2, 4), 3, List.of(), List.of(), List.of(east), Color.WHITE, new Seed(1))
                .evaluate(context);

        assertThatThrownBy(() -> Grown.of(among(3, List.of(), east))).hasMessageContaining("starts inside an obstacle");
        assertThat(new Grown(wood).stems()).hasSize(2);
        assertThat(context.warnings()).singleElement().asString().contains("inside an obstacle", "2 of 4");
    }

    @Test
    void seedlingsKilometresApartGrowAsIfAlone() {
        Grown far = Grown.of(Grown.years(Grown.plot(3, 20_000), 20));

        assertThat(far.stems().mapToDouble(far::height))
                .hasSize(9)
                .allSatisfy(height -> assertThat(height).isBetween(5.5, 9.0));
    }

    @Test
    void aShadeBearerOutlastsALightDemanderThatGrowsNoFaster() {
        Points plot = (Points) Grown.plot(6, 1.5).orElseThrow();
        Points.Builder mixed = Points.builder(CONTEXT);
        IntStream.range(0, plot.count())
                .forEach(point -> mixed.add(plot.position(point)).variant((point + point / 6) % 2));
        Grown stand = Grown.of(Grown.years(
                Optional.of(mixed.build()), 50, usualWith("shadeTolerance", 0), usualWith("shadeTolerance", 0.9)));
        long bearers = stand.stems()
                .filter(stem -> stand.at("species", stand.skeleton().start(stem)) == 1)
                .count();

        assertThat(bearers).isGreaterThan(2 * (stand.stems().count() - bearers));
    }

    @Test
    void aDrawnTrunkKeepsItsShapeAndGetsACrown() {
        Skeleton.Builder drawn = Skeleton.builder(CONTEXT);
        int trunk = drawn.branch(0, Skeleton.ROOT, 0);
        List<Vec3> path = List.of(new Vec3(5, 0, 0), new Vec3(7, 1, 0), new Vec3(6, 3, 1));
        path.forEach(position -> drawn.vertex(trunk, position, 0.2, new Color(0x102030), 0));
        Grown tree = Grown.of(Grown.years(Optional.of(drawn.build()), 12));
        SpatialIndex wood = new SpatialIndex(tree.skeleton(), CONTEXT);

        assertThat(path)
                .allSatisfy(position -> assertThat(wood.distance(position, 1)).isLessThan(1e-4));
        assertThat(tree.height(0)).isGreaterThan(6);
        assertThat(tree.living().mapToObj(tree.skeleton()::color))
                .hasSizeGreaterThan(1000)
                .containsOnly(new Color(0x102030));
    }

    @Test
    void growingOnFromItsOwnSkeletonGivesAboutTheSameTree() {
        Grown whole = grown(30);
        Grown inParts = grown(10);
        for (int part = 0; part < 4; part++) {
            inParts = Grown.of(Grown.years(Optional.of(inParts.skeleton()), 5));
        }
        Grown last = inParts;

        assertThat(last.height(0)).isCloseTo(whole.height(0), withinPercentage(15));
        assertThat(last.length()).isCloseTo(whole.length(), withinPercentage(25));
        assertThat(last.diameter(0)).isCloseTo(whole.diameter(0), withinPercentage(25));
        assertThat(last.living()
                        .mapToDouble(vertex -> last.at("born", vertex))
                        .max()
                        .orElseThrow())
                .isEqualTo(30);
    }

    @Test
    void theMostProlificSpeciesIsHeldInCheckByItsOwnShade() {
        Species rank = new Species(20, 2, 8, 1, 0, 0, 80, 60, 8, 1, 0, 1, 1, 1, 1);

        assertThat(grown(5, rank).skeleton().segmentCount()).isBetween(100, 2_000_000);
    }
}
