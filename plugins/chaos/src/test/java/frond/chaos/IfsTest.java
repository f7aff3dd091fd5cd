package frond.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IfsTest {
    private final PlainContext context = new PlainContext();

    @TempDir
    Path folder;

    private PointStream ifs(String maps) {
        return new Ifs(new Seed(1), maps.replace('|', '\n')).evaluate(context);
    }

    private Object imported(String text, String entry) throws IOException {
        Path file = Files.write(folder.resolve("a.ifs"), text.getBytes(StandardCharsets.ISO_8859_1));
        return new IfsImporter()
                .read(file, Optional.of(entry))
                .nodes()
                .get("ifs")
                .inputs()
                .get("maps");
    }

    @Test
    void mapsAreChosenByWeightsThatNeedNotSumToOne() {
        Points points =
                new Take(ifs(".5 0 0 .5 0 0 6|.5 -.000000 0 .5 1 0 2|0,5 0 0 0,5 9 9 -1"), 40_000).evaluate(context);
        assertThat(IntStream.range(0, points.count())
                        .filter(point -> points.variant(point) == 0)
                        .count())
                .isBetween(29_600L, 30_400L);
        assertThat(points.variantCount()).isEqualTo(2);
        assertThat(context.warnings()).singleElement().asString().contains("line 3", "negative");
    }

    @Test
    void aSingleMapEndsAtItsFixedPoint() {
        // x = y/2 + 1 and y = x/4 + 3; and in 3D, x = y/2 + 1, y = z/2 + 2 and z = 3.
        assertThat(ifs("0 .5 .25 0 1 3 1")
                        .bounds()
                        .center()
                        .minus(new Vec3(20 / 7.0, 26 / 7.0, 0))
                        .length())
                .isLessThan(1e-9);
        assertThat(ifs("0 .5 0 0 0 .5 0 0 0 1 2 3 1").bounds().center()).isEqualTo(new Vec3(2.75, 3.5, 3));
    }

    @Test
    void oneMapMayExpandIfTheOthersMakeUpForIt() {
        assertThat(ifs("1.2 0 0 1.2 0 0 1|.2 0 0 .2 1 1 1").bounds().size().x()).isBetween(1.0, 100.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "1.1 0 0 1.1 1 0 1 @ escapes",
                ".5 0 0 .5 0 0 0 @ weights are 0",
                "; nothing @ no maps",
                ".5 0 0 .5 0 1 @ has 6",
                ".5 0 0 half 0 0 1 @ \"half\" is not a number"
            })
    void badMapsGetAPlainMessage(String maps, String words) {
        assertThatThrownBy(() -> ifs(maps)).isInstanceOf(NodeException.class).hasMessageContaining(words);
    }

    @Test
    void aFractintFileIsReadAsItIsWrittenAndABrokenEntrySpoilsNoOther() throws IOException {
        String text = """
                ; café {
                short {
                 .5 0 0 .5 0 0 1
                 .5 0 0 .5 1 1
                 .5 0 0 .5 0 1 1
                }
                open {
                flat{ .5 0 0 .50 ; }
                 1 2 1 }
                solid (3D) {
                1 2 3 4 5 6 7 8 9 10 11 12 13
                }
                """.replace("\n", "\r\n");
        assertThat(imported(text, "flat")).isEqualTo(List.of("0.5 0 0 0.5 1 2 1"));
        assertThat(imported(text, "solid")).isEqualTo(List.of("1 2 3 4 5 6 7 8 9 10 11 12 13"));
        assertThat(new IfsImporter().entries(folder.resolve("a.ifs")))
                .containsExactly("short", "open", "flat", "solid");
        assertThat(catchThrowableOfType(NodeException.class, () -> imported(text, "short"))
                        .line())
                .isEqualTo(4);
        assertThatThrownBy(() -> imported(text, "open")).hasMessageContaining("never closed");
    }

    @Test
    void aPointListIsReadAsPeopleTypeIt() {
        Points points = new PointList("1 2\n# a remark\n\n3,4,5\n-1,5 2\n[6, 7]").evaluate(context);
        assertThat(IntStream.range(0, points.count()).mapToObj(points::position))
                .containsExactly(new Vec3(1, 2, 0), new Vec3(3, 4, 5), new Vec3(-1.5, 2, 0), new Vec3(6, 7, 0));
    }
}
