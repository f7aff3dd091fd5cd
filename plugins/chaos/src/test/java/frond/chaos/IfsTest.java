package frond.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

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
import org.junit.jupiter.params.provider.ValueSource;

class IfsTest {
    private final PlainContext context = new PlainContext();

    @TempDir
    Path folder;

    private PointStream ifs(String maps) {
        return new Ifs(new Seed(1), maps.replace('|', '\n'), List.of(), 1).evaluate(context);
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
    void weightsThatLookCumulativeGetAWarning() {
        new Ifs(new Seed(1), ".5 0 0 .5 0 0 0.2\n.5 0 0 .5 1 0 0.7\n.5 0 0 .5 0 1 1", List.of(), 1).evaluate(context);
        assertThat(context.warnings()).singleElement().asString().contains("cumulative");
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
                ".5 0 0 .5 0 @ has 5",
                ".5 0 0 .5 0 0 1|.5 0 0 .5 0 1 @ no weight",
                "[[.5, 0, 1], [0, .5, 2]] @ has 3",
                "a b c d e p|.5 0 0 .5 0 1 @ needs the columns a b c d e f",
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                // Areas of 0.5, 0.25 mirrored, and none.
                "1 0 0 .5 0 0|-.5 0 0 .5 1 0|0 0 0 .2 0 0 @ 0.6623 @ 0.3311",
                // Volumes of 0.125, 0.025 and 0.05.
                ".5 0 0 0 .5 0 0 0 .5 0 0 0|.5 0 0 0 .5 0 0 0 .1 1 0 0|.5 0 0 0 .5 0 0 0 .2 0 1 0 @ 0.625 @ 0.125",
                ".5 0 0 0 0 0|.2 0 0 0 1 0|0 0 0 .2 0 1 @ 0.3333 @ 0.3333"
            })
    void absentWeightsFollowTheDeterminantsAndLeaveNoMapOut(String maps, double first, double second) {
        Points points = new Take(ifs(maps), 100_000).evaluate(context);
        int[] counts = new int[3];
        IntStream.range(0, points.count()).forEach(point -> counts[points.variant(point)]++);
        assertThat(counts[0] / 1e5).isCloseTo(first, within(0.005));
        assertThat(counts[1] / 1e5).isCloseTo(second, within(0.005));
        assertThat(counts[2]).isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5 0 0 0.5 0 0|0.5 0 0 0.5 2 0|0.5 0 0 0.5 0 1",
                ".5 0 0 .5 0 0 1 ; 1st|.5 0 0 .5 2 0 1 ; 2nd map|.5 0 0 .5 0 1 1;3",
                "w\ta\tb\tc\td\te\tf\tp\tpart|f1\t0.5\t0\t0\t0.5\t0\t0\t0.4\tcorner|f2\t0.5\t0\t0\t0.5\t2\t0\t0.3\tright|f3\t0.5\t0\t0\t0.5\t0\t1\t0.3\ttop",
                "w a b c d e f p Portion generated|ƒ1 ½ 0 −0 1/2 0 0 40% Stem|ƒ2 ½ 0 0 1/2 2 0 30 % Level 2 leaflets|ƒ3 ½ 0 0 1/2 0 1 30% Top",
                "Weight;A;B;E;C;D;F|1;0,5;0;0;0;0,5;0|1;0,5;0;2;0;0,5;0|1;0,5;0;0;0;0,5;1",
                "a b c d e f w|.5 0 0 .5 0 0 1|.5 0 0 .5 2 0 1|.5 0 0 .5 0 1 1",
                "1 .5 0 0 .5 0 0 1|2 .5 0 0 .5 2 0 1|3 .5 0 0 .5 0 1 1",
                "1 .5 0 0 .5 0 0|2 .5 0 0 .5 2 0|3 .5 0 0 .5 0 1",
                "  set 1  set 2  set 3|a .5 .5 .5|b 0 0 0|c 0 0 0|d .5 .5 .5|e 0 2 0|f 0 0 1|probability .3 .3 .4",
                "set\t1\t2\t3|a\t.5\t.5\t.5|b\t0\t0\t0|c\t0\t0\t0|d\t.5\t.5\t.5|e\t0\t2\t0|f\t0\t0\t1",
                "double a[3] = {.5,.5,.5};|b = [0, 0, 0]|c = [0, 0, 0]|d = np.array([.5, .5, .5])|e = 0, 2, 0|f: 0 0 1",
                "float m[3][7] = {|{.5f,0,0,.5f,0,0,1}, // 1|{.5f,0,0,.5f,2,0,1},|{.5f,0,0,.5f,0,1,1}|};",
                "m = np.array([[.5, 0, 0, .5, 0, 0], [.5, 0, 0, .5, 2, 0],|[.5, 0, 0, .5, 0, 1]])",
                "[.5 0] [0 .5] [0 0] 1|[[.5, 0], [0, .5]], [2, 0], 1|(.5 0 0 .5) (0 1) 1",
                "f1: .5,0,0,.5,0,0,1|f2: .5,0,0,.5,2,0,1|f3: .5,0,0,.5,0,1,1",
                "triangle { ; 3 maps|.5 0 0 .5 0 0 1|.5 0 0 .5 2 0 1|.5 0 0 .5 0 1 1 }"
            })
    void aTableOfMapsIsReadAsItIsPasted(String maps) {
        // The fixed points of the three maps are (0, 0), (4, 0) and (0, 2).
        PointStream triangle = ifs(maps);
        assertThat(triangle.colors()).isEqualTo(3);
        assertThat(triangle.bounds().min().length()).isLessThan(0.02);
        assertThat(triangle.bounds().max().minus(new Vec3(4, 2, 0)).length()).isLessThan(0.2);
    }
}
