package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Scene;
import frond.api.value.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelsIT {
    private static final Path BROUGHT = Path.of("src/test/resources/brought");

    @TempDir
    Path folder;

    private Scene scene(String name) {
        Scratch scratch = new Scratch(BROUGHT.toAbsolutePath());
        return (Scene) scratch.outcome(BROUGHT.resolve(name), 2).values().get(0);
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

    @Test
    void woodFarFromTheOriginHasTheTrianglesThatItHasThere() throws IOException {
        for (String node : List.of("tubes", "t2")) {
            assertThat(Scratch.outputs(BROUGHT.resolve("far-tubes.frond"), node)
                            .at("/0/facts/triangles")
                            .asInt())
                    .isEqualTo(10_299);
        }
    }

    @Test
    void aLeafHasOneTintHoweverManyCopiesThereAre() throws IOException {
        for (String name : List.of("tint-2.frond", "tint-200.frond")) {
            // #44702a times #606060
            assertThat(new Color(new Scratch(folder)
                            .picture(BROUGHT.resolve(name), "8x8")
                            .getRGB(4, 4)))
                    .hasToString("#1a2a10");
        }
    }

    @Test
    void aStalkWithoutATextureLeavesADistantCrownGreen() throws IOException {
        List<Image> images = new ArrayList<>();
        for (String name : List.of("leaf.obj", "blade.obj")) {
            Path file = BROUGHT.resolve("sheet-fringe/" + name).toAbsolutePath();
            images.add(new Scratch(folder)
                    .value(Mesh.class, "formats/mesh-file file=" + file)
                    .material()
                    .surface()
                    .image(Surface.Layer.COLOR)
                    .orElseThrow());
        }
        // The mean colour is the coarsest mipmap.
        assertThat(images.get(0)
                        .meanColor()
                        .linear()
                        .minus(images.get(1).meanColor().linear())
                        .length())
                .isLessThan(0.01);
    }
}
