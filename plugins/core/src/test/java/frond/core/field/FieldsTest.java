package frond.core.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.Value;
import frond.api.field.Elements;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.SpatialIndex;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import frond.engine.run.Outcome;
import frond.headless.check.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the manual says of fields. */
class FieldsTest {
    private static final String POLE = "growth/trunk height=8 radius=0.2 tip=0.5 flare=0 crookedness=0;";
    private static final String THREE = "three:chaos/point-list points=[\"1\\t0\\t0\",\"2\\t1\\t0\",\"3\\t4\\t5\"];";

    private CoreGraphs graphs;

    @BeforeEach
    void create(@TempDir Path folder) {
        graphs = new CoreGraphs(folder);
    }

    private double[] stored(String nodes) throws IOException {
        Points points = graphs.value(Points.class, THREE + nodes + "; set geometry=@three name=it value=@it");
        return IntStream.range(0, points.count())
                .mapToDouble(Elements.of(points).number("it")::at)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "it:field formula=x+10*y+100*z | 1 12 543",
                "it:field formula=height | 0 0.25 1",
                "it:field formula=index+ny | 1 2 3",
                "it:field formula=if(x>1,-x^2,max(y,pi>3))%5 | 1 -4 -4",
                "a:field formula=x; it:field formula=a*b/2 variables.a=@a variables.b=6 | 3 6 9",
                "a:field formula=height; curve value=[[0,2],[1,6]] position=@a; it:field formula=h variables.h=@curve.height | 2 3 6",
                "box size=[2,2,2]; it:distance geometry=@box | 0 1 4.89898",
                "box size=[5,3,5]; up:transform geometry=@box move=[0,-1,0]; it:inside mesh=@up | 1 1 0",
                "growth/trunk crookedness=0; it:distance geometry=@trunk | 1 2 5.83095",
                "it:distance geometry=@three | 0 0 0"
            })
    void aFieldGivesEachElementItsOwnValue(String nodes, String expected) throws IOException {
        assertThat(stored(nodes)).containsExactly(CoreGraphs.numbers(expected), within(1e-4));
    }

    @Test
    void chanceDiffersByElementAndCallButNotByThreads() throws IOException {
        assertThat(stored("it:field formula=rand()-rand()"))
                .doesNotHaveDuplicates()
                .doesNotContain(0);
        String nodes =
                "fill-volume count=50000; noise; field formula=rand()+n variables.n=@noise.number; set geometry=@fill-volume value=@field";
        assertThat(Fingerprint.of(graphs.outcome(nodes, 1).values()))
                .containsKey("stored.mask")
                .isEqualTo(Fingerprint.of(graphs.outcome(nodes, 4).values()));
    }

    @Test
    void noiseIsSmoothAndFillsItsRange() throws IOException {
        Points points = graphs.value(
                Points.class,
                "fill-volume count=5000 size=[30,30,30]; noise from=2 to=4; a:set geometry=@fill-volume name=a value=@noise.number;"
                        + "displace geometry=@a offset=[0.001,0,0]; set geometry=@displace name=b value=@noise.number");
        Column.Numbers here = Elements.of(points).number("a");
        Column.Numbers beside = Elements.of(points).number("b");
        DoubleSummaryStatistics range =
                IntStream.range(0, 5000).mapToDouble(here::at).summaryStatistics();
        assertThat(range.getMin()).isBetween(2.0, 2.25);
        assertThat(range.getMax()).isBetween(3.75, 4.0);
        assertThat(IntStream.range(0, 5000)
                        .mapToDouble(point -> Math.abs(here.at(point) - beside.at(point)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.02);
    }

    @Test
    void fieldsDriveAnInstancesSizeTintAndObject() throws IOException {
        Scene scene = graphs.value(
                Scene.class,
                THREE + "xs:field formula=x; up:field formula=height; far:field formula=z>1; box; sphere;"
                        + "gradient value=[\"#000000\",\"#ff0000\"] position=@up; instance objects=@box@sphere points=@three size=@xs tint=@gradient.color choice=@far");
        Instances boxes = scene.parts().get(0).instances();
        assertThat(boxes.count()).isEqualTo(2);
        assertThat(boxes.transform(1).x().length()).isCloseTo(2, within(1e-6));
        assertThat(List.of(
                        boxes.tint(0),
                        boxes.tint(1),
                        scene.parts().get(1).instances().tint(0)))
                .map(Color::toString)
                .containsExactly("#000000", "#400000", "#ff0000");
    }

    @Test
    void densityThinsAScatterAndMovesNoPoint() throws IOException {
        String land = "ground radius=10 height=0; field formula=(x>0)*0.5; scatter mesh=@ground count=4000";
        Points all = graphs.value(Points.class, land);
        Points some = graphs.value(Points.class, land + " density=@field");
        assertThat(some.count()).isBetween(900, 1100);
        assertThat(some.bounds().min().x()).isGreaterThan(0);
        assertThat(IntStream.range(0, some.count()).mapToObj(some::position).toList())
                .isSubsetOf(
                        IntStream.range(0, all.count()).mapToObj(all::position).toList());
    }

    @Test
    void fieldsDriveSpacingThicknessLengthAndAngle() throws IOException {
        // The integral of 1 / (0.05 + y / 80) from 0 to 8 is 80 ln 3.
        assertThat(graphs.value(
                                Points.class,
                                POLE + "field formula=y/80+0.05; leaf-sites skeleton=@trunk reach=8 spacing=@field")
                        .count())
                .isCloseTo(88, within(1));
        assertThat(graphs.value(Mesh.class, POLE + "field formula=along^4*4+1; tubes skeleton=@trunk thickness=@field")
                        .bounds()
                        .max()
                        .x())
                .isCloseTo(0.5, within(0.04));
        Skeleton wood = graphs.value(
                Skeleton.class,
                POLE + "size:field formula=y/16; turn:field formula=if(y>5,45,90);"
                        + "growth/branches skeleton=@trunk length=@size angle=@turn tipAngle=@turn variation=0 crookedness=0 light=0 profile=[[0,1]]");
        assertThat(wood.branchCount()).isEqualTo(13);
        for (int branch = 1; branch < wood.branchCount(); branch++) {
            double y = wood.position(wood.start(branch)).y();
            assertThat(wood.length(branch)).isCloseTo(y / 2, within(1e-4));
            assertThat(wood.position(wood.end(branch) - 1).y() - y)
                    .isCloseTo(y > 5 ? y / 2 * Math.sqrt(0.5) : 0, within(1e-4));
        }
    }

    @Test
    void filterCutsWoodWhereTheFieldFallsAndKeepsWholeFaces() throws IOException {
        Skeleton wood = graphs.value(
                Skeleton.class,
                POLE
                        + "growth/branches skeleton=@trunk; field formula=y<4||y>6; filter geometry=@branches keep=@field");
        assertThat(wood.bounds().max().y()).isBetween(3.999, 4.0);
        assertThat(IntStream.range(1, wood.branchCount()).map(wood::parent).toArray())
                .isNotEmpty()
                .containsOnly(0);
        assertThat(graphs.value(Mesh.class, "box detail=2; field formula=y>0.5; filter geometry=@box keep=@field")
                        .triangleCount())
                .isEqualTo(24);
        assertThat(graphs.value(
                                Scene.class,
                                THREE
                                        + "box; instance objects=@box points=@three; field formula=x>1; filter geometry=@instance keep=@field")
                        .instanceCount())
                .isEqualTo(2);
    }

    @Test
    void inASceneAnInstanceIsOneElementEvenIfItIsTheOnlyOneAndBarePointsStayPoints() throws IOException {
        assertThat(graphs.value(
                                Scene.class,
                                "chaos/point-list points=\"0\\t0\"; box; instance objects=@box points=@point-list; field formula=y<0.1; filter geometry=@instance keep=@field")
                        .triangleCount())
                .isEqualTo(12);
        assertThat(graphs.vertices(
                        THREE + "scene objects=@three; field formula=x>1; filter geometry=@scene keep=@field"))
                .hasSize(2);
    }

    @Test
    void aHedgeIsClippedToABoxOnTheGroundOrToABallOnItsStem() throws IOException {
        String bush = POLE + "growth/branches skeleton=@trunk;";
        Bounds hedge = graphs.value(
                        Skeleton.class,
                        bush + "box size=[2,5,2]; inside mesh=@box; filter geometry=@branches keep=@inside")
                .bounds();
        assertThat(new double[] {hedge.max().x(), hedge.max().y()}).containsExactly(new double[] {1, 5}, within(0.001));
        assertThat(graphs.value(
                                Skeleton.class,
                                bush
                                        + "sphere; transform geometry=@sphere move=[0,6,0]; inside mesh=@transform; field formula=a||level==0 variables.a=@inside; filter geometry=@branches keep=@field")
                        .branchCount())
                .isBetween(3, 7);
    }

    @Test
    void displaceTurnsNormalsWithTheSurface() throws IOException {
        Mesh slope = graphs.value(
                Mesh.class,
                "ground radius=2 height=0 detail=4; field formula=x; vector y=@field; displace geometry=@ground offset=@vector");
        assertThat(slope.bounds().max().y()).isCloseTo(2, within(1e-6));
        assertThat(slope.normal(5).minus(new Vec3(-1, 1, 0).unitOr(Vec3.Y)).length())
                .isLessThan(1e-6);
        assertThat(graphs.value(Mesh.class, "sphere; displace geometry=@sphere outward=0.5")
                        .bounds()
                        .max()
                        .y())
                .isCloseTo(1.5, within(1e-6));
    }

    @Test
    void setMixesAColourInAndGivesARadius() throws IOException {
        Mesh ball = graphs.value(
                Mesh.class,
                "sphere color=#000000; field formula=nz*-2; set geometry=@sphere color=#00ff00 amount=@field");
        for (int vertex = 0; vertex < ball.vertexCount(); vertex++) {
            assertThat(ball.color(vertex).green())
                    .isCloseTo(
                            Math.max(0, Math.min(1, -2 * ball.position(vertex).z())), within(0.003));
        }
        assertThat(graphs.value(Skeleton.class, POLE + "field formula=radius*3; set geometry=@trunk radius=@field")
                        .radius(0))
                .isCloseTo(0.6, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "field formula=hight; it:instance objects=@box points=@three size=@field | node it, port size | no attribute \"hight\". It has index, x, y, z, nx, ny, nz, height.",
                "field formula=sqrt(2-x); it:instance objects=@box points=@three size=@field | node it, port size | not a number (NaN) for element 2, at 3.00 4.00 5.00",
                "field formula=(2-x); it:instance objects=@box points=@three size=@field | node it, port size | gives -1 for element 2",
                "number value=-1; it:instance objects=@box points=@three size=@number | node it, port size | below the lowest value",
                "field formula=x>9; it:filter geometry=@three keep=@field | it | Nothing is kept",
                "it:field formula=x+ | node it, port formula | the formula ends",
                "field; it:sphere radius=@field | node it, port radius | a field cannot drive it",
                "field; it:set geometry=@three name=x value=@field | node it, port name | is taken",
                "chaos/ifs; it:filter geometry=@ifs | node it | through Take",
                "leaf; it:inside mesh=@leaf | it | not closed"
            })
    void badInputGetsAPlainMessageOnItsNode(String nodes, String where, String words) throws IOException {
        assertThat(graphs.message(THREE + "box;" + nodes)).contains(where, words);
    }

    @Test
    @Timeout(60)
    void aFieldThatIsWiredInTwiceIsWorkedOutOnceAndAChainHasALimit() throws IOException {
        IntFunction<String> chain = length -> IntStream.range(1, length)
                .mapToObj(link -> "; " + (link == length - 1 ? "it" : "f" + link)
                        + ":field formula=(a+b)/2 variables.a=@f" + (link - 1) + " variables.b=@f" + (link - 1))
                .collect(Collectors.joining("", "f0:field formula=x", ""));
        assertThat(stored(chain.apply(200))).containsExactly(1, 2, 3);
        assertThat(graphs.message(THREE + chain.apply(201) + "; set geometry=@three value=@it"))
                .contains("limit of 200 fields");
    }

    @Test
    void aBoxThatIsDisplacedOutwardStaysClosed() throws IOException {
        Mesh box = graphs.value(Mesh.class, "box detail=2; displace geometry=@box outward=0.25");
        assertThat(new SpatialIndex(box, new PlainContext()).isClosed()).isTrue();
        assertThat(box.bounds()).isEqualTo(new Bounds(new Vec3(-0.75, -0.25, -0.75), new Vec3(0.75, 1.25, 0.75)));
    }

    @Test
    void aTubesUGivesItRibs() throws IOException {
        Mesh ribbed = graphs.value(
                Mesh.class,
                "growth/trunk height=1 radius=0.5 tip=1 flare=0 crookedness=0; tubes skeleton=@trunk sides=8 grain=0; field formula=cos(4*360*u)/10; displace geometry=@tubes outward=@field");
        assertThat(IntStream.range(0, ribbed.vertexCount())
                        .mapToObj(ribbed::position)
                        .filter(place -> place.y() > 0.2 && place.y() < 0.8)
                        .map(place -> Math.round(100 * Math.hypot(place.x(), place.z()))))
                .containsOnly(40L, 60L);
    }

    @Test
    void leafSitesSayWhenAPlantIsTooLargeForLeaves() throws IOException {
        assertThat(graphs.message("growth/trunk height=900; leaf-sites skeleton=@trunk"))
                .contains("Scale it down");
    }

    @Test
    void aFieldOverADistanceCountsTheMemoryOfThatDistance(@TempDir Path folder) throws IOException {
        Outcome field = new CoreGraphs(folder)
                .outcome("sphere sides=64; distance geometry=@sphere; field formula=a variables.a=@distance", 1);
        assertThat(field.captured()).singleElement().matches(distance -> ((Value) distance).bytes() > 50_000);
    }
}
