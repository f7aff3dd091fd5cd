package frond.core.lod;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import frond.headless.check.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsOfDetailTest {
    private static final Path BROUGHT = Path.of("src/test/resources/lod");
    private static final String BUSH =
            "growth/grow depth=3 leafLevel=3; tubes skeleton=@grow; merge first=@tubes second=@grow.leaves name=bush; ";

    @TempDir
    Path folder;

    private CoreGraphs graphs() {
        return new CoreGraphs(folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 13, 64, 333, 1000})
    void noBudgetIsPassedAndTheResultIsTheSameOnAnyThreads(int budget) throws IOException {
        String nodes = BUSH + "lod object=@merge pixels=256 levels=1 triangles=" + budget;
        Scene scene = (Scene) graphs().outcome(nodes, 1).values().get(0);
        assertThat(scene.triangleCount()).isBetween(budget / 3L, (long) budget);
        assertThat(Fingerprint.of(graphs().outcome(nodes, 3).values().get(0))).isEqualTo(Fingerprint.of(scene));
    }

    @ParameterizedTest
    @CsvSource({"triangles=5, below the lowest value", "triangles=300 levels=6, so it has 3", "only=7, The last is 3"})
    void whatCannotBeDoneIsSaidPlainly(String inputs, String message) throws IOException {
        assertThat(graphs().message(BUSH + "lod object=@merge pixels=256 " + inputs))
                .contains(message);
    }

    @Test
    void aSolidWithNoLeavesIsOnlySimplifiedAndKeepsItsSize() throws IOException {
        Scene scene = graphs().value(Scene.class, "sphere sides=96; lod object=@sphere levels=1 triangles=500");
        assertThat(scene.parts()).hasSize(1);
        assertThat(scene.triangleCount()).isBetween(498L, 500L);
        assertThat(scene.bounds().size().length()).isCloseTo(Math.sqrt(12), within(0.06));
    }

    @Test
    void aBakedBallIsADiscOfItsColourWithItsNormals() throws IOException {
        Mesh card = graphs().value(Mesh.class, "sphere sides=64 color=#c04020; bake object=@sphere pixels=128");
        Image colors = card.material().surface().image(Surface.Layer.COLOR).orElseThrow();
        assertThat(card.triangleCount()).isEqualTo(2);
        assertThat(colors.coverage() * 128 * 128 / (126 * 126)).isCloseTo(Math.PI / 4, within(0.01));
        assertThat(colors.meanColor().red()).isCloseTo(0.753, within(0.015));
        Vec3 normal = Surface.normalOf(card.material()
                .surface()
                .image(Surface.Layer.NORMALS)
                .orElseThrow()
                .at(0.75, 0.25));
        assertThat(normal.minus(new Vec3(0.5, -0.5, Math.sqrt(0.5))).length()).isLessThan(0.12);
    }

    @Test
    void aStretchedThingIsBakedWhole() throws IOException {
        Mesh card = graphs().value(
                        Mesh.class,
                        "box; scene objects=@box; transform geometry=@scene stretch=[4,20,1]; bake object=@transform pixels=2048");
        Image image = card.material().surface().image(Surface.Layer.COLOR).orElseThrow();
        assertThat(IntStream.range(0, image.height())
                        .filter(row -> image.texel(9, row) < 0)
                        .count())
                .isGreaterThan(2040);
    }

    @Test
    void petalsStayWholeOrGoOntoCards() throws IOException {
        String plant =
                "sphere sides=96; blossom; scatter mesh=@sphere count=20; instance objects=@blossom points=@scatter; merge first=@sphere second=@instance; lod object=@merge pixels=256 levels=2 triangles=4000 only=";
        // Five petals of six triangles, and a heart of five.
        assertThat(graphs().value(Scene.class, plant + 0).parts())
                .filteredOn(part -> part.mesh().material().name().equals("blossom"))
                .extracting(part -> part.mesh().triangleCount())
                .containsExactly(20 * 35);
    }

    private Scene scene(String name) {
        CoreGraphs graphs = new CoreGraphs(BROUGHT.toAbsolutePath());
        return (Scene) graphs.outcome(BROUGHT.resolve(name), 2).values().get(0);
    }

    @Test
    void aFlatShadedTrunkKeepsItsHeight() {
        Scene trunk = scene("lod-flat-trunk.frond");
        assertThat(trunk.triangleCount()).isLessThanOrEqualTo(66);
        assertThat(List.of(trunk.bounds().min().y(), trunk.bounds().max().y())).containsExactly(0.0, 6.0);
    }

    @Test
    void aBillboardsCardsStandUprightAndCrossAtTheTrunk() {
        Mesh cards = scene("lod-low-leaf.frond").parts().get(0).mesh();
        assertThat(cards.triangleCount()).isEqualTo(8);
        for (int vertex = 0; vertex < cards.vertexCount(); vertex++) {
            assertThat(cards.normal(vertex).y()).isCloseTo(0, within(1e-6));
            assertThat(cards.normal(vertex).dot(cards.position(vertex)))
                    .as("distance from the trunk")
                    .isCloseTo(0, within(0.02));
        }
    }

    @Test
    void everyMeshOfEveryLevelHasAStoredAttribute() {
        assertThat(scene("lod-attr.frond").everyPart()).hasSizeGreaterThan(4).allSatisfy(part -> {
            Mesh mesh = part.mesh();
            Column.Numbers moss = (Column.Numbers) mesh.attributes().get("moss").orElseThrow();
            // The attribute is the height, and the tree is 6 m tall.
            assertThat(IntStream.range(0, mesh.vertexCount())
                            .mapToDouble(vertex -> Math.abs(
                                    moss.at(vertex) - mesh.position(vertex).y()))
                            .average()
                            .orElseThrow())
                    .isLessThan(1.2);
        });
    }
}
