package frond.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.value.Vec3;
import frond.headless.ShortGraphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the node reference says of each input, measured on what the node makes. */
class NodeDocsTest {
    /** A straight trunk, 10 high and 1 in radius. */
    private static final String POLE = "growth/trunk crookedness=0 height=10 radius=1 tip=1 flare=0 segments=10";

    private static final String EVEN_BRANCHES =
            "growth/branches skeleton=@trunk variation=0 crookedness=0 light=0 segments=1 profile=[[0,1],[1,1]]";

    private CoreGraphs graphs;

    @BeforeEach
    void makeAFolder(@TempDir Path folder) {
        graphs = new CoreGraphs(folder);
    }

    private static String spelledOut(String nodes) {
        return nodes.replace("POLE", POLE).replace("BRANCHES", EVEN_BRANCHES);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a twig that was parted from its trunk is pruned | growth/trunk; growth/branches skeleton=@trunk; select-levels skeleton=@branches; prune skeleton=@select-levels.rest chance=1 | branches | 0
        stretched sites still fill their segments | growth/trunk crookedness=0 height=10 flare=0; segment-sites skeleton=@trunk; transform geometry=@segment-sites stretch=[1,8,1]; cylinder sides=4; instance objects=@cylinder points=@transform | bounds/4 | 80
        a sphere lies around the origin | sphere radius=2 sides=4 | bounds | -2 -2 -2 2 2 2
        a cylinder stands on the origin | cylinder radius=2 height=3 sides=4 | bounds | -2 0 -2 2 3 2
        a cylinder's top is a share of its bottom | cylinder radius=2 top=1.5 sides=4 | bounds | -3 0 -3 3 1 3
        a leaf's width is a share of its length | leaf length=2 width=0.5 fold=0 curl=0 detail=64 | bounds | -0.5 0 0 0.5 2 0
        a leaf folds toward the front | leaf length=2 width=0.5 fold=30 curl=0 detail=64 | bounds | -0.433 0 0 0.433 2 0.25
        a leaf curls back along an arc | leaf length=3.1416 width=0.01 fold=0 curl=90 | bounds | -0.015 0 -2 0.015 2 0
        an oval leaf of detail 1 is two triangles | leaf detail=1 | triangles | 2
        so is a lobed one | leaf detail=1 outline=lobed | triangles | 2
        a blossom's size is a petal's length | blossom size=2 cup=0 petals=4 | bounds/3 | 2
        its cup raises the petals | blossom size=2 cup=30 petals=200 | bounds/4 | 1
        ground reaches its radius | ground radius=7 height=0 detail=2 | bounds | -7 0 -7 7 0 7
        a volume fills its box | fill-volume solid=box center=[1,2,3] size=[0.2,0.4,0.6] | bounds | 0.9 1.8 2.7 1.1 2.2 3.3
        an octahedron lies on the unit sphere | chaos/polyhedron solid=octahedron | bounds | -1 -1 -1 1 1 1
        a dodecahedron has 20 corners | chaos/polyhedron solid=dodecahedron | count | 20
        take gives its count | chaos/ifs; chaos/take stream=@ifs count=77 | count | 77
        grow starts at its origin, in its direction | growth/grow depth=0 crookedness=0 origin=[1,2,3] direction=[1,0,0] | bounds/4 | 2
        grow's trunk has its segments | growth/grow depth=0 segments=7 | segments | 7
        no leaves grow beyond the depth | growth/grow depth=2 leafLevel=3; scene objects=@grow.leaves | triangles | 0
        every stem is a branch | growth/trunk stems=5 | branches | 5
        the outermost stem leans by the spread | POLE spread=60 | bounds/4 | 5
        the longest parent bears the count | POLE; BRANCHES count=7 | branches | 8
        only the deepest level bears branches | POLE; BRANCHES count=2; twigs:growth/branches skeleton=@branches count=1 | branches | 5
        unless more levels are asked for | POLE; BRANCHES count=2; twigs:growth/branches skeleton=@branches count=1 parentLevels=2 | branches | 6
        a branch's length is a share of its parent's | POLE; BRANCHES to=1 angle=0 tipAngle=0 length=0.3 | bounds/4 | 13
        the last branch leaves at the tip angle | POLE; BRANCHES count=1 to=1 tipAngle=60 | bounds/4 | 12.5
        colonize starts at its origin | fill-volume count=30; growth/colonize points=@fill-volume origin=[0,-2,0] | bounds/1 | -2
        thickness multiplies the radius | POLE; tubes skeleton=@trunk sides=4 thickness=3 | bounds/3 | 3
        pipe radii set the trunk's radius | POLE; pipe-radii skeleton=@trunk radius=0.5; tubes skeleton=@pipe-radii sides=4 | bounds/3 | 0.5
        its flare widens the foot | POLE; pipe-radii skeleton=@trunk radius=0.5 flare=1; tubes skeleton=@pipe-radii sides=4 | bounds/3 | 1
        smooth splits each segment | POLE; smooth skeleton=@trunk split=3 | segments | 30
        prune never takes a trunk | POLE; BRANCHES; prune skeleton=@branches chance=1 shorterThan=99 | segments | 10
        prune takes what is short | POLE; BRANCHES length=0.5; prune skeleton=@branches shorterThan=5.1 | branches | 1
        and leaves what is not | POLE; BRANCHES length=0.5; prune skeleton=@branches shorterThan=4.9 | branches | 13
        prune takes what is thin | POLE; BRANCHES radius=0.5; prune skeleton=@branches thinnerThan=0.51 | branches | 1
        a turn of 0 takes every vertex | POLE; corners skeleton=@trunk turn=0 | count | 11
        a straight line has only its ends as corners | POLE; corners skeleton=@trunk | count | 2
        segment sites end before their last level | POLE; BRANCHES; segment-sites skeleton=@branches untilLevel=1 | count | 10
        and start at their first | POLE; BRANCHES; segment-sites skeleton=@branches fromLevel=1 | count | 12
        flowers start at their first level | POLE; BRANCHES; flower-sites skeleton=@branches fromLevel=1 | count | 12
        leaves stand in tiers within their reach | POLE; leaf-sites skeleton=@trunk spacing=0.5 reach=2 variation=0 | bounds | 0 8.5 0 0 10 0
        opposite leaves come in pairs | POLE; leaf-sites skeleton=@trunk spacing=0.5 reach=2 arrangement=opposite | count | 8
        a whorl has its number of leaves | POLE; leaf-sites skeleton=@trunk spacing=0.5 reach=2 arrangement=whorled whorl=5 | count | 20
        nothing has grown at a progress of 0 | POLE; growth skeleton=@trunk progress=0 | segments | 0
        instance multiplies the size | sphere sides=4; chaos/point-list points="0\\t0"; instance objects=@sphere points=@point-list size=3 | bounds | -3 -3 -3 3 3 3
        transform turns about X, then Z, then Y | chaos/point-list points="1\\t2\\t3"; transform geometry=@point-list turn=[90,90,90] | bounds | 2 1 -3 2 1 -3
        a negative stretch mirrors | cylinder sides=4; transform geometry=@cylinder stretch=[2,-3,1] | bounds | -2 -3 -1 2 0 1
        merge joins two lists pair by pair | range from=1 to=2 count=3; sphere radius=@range sides=4; merge first=@sphere second=@sphere | items | 3
        a scene takes a whole list | range from=1 to=2 count=3; sphere radius=@range sides=4; scene objects=@sphere | triangles | 24
        a curve gives its height | curve value=[[0,2],[1,4]] position=0.5; number value=@curve.height | value | 3
        a vector is right, up and front | vector x=1 y=2 z=3; sphere sides=4; transform geometry=@sphere move=@vector | bounds | 0 1 2 2 3 4
        a number serves as a vector | number value=2; sphere sides=4; transform geometry=@sphere move=@number | bounds | 1 1 1 3 3 3
        a text serves as rules | text value=F->FFF; lsystem/derive axiom=F rules=@text generations=2 | modules | 9
        a switch takes things of different kinds | leaf detail=1; POLE; switch options=@trunk@leaf index=1 | triangles | 2
        """)
    void aNodeMakesWhatItsDocSays(String claim, String nodes, String fact, String expected) throws IOException {
        assertThat(CoreGraphs.numbers(
                        graphs.facts(spelledOut(nodes)).at("/" + fact).toString()))
                .as(claim)
                .containsExactly(CoreGraphs.numbers(expected), within(0.02));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        F-F; ; 0 0 0 1 1 0
        F&F; ; 0 0 -1 0 1 0
        F^F; ; 0 0 0 0 1 1
        \\+F; ; 0 0 0 0 0 1
        /+F; ; 0 0 -1 0 0 0
        F|FF; ; 0 -1 0 0 1 0
        gG; ; 0 1 0 0 2 0
        &(45)\\(30)$+F; ; -1 0 0 0 0 0
        &(45)\\(30)@v+F; ; -1 0 0 0 0 0
        F"F; step=2 shortening=0.25; 0 0 0 0 2.5 0
        AAB; drawing=A; 0 0 0 0 2 0
        """)
    void theTurtleGoesWhereItsSymbolsSay(String axiom, String settings, String bounds) throws IOException {
        String nodes = "lsystem/derive generations=0 axiom=" + axiom + "; lsystem/turtle word=@derive angle=90 "
                + (settings == null ? "" : settings);
        assertThat(CoreGraphs.numbers(graphs.facts(nodes).get("bounds").toString()))
                .containsExactly(CoreGraphs.numbers(bounds), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        tan(45); 1
        asin(0.5); 30
        acos(0.5); 60
        atan(1); 45
        atan2(1,0); 90
        sqrt(16); 4
        exp(1); 2.718281828
        log(100); 4.605170186
        pow(2,3); 8
        abs(-2); 2
        sign(-3); -1
        floor(-1.5); -2
        ceil(1.2); 2
        round(2.6); 3
        min(1,2); 1
        max(1,2); 2
        1||0&&0; 1
        0&&0<1; 0
        2>=2; 1
        """)
    void aFormulaHasEachFunctionAndOperator(String formula, double value) throws IOException {
        assertThat(graphs.facts("formula formula=\"" + formula + "\"")
                        .get("value")
                        .asDouble())
                .isCloseTo(value, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random from=5 to=8 seed=@seeds", "formula formula=rand(3)+5 seed=@seeds"})
    void chanceSpansItsRangeOverManySeeds(String node) throws IOException {
        assertThat(CoreGraphs.numbers(graphs.facts("seeds count=300; chance:" + node
                                + "; chaos/point-list points=\"0\\t0\"; transform geometry=@point-list move=@chance")
                        .get("bounds")
                        .toString()))
                .containsExactly(new double[] {5, 5, 5, 8, 8, 8}, within(0.1));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a colour is shared | color value=#123456; cylinder color=@color | #123456
        a gradient gives the colour at a place | gradient value=["#000000","#123456","#ffffff"]; sphere color=@gradient.color | #123456
        a material tints a mesh | material color=#ff8000; sphere color=#00ffff material=@material | #008000
        paint gives another material | material color=#ff8000; sphere color=#00ffff; paint mesh=@sphere material=@material | #008000
        branches inherit the bark | POLE color=#123456; BRANCHES; tubes skeleton=@branches | #123456
        an instance is tinted | sphere color=#00ffff sides=4; chaos/polygon; instance objects=@sphere points=@polygon tints=["#ff8000"] | #008000
        a mesh file takes the node's colour | formats/mesh-file file=leaf.obj color=#123456 | #123456
        """)
    void everyVertexHasTheColour(String claim, String nodes, String color) throws IOException {
        Files.writeString(graphs.folder().resolve("leaf.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        assertThat(graphs.vertices(spelledOut(nodes)))
                .as(claim)
                .extracting(ShortGraphs.Vertex::color)
                .containsOnly(color);
    }

    @ParameterizedTest
    @ValueSource(strings = {"leaf curl=0", "ground detail=8", "POLE; color-skeleton skeleton=@trunk by=height"})
    void aGradientRunsUpward(String nodes) throws IOException {
        List<ShortGraphs.Vertex> upward = graphs
                .vertices(spelledOut(nodes) + " colors=[\"#000000\",\"#ffffff\"]"
                        + (nodes.contains("POLE") ? "; tubes skeleton=@color-skeleton" : ""))
                .stream()
                .sorted(Comparator.comparingDouble(vertex -> vertex.position().y()))
                .toList();
        assertThat(upward.get(0).color()).isEqualTo("#000000");
        assertThat(upward.get(upward.size() - 1).color()).isGreaterThan("#808080");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fill-volume", "sphere; scatter mesh=@sphere", "chaos/ifs; chaos/take stream=@ifs"})
    void morePointsKeepTheFirstOnes(String nodes) throws IOException {
        assertThat(graphs.vertices(nodes + " count=30").subList(0, 20)).isEqualTo(graphs.vertices(nodes + " count=20"));
    }

    @Test
    void joinedSetsKeepTheirOrder() throws IOException {
        assertThat(
                        graphs.vertices(
                                "a:chaos/point-list points=\"1\\t0\"; b:chaos/point-list points=\"2\\t0\"; join-points points=@b@a"))
                .extracting(vertex -> vertex.position().x())
                .containsExactly(2.0, 1.0);
    }

    @Test
    void aHollowBallLeavesItsInsideEmpty() throws IOException {
        assertThat(graphs.vertices("fill-volume center=[0,0,0] size=[2,2,2] hollow=0.8 count=200"))
                .allSatisfy(vertex -> assertThat(vertex.position().length()).isBetween(0.8, 1.0));
    }

    @Test
    void scatteredPointsStandUprightOrStraightOutOfTheSurface() throws IOException {
        String nodes = "sphere; scatter mesh=@sphere count=20 lean=";
        assertThat(graphs.vertices(nodes + 0))
                .allSatisfy(vertex -> assertThat(vertex.normal().y()).isGreaterThan(0.999));
        assertThat(graphs.vertices(nodes + 1))
                .allSatisfy(vertex ->
                        assertThat(vertex.normal().dot(vertex.position())).isGreaterThan(0.97));
    }

    @ParameterizedTest
    @CsvSource({"leaf-sites angle=60 variation=0 droop=0, 0.5", "flower-sites light=-2, -1"})
    void sitesLeaveAnUprightTwigAsTheyAreTold(String node, double rise) throws IOException {
        assertThat(graphs.vertices(POLE + "; " + node + " skeleton=@trunk"))
                .isNotEmpty()
                .allSatisfy(site -> assertThat(site.normal().y()).isCloseTo(rise, within(1e-4)));
    }

    @Test
    void theRimOfGroundIsAtTheFloorAndItsHillsAreNoHigherThanItsHeight() throws IOException {
        List<Vec3> places = graphs.vertices("ground radius=40 height=4 detail=8").stream()
                .map(ShortGraphs.Vertex::position)
                .toList();
        assertThat(places.stream().mapToDouble(Vec3::y).max().orElseThrow()).isBetween(1.0, 4.0);
        assertThat(places)
                .filteredOn(place -> Math.hypot(place.x(), place.z()) > 39.9)
                .hasSize(48)
                .allSatisfy(place -> assertThat(place.y()).isCloseTo(0, within(1e-6)));
    }

    @Test
    void missingNormalsOfAMeshFileAreMadeSmooth() throws IOException {
        Files.writeString(
                graphs.folder().resolve("roof.obj"), "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\nf 1 2 3\nf 2 1 4\n");
        assertThat(graphs.vertices("formats/mesh-file file=roof.obj"))
                .filteredOn(vertex -> vertex.position().y() == 1)
                .hasSize(2)
                .allSatisfy(ridge -> assertThat(ridge.normal().y()).isCloseTo(1, within(1e-6)));
    }

    @Test
    void aJumpIsAShareOfTheWayTurnedAnticlockwise() throws IOException {
        // With no repeats, the walker goes to and fro between (0, 0) and (1, 0).
        List<ShortGraphs.Vertex> walk = graphs.vertices("chaos/point-list points=[\"0\\t0\",\"1\\t0\"];"
                + "chaos/game attractors=@point-list distance=0.4 rotation=30 restriction=no-repeat;"
                + "chaos/take stream=@game count=2");
        Vec3 jump = walk.get(1).position().minus(walk.get(0).position());
        Vec3 way = (jump.x() > 0 ? Vec3.X : Vec3.ZERO).minus(walk.get(0).position());

        assertThat(jump.length() / way.length()).isCloseTo(0.4, within(1e-4));
        assertThat(Math.toDegrees(Math.atan2(way.cross(jump).z(), way.dot(jump))))
                .isCloseTo(30, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"distance=1.9, 0", "distance=2, 1", "distance=1.5 drift=0.6, 1"})
    void aWalkerEscapesFromADistanceOfTwoOn(String settings, int faults) throws IOException {
        assertThat(
                        graphs
                                .outcome("chaos/polygon; chaos/game attractors=@polygon " + settings, 1)
                                .report()
                                .fault()
                                .stream())
                .hasSize(faults);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sphere; a:sun; b:sun azimuth=90; scene objects=@sphere@a@b | first Sun
        sphere; range to=90; camera yaw=@range; scene objects=@sphere@camera | first Camera
        sphere; sky; scene objects=@sphere@sky; chaos/polygon; instance objects=@scene points=@polygon | Sky is left out
        growth/grow; fill-volume; growth skeleton=@grow sites=@fill-volume | all open at once
        """)
    void whatANodeCannotHonourGetsAWarning(String nodes, String words) throws IOException {
        assertThat(graphs.message(nodes)).contains(words);
    }
}
