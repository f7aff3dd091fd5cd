package frond.core.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.core.CoreGraphs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurfacesTest {
    @TempDir
    Path folder;

    private CoreGraphs graphs() {
        return new CoreGraphs(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"furrowed", "braided", "plated", "papery", "ringed", "smooth"})
    void barkDiffersNoMoreAcrossItsEdgesThanWithin(String pattern) throws IOException {
        Image bark = graphs().value(Material.class, "bark pixels=256 pattern=" + pattern)
                .surface()
                .image(Surface.Layer.COLOR)
                .orElseThrow();
        for (IntBinaryOperator green : List.<IntBinaryOperator>of(
                (a, b) -> bark.texel(a, b) >> 8 & 0xff, (a, b) -> bark.texel(b, a) >> 8 & 0xff)) {
            int[] steps = IntStream.range(0, 256)
                    .map(line -> IntStream.range(0, 256)
                            .map(along ->
                                    Math.abs(green.applyAsInt(line, along) - green.applyAsInt((line + 1) % 256, along)))
                            .sum())
                    .toArray();
            assertThat(steps[255])
                    .isLessThanOrEqualTo(Arrays.stream(steps, 0, 255).max().orElseThrow());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"oval", "lobed", "lanceolate", "triangular", "palmate", "needles"})
    void aLeafFaceIsCutOutAndItsCardHasItsLength(String outline) throws IOException {
        Mesh card = graphs().value(
                        Mesh.class,
                        "leaf-face pixels=64 outline=" + outline + "; card material=@leaf-face length=2 fold=0 curl=0");
        Image image = card.material().surface().image(Surface.Layer.COLOR).orElseThrow();

        assertThat(image.coverage()).isBetween(0.15, 0.8);
        assertThat(image.texel(0, 0) >>> 24).as("the alpha of a corner").isZero();
        assertThat(card.bounds().size().y()).isCloseTo(2, within(1e-6));
        assertThat(card.bounds().size().x()).isCloseTo(2.0 * image.width() / image.height(), within(1e-6));
    }
}
