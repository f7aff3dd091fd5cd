package frond.core.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.SpatialIndex;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodSpot;
import frond.api.image.Surface;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import frond.headless.Frond;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandEditsTest {
    private static final String TRUNK = "t:growth/trunk height=10 crookedness=0 flare=0;";
    private static final String LIMBS = TRUNK
            + "b:growth/branches skeleton=@t count=4 from=0 to=1 variation=0 crookedness=0 light=0 profile=[[0,1]] angle=90 tipAngle=90;";
    private static final String THIRD_LIMB = "[{\"at\":[0,7.5,0],\"limb\":\"0/2\",\"along\":0.2}]";

    @TempDir
    Path folder;

    private Skeleton wood(String nodes) throws IOException {
        return new CoreGraphs(folder).value(Skeleton.class, nodes);
    }

    private static Vec3 tip(Skeleton wood, int branch) {
        return wood.position(wood.end(branch) - 1);
    }

    @Test
    void aPlaceOfAnOlderFileIsTiedAsItOpensAndThenFollowsItsLimb() throws IOException {
        Skeleton before = wood(LIMBS + "transform geometry=@b");
        Vec3 place = before.position(before.start(3)).mix(tip(before, 3), 0.2);
        CoreGraphs graphs = new CoreGraphs(folder);
        try (Frond frond = graphs.frond(1)) {
            OpenGraph graph = frond.open(graphs.graph(LIMBS
                            + "cut:cut-limb skeleton=@b places=[[%s,%s,%s]]".formatted(place.x(), place.y(), place.z()))
                    .toString());
            Skeleton after = graph.with("b.count=7").with("t.height=20").value("cut", Skeleton.class);
            assertThat(IntStream.range(1, 8).mapToObj(limb -> Math.round(after.length(limb))))
                    .containsExactly(10L, 10L, 2L, 10L, 10L, 10L, 10L);
        }
    }

    @Test
    void aLimbKeepsItsNumberWhenAnEarlierOneIsCutAway() throws IOException {
        Skeleton cut = wood(LIMBS + "first:cut-limb skeleton=@b whole=true places=" + THIRD_LIMB.replace("0/2", "0/0")
                + "; cut-limb skeleton=@first places=" + THIRD_LIMB);
        assertThat(tip(cut, 2).y()).isCloseTo(7.5, within(1e-4));
        assertThat(cut.length(2)).isCloseTo(1, within(1e-4));
    }

    @Test
    void aCutWhoseLimbIsGoneSaysSoAndSparesTheTrunk() throws IOException {
        String nodes = LIMBS.replace("count=4", "count=2") + "cut-limb skeleton=@b places=" + THIRD_LIMB;
        assertThat(new CoreGraphs(folder).message(nodes)).contains("is gone", "is kept");
        assertThat(wood(nodes).length(0)).isCloseTo(10, within(1e-4));
    }

    @Test
    void aCutOnAGrowingTreeStaysAtItsHeight() throws IOException {
        Skeleton young = wood("growth/years years=8");
        WoodPlace place = WoodPlace.tiedTo(new WoodSpot(young, 0, 2.5));
        Skeleton older = wood("growth/years years=16");
        assertThat(older.length(0)).isGreaterThan(1.3 * young.length(0));
        assertThat(place.onItsLimb(older).orElseThrow().vertex().position().y())
                .isCloseTo(place.position().y(), within(0.02));
    }

    @Test
    void aDrawnLimbMovesWithItsFootAndBearsOthers() throws IOException {
        String drawn =
                "d:growth/draw-limbs skeleton=@t limbs=[{\"foot\":{\"at\":[0,1,0],\"limb\":\"0\",\"along\":0.5},\"points\":[[4,0,0]],\"number\":7},"
                        + "{\"foot\":{\"at\":[0,0,0],\"limb\":\"0/-7\",\"along\":0.25},\"points\":[[0,0,2]],\"number\":8}]";
        Skeleton wood = wood(TRUNK + drawn);
        assertThat(tip(wood, 1).minus(new Vec3(4, 5, 0)).length()).isLessThan(1e-4);
        assertThat(tip(wood, 2).minus(new Vec3(1, 5, 2)).length()).isLessThan(1e-4);
        assertThat(List.of(wood.parent(2), wood.level(2))).containsExactly(1, 2);
        assertThat(wood(TRUNK + drawn + "; growth/branches skeleton=@d count=3").branchCount())
                .isEqualTo(6);
        assertThat(wood(TRUNK + drawn + "; growth/years start=@d years=2")
                        .bounds()
                        .max()
                        .x())
                .isGreaterThan(3.9);
    }

    @Test
    void aJoinedStemIsGraftedOnlyWhereItStartsOnWood() throws IOException {
        Skeleton wood = wood(
                TRUNK
                        + "up:transform geometry=@t move=[0,4,0] turn=[0,0,90]; far:transform geometry=@t move=[5,0,0]; join-skeletons skeletons=@t@up@far@t");
        assertThat(IntStream.range(0, 4).map(wood::parent))
                .containsExactly(Skeleton.ROOT, 0, Skeleton.ROOT, Skeleton.ROOT);
        assertThat(wood.level(1)).isEqualTo(1);
        assertThat(wood.age(wood.start(1))).isCloseTo(4, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 28, 90})
    void moreSegmentsGiveTheSameWood(int segments) throws IOException {
        String tree =
                "t:growth/trunk crookedness=0.5 leaders=2 bends=14 segments=N; growth/branches skeleton=@t crookedness=0.6 bends=7 segments=N";
        Skeleton coarse = wood(tree.replace("N", "14"));
        Skeleton fine = wood(tree.replace("N", String.valueOf(segments)));
        assertThat(fine.branchCount()).isEqualTo(coarse.branchCount());
        assertThat(fine.segmentCount()).isGreaterThan(coarse.segmentCount());
        assertThat(IntStream.range(0, 2)
                        .mapToDouble(
                                stem -> tip(fine, stem).minus(tip(coarse, stem)).length())
                        .max()
                        .orElseThrow())
                .isLessThan(1e-4);
        assertThat(IntStream.range(0, fine.branchCount())
                        .mapToDouble(
                                limb -> tip(fine, limb).minus(tip(coarse, limb)).length() / coarse.length(limb))
                        .max()
                        .orElseThrow())
                .isLessThan(0.15);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20, 60, 90})
    void leafletsLieInTheirFrondsPlaneAtAnyTilt(int tilt) throws IOException {
        String flat = " arrangement=alternate variation=0 frondLevel=0";
        String frond = TRUNK + "m:transform geometry=@t turn=[" + tilt
                + ",0,0]; b:growth/branches skeleton=@m crookedness=0 light=0" + flat
                + "; c:growth/branches skeleton=@b crookedness=0 light=0" + flat;
        Points sites =
                new CoreGraphs(folder).value(Points.class, frond + "; leaf-sites skeleton=@c droop=0 facing=1" + flat);
        Vec3 normal = Rotation.about(Vec3.X, tilt).apply(Vec3.Z);
        assertThat(IntStream.range(0, sites.count())
                        .mapToDouble(site ->
                                Math.abs(sites.rotation(site).apply(Vec3.Z).dot(normal)))
                        .min()
                        .orElseThrow())
                .isGreaterThan(0.999);
    }

    @Test
    void clippedLinesKeepEveryPieceWithinTheShape() throws IOException {
        Skeleton lines = wood(
                "d:draw script=[\"line(3,0)\",\"line(3,0.6)\",\"line(-3,0.6)\"]; f:field formula=hypot(x,y)<1; filter geometry=@d keep=@f clipLines=true");
        assertThat(lines.branchCount()).isEqualTo(2);
        assertThat(lines.length(0)).isCloseTo(1, within(1e-4));
        assertThat(lines.length(1)).isCloseTo(1.6, within(1e-4));
    }

    private Mesh tubes(String cut, String options, int output) throws IOException {
        return (Mesh) new CoreGraphs(folder)
                .outcome(
                        "t:growth/trunk height=10 radius=1 tip=1 crookedness=0 flare=0; c:cut-limb skeleton=@t " + cut
                                + "; tubes skeleton=@c sides=16 endDetail=3 " + options,
                        1)
                .values()
                .get(output);
    }

    @Test
    void aSawnEndIsFlatWithRingsAndABreakHasSplinters() throws IOException {
        assertThat(tubes("places=[[0,5,0]]", "", 0).bounds().max().y()).isCloseTo(5, within(1e-3));
        Mesh face = tubes("places=[[0,5,0]]", "", 1);
        assertThat(face.bounds().size().x()).isCloseTo(1.8, within(0.05));
        assertThat(face.material().surface().images()).containsKey(Surface.Layer.COLOR);
        Mesh broken = tubes("places=[[0,5,0]] splinters=3", "", 0);
        assertThat(broken.bounds().max().y()).isBetween(6.5, 8.0);
        assertThat(new SpatialIndex(broken, new PlainContext()).isClosed()).isTrue();
    }

    @Test
    void aThickTipIsADomeAndATwistTurnsTheRidges() throws IOException {
        // Half way up, a cone is half as wide as its base, and a dome 87%.
        SpatialIndex round = new SpatialIndex(tubes("", "", 0), new PlainContext());
        assertThat(round.contains(new Vec3(0.75, 10.3, 0))).isTrue();
        Mesh straight = tubes("", "ridges=0.5", 0);
        Mesh twisted = tubes("", "ridges=0.5 twist=9", 0);
        int top = IntStream.range(0, straight.vertexCount())
                .filter(vertex -> Math.abs(straight.position(vertex).y() - 10) < 1e-3)
                .findFirst()
                .orElseThrow();
        assertThat(twisted.position(top)
                        .minus(Rotation.about(Vec3.Y, 90).apply(straight.position(top)))
                        .length())
                .isLessThan(1e-3);
    }

    @Test
    void aCutStaysOnItsLimbWhenAnotherNodeAddsSiblings() throws IOException {
        String two = TRUNK
                + "a:growth/branches skeleton=@t count=N length=0.1; b:growth/branches skeleton=@a parentLevels=2 count=3 length=0.9 variation=0 profile=[[0,1]]; cut-limb skeleton=@b places="
                + THIRD_LIMB.replace("0/2", "0/10002");
        for (String count : List.of("2", "8")) {
            Skeleton wood = wood(two.replace("N", count));
            assertThat(IntStream.range(0, wood.branchCount())
                            .filter(limb -> wood.parent(limb) == 0 && wood.length(limb) > 1.5)
                            .mapToObj(limb -> Math.round(wood.length(limb))))
                    .containsExactly(9L, 9L, 2L);
        }
    }

    @Test
    void aPlaceOnALimbThatWasDrawnOnAGrownTreeDoesNotDependOnItsSegments() throws IOException {
        String drawn =
                "y:growth/years years=8; growth/draw-limbs skeleton=@y limbs=[{\"foot\":[0,0.3,0],\"points\":[[4,0,0]]}] segments=";
        Skeleton coarse = wood(drawn + 4);
        WoodPlace place = WoodPlace.tiedTo(new WoodSpot(coarse, coarse.branchCount() - 1, 3));
        assertThat(place.onItsLimb(wood(drawn + 40))
                        .orElseThrow()
                        .vertex()
                        .position()
                        .minus(place.position())
                        .length())
                .isLessThan(1e-3);
    }

    @Test
    void aWireIntoAnOlderGroupsSegmentsStillGivesItsBends() throws IOException {
        Path file = Files.writeString(folder.resolve("old.frond"), """
{"format": 1, "output": "g", "nodes": {"n": {"type": "core/number", "inputs": {"value": 30}}, "g": {"type": "group", "inputs": {"segments": {"from": "n"}},
"exposedInputs": [{"name": "segments", "to": [{"node": "t", "port": "segments"}]}], "exposedOutputs": [{"name": "wood", "from": "t"}], "nodes": {"t": {"type": "growth/trunk"}}}}}""");
        assertThat(((Skeleton) new CoreGraphs(folder).outcome(file, 1).values().get(0)).bounds())
                .isEqualTo(wood("growth/trunk segments=30").bounds());
    }

    @Test
    void aLimbStaysOnAStemWhoseTopIsClipped() throws IOException {
        Skeleton tree = wood(
                TRUNK
                        + "b:growth/branches skeleton=@t; f:field formula=height<0.7; filter geometry=@b keep=@f clipLines=true");
        assertThat(tree.branchCount()).isGreaterThan(2);
        assertThat(tree.parent(1)).isZero();
        Skeleton whole = wood(TRUNK + "b:growth/branches skeleton=@t");
        assertThat(tree.position(tree.joint(1))).isEqualTo(whole.position(whole.joint(1)));
    }
}
