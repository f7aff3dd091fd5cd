package frond.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Skeleton;
import frond.api.scene.Scene;
import frond.api.scene.Sway;
import frond.core.CoreGraphs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which plant each element belongs to, and so how far it leans. */
class WindTest {
    private static final String TREE =
            "growth/trunk height=4 crookedness=0; limbs:growth/branches skeleton=@trunk to=1 tipAngle=0;";

    @TempDir
    Path folder;

    /** The height times the bend weight at the highest vertex of the last instance of each part. */
    private List<Double> leans(String nodes) throws IOException {
        return new CoreGraphs(folder)
                .value(Scene.class, nodes).parts().stream()
                        .map(part -> {
                            int top = IntStream.range(0, part.mesh().vertexCount())
                                    .boxed()
                                    .max(Comparator.comparingDouble(vertex ->
                                            part.mesh().position(vertex).y()))
                                    .orElseThrow();
                            Sway sway = Sway.of(part, part.instances().count() - 1, top);
                            return Math.rint(100 * sway.height() * sway.bend()) / 100;
                        })
                        .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"box size=[1,40,1]", "box size=[1,40,1] material=@material", "growth/trunk height=40"})
    void aTowerFarAwayLeavesAPlantItsLean(String tower) throws IOException {
        assertThat(leans("material bend=1; pole:box size=[0.05,4,0.05] material=@material; tower:" + tower
                                + "; transform geometry=@tower move=[100,0,0]; scene objects=@pole@transform")
                        .get(0))
                .isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"trunk", "tubes", "merge"})
    void aPlantOnAHillBendsAboutItsOwnFootAndByItsOwnSize(String moved) throws IOException {
        String plant =
                "growth/trunk height=4 crookedness=0; tubes skeleton=@trunk; sun; merge first=@tubes second=@sun;";
        String wood = moved.equals("trunk")
                ? "wood:tubes skeleton=@transform; scene objects=@wood"
                : "scene objects=@transform";
        assertThat(leans(plant + "transform geometry=@" + moved + " move=[3,50,0] scale=2;" + wood))
                .containsExactly(8.0);
    }

    @Test
    void aTallerPlantAtTheSameFootAndADisplacementLeaveAPlantItsLean() throws IOException {
        String plant = "growth/trunk height=4 crookedness=0; tall:growth/trunk height=40; pole:tubes skeleton=@tall;";
        assertThat(leans(plant + "tubes skeleton=@trunk; scene objects=@tubes@pole")
                        .get(0))
                .isEqualTo(4);
        assertThat(leans(plant
                        + "displace geometry=@trunk offset=[0,-20,0]; tubes skeleton=@displace; scene objects=@tubes"))
                .containsExactly(4.0);
    }

    @Test
    void fruitOnAnEarlierStageTakesTheHeightAndTheBendOfTheWholeWood() throws IOException {
        String nodes =
                TREE + "material bend=2; tubes skeleton=@limbs material=@material; flower-sites skeleton=@trunk; box;"
                        + "instance objects=@box points=@flower-sites; scene objects=@tubes@instance";
        double height = new CoreGraphs(folder)
                .value(Skeleton.class, TREE.replaceFirst(";$", ""))
                .bounds()
                .max()
                .y();

        assertThat(height).isGreaterThan(4.5);
        assertThat(leans(nodes).get(1)).isCloseTo(2 * 4 * 4 / height, within(0.01));
    }

    @Test
    void leavesOfAForestMoveWithTheirOwnTreeWhetherOrNotTheyAreMerged() throws IOException {
        String tree =
                "growth/trunk height=4 crookedness=0; tubes skeleton=@trunk; corners skeleton=@trunk; sphere radius=0.001 sides=SIDES;"
                        + "instance objects=@sphere points=@corners; merge first=@tubes second=@instance;"
                        + "chaos/point-list points=\"9\\t30\\t0\"; forest:instance objects=@merge points=@point-list size=3";
        assertThat(leans(tree.replace("SIDES", "64"))).containsExactly(12.0, 12.0);
        assertThat(leans(tree.replace("SIDES", "4") + "; lod object=@forest levels=1"))
                .hasSize(2)
                .allMatch(lean -> Math.abs(lean - 12) < 0.05);
    }

    @Test
    void whatIsScatteredOnStillGroundKeepsItsOwnSway() throws IOException {
        assertThat(
                        leans(
                                "ground height=9; transform geometry=@ground move=[0,5,0]; scatter mesh=@transform; growth/trunk height=4 crookedness=0;"
                                        + "tubes skeleton=@trunk; instance objects=@tubes points=@scatter; scene objects=@transform@instance"))
                .containsExactly(0.0, 4.0);
    }
}
