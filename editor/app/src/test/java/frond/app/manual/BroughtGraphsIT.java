package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BroughtGraphsIT {
    private static final Path BROUGHT = Path.of("src/test/resources/brought");

    @TempDir
    Path folder;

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
