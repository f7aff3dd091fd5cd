package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.value.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the manual says of plots. The paper is A4, upright, with 180 mm between its margins. */
class PlotClaimsIT {
    private static final String FLAT = "{'camera': {'center': [0, 0], 'height': 8}}";

    @TempDir
    Path folder;

    private List<List<Vec3>> paths(Object graph, String... options) throws IOException {
        Object[] arguments = Stream.concat(Stream.of("orientation=portrait"), Stream.of(options))
                .flatMap(option -> Stream.of("--option", option))
                .toArray();
        return Pattern.compile(" d=\"M([^\"]*)")
                .matcher(Files.readString(new Scratch(folder).export(graph, "a.svg", arguments)))
                .results()
                .map(path -> Stream.of(path.group(1).split(" L", -1))
                        .map(Scratch::numbers)
                        .map(place -> new Vec3(place[0], place[1], 0))
                        .toList())
                .toList();
    }

    private static double ink(List<List<Vec3>> paths) {
        return paths.stream()
                .flatMapToDouble(path -> IntStream.range(1, path.size())
                        .mapToDouble(
                                end -> path.get(end).minus(path.get(end - 1)).length()))
                .sum();
    }

    private Path graph(String nodes, String fields) throws IOException {
        return new Scratch(folder).graph(nodes, fields);
    }

    @Test
    void aBallIsOneCircle() throws IOException {
        List<List<Vec3>> paths = paths(graph("sphere sides=64", FLAT));

        assertThat(paths).hasSize(1);
        assertThat(ink(paths)).isCloseTo(180 * Math.PI, withinPercentage(2));
    }

    /** Along its diagonal a cube is a hexagon, here 180 mm between its upright sides, and nine edges show. */
    @Test
    void aCubeShowsItsCreasesButNotThoseBehindIt() throws IOException {
        Path cube = graph(
                "box size=[1,1,1]",
                "{'camera': {'target': [0, 0.5, 0], 'distance': 200, 'fov': 1, 'yaw': 45, 'pitch': 35.264}}");

        assertThat(ink(paths(cube))).isCloseTo(9 * 180 / Math.sqrt(3), withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"-3, 90", "3, 180"})
    void aLineIsHiddenOnlyBehindAMesh(int depth, double seen) throws IOException {
        Path graph = graph(
                "lsystem/derive generations=0 axiom=X-FFFF; lsystem/turtle word=@derive angle=90; transform geometry=@turtle move=[-2,0,"
                        + depth + "]; sphere sides=64; scene objects=@transform@sphere",
                FLAT);

        assertThat(ink(paths(graph))).isCloseTo(90 * Math.PI + seen, withinPercentage(2));
    }

    @Test
    void hatchingAddsInkInTheShade() throws IOException {
        Path ball = graph("sphere sides=64", FLAT);

        assertThat(ink(paths(ball, "hatch=1"))).isGreaterThan(3 * ink(paths(ball)));
    }

    @Test
    void hatchingIsAsFarApartAsAskedWhateverTheMargin() throws IOException {
        double[] across = paths(graph("sphere sides=64", FLAT), "hatch=2", "margin=70").stream()
                .filter(path -> path.size() == 2
                        && path.get(1).minus(path.get(0)).x()
                                        * path.get(1).minus(path.get(0)).y()
                                < 0)
                .mapToDouble(path -> (path.get(0).x() + path.get(0).y()) / Math.sqrt(2))
                .map(place -> Math.round(10 * place) / 10.0)
                .sorted()
                .toArray();

        assertThat(IntStream.range(1, across.length)
                        .mapToDouble(line -> across[line] - across[line - 1])
                        .filter(gap -> gap > 0.3)
                        .average()
                        .orElseThrow())
                .isCloseTo(2, within(0.1));
    }

    @Test
    void thousandsOfStrokesWithinEachOtherAreOneLine() throws IOException {
        assertThat(paths(graph(
                        "lsystem/derive generations=8000 axiom=A(1) rules=A(x)->[F(x)]A(x+1); lsystem/turtle word=@derive",
                        FLAT)))
                .singleElement()
                .satisfies(path -> assertThat(path).hasSize(2));
    }

    @Test
    void aStreamIsAsManyDotsAsAskedWithTheirLeastSpacing() throws IOException {
        List<Vec3> dots = paths("example:fern", "dots=300", "spacing=2").stream()
                .map(path -> path.get(0))
                .toList();

        assertThat(dots)
                .hasSize(300)
                .allSatisfy(dot -> assertThat(dots)
                        .filteredOn(other -> other.minus(dot).length() < 2)
                        .hasSize(1));
    }

    @Test
    void strokesThatPartlyOverlapAreDrawnOnce() throws IOException {
        assertThat(ink(paths(graph(
                        "lsystem/derive generations=0 axiom=X-[F(3)]f(1)F(3); lsystem/turtle word=@derive angle=90",
                        FLAT))))
                .isCloseTo(180, within(0.01));
    }
}
