package frond.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Past a limit, the real program with a heap of 1 GB says which, says what to lower, and leaves the old file. */
@Timeout(120)
class LimitsIT {
    private static final String DOUBLING =
            "'derive': {'type': 'lsystem/derive', 'inputs': {'axiom': '%s', 'rules': '%s', 'generations': %d}},"
                    + " 'last': {'type': 'lsystem/turtle', 'inputs': {'word': {'from': 'derive'}}}";
    private static final String MAPPED = "'seeds': {'type': 'core/seeds', 'inputs': {'count': %d}},"
            + " 'last': {'type': '%s', 'inputs': {'seed': {'from': 'seeds'}}}";

    @TempDir
    Path folder;

    /** A first node, and then nodes that each take the one before wherever {@code link} has a question mark. */
    private static String chain(String first, int length, String link) {
        return IntStream.rangeClosed(1, length)
                .mapToObj(at -> "'" + (at == length ? "last" : "n" + at) + "': "
                        + link.replace("?", "{'from': 'n" + (at - 1) + "'}"))
                .collect(Collectors.joining(", ", "'n0': " + first + ", ", ""));
    }

    /** Groups within groups, each mapped over a thousand sizes. */
    private static String nested(int depth) {
        return depth == 0
                ? "'last': {'type': 'core/sphere', 'inputs': {'sides': 4}}"
                : """
                'sizes': {'type': 'core/range', 'inputs': {'from': 1, 'to': 2, 'count': 1000}},
                'group': {'type': 'group', 'inputs': {'size': {'from': 'sizes'}}, 'nodes': {%s},
                  'exposedInputs': [{'name': 'size', 'to': [{'node': 'last', 'port': '%s'}]}], 'exposedOutputs': [{'name': 'out', 'from': 'last'}]},
                'all': {'type': 'core/scene', 'inputs': {'objects': {'from': 'group'}}},
                'last': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'all'}}}""".formatted(nested(depth - 1), depth == 1 ? "radius" : "scale");
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> cases() {
        String merge = "{'type': 'core/merge', 'inputs': {'first': ?, 'second': ?}}";
        return Stream.of(
                        Map.entry(
                                "200 million modules. The most generations that fit are 27",
                                DOUBLING.formatted("F", "F -> FF", 40)),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower generations",
                                DOUBLING.formatted("F(1)", "F(x) : x > 0 -> F(x)F(x)", 60)),
                        Map.entry(
                                "20 million segments. Lower derive.generations",
                                DOUBLING.formatted("F", "F -> FF", 25)),
                        Map.entry(
                                "50 million triangles in a mesh. Lower detail",
                                "'last': {'type': 'core/ground', 'inputs': {'detail': 3000}}"),
                        Map.entry(
                                "10 million points. Lower count",
                                "'last': {'type': 'core/fill-volume', 'inputs': {'count': 10000001}}"),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower density, segments, depth or seeds.count",
                                MAPPED.formatted(10_000, "growth/grow")),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower count or seeds.count",
                                MAPPED.formatted(1_000_000, "core/fill-volume")),
                        Map.entry(
                                "10 million instances. Lower sites.count",
                                "'sites': {'type': 'core/fill-volume', 'inputs': {'count': 4000}}, "
                                        + chain(
                                                "{'type': 'core/sphere'}",
                                                2,
                                                "{'type': 'core/instance', 'inputs': {'objects': ?, 'points': {'from': 'sites'}}}")),
                        Map.entry(
                                "10000 streams in a list. Lower seeds.count",
                                MAPPED.formatted(100_000, "flames/random")),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower pixels or seeds.count",
                                MAPPED.formatted(100_000, "core/bark")),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower n0.count",
                                chain(
                                                        "{'type': 'core/range', 'inputs': {'count': 1000000}}",
                                                        60,
                                                        "{'type': 'core/formula', 'inputs': {'variables.a': ?}}")
                                                .replace("'last'", "'sizes'")
                                        + ", 'last': {'type': 'core/sphere', 'inputs': {'radius': {'from': 'sizes'}}}"),
                        Map.entry(
                                "1,000 in a flame",
                                "'turns': {'type': 'flames/symmetry', 'inputs': {'turns': 100}}, 'last': {'type': 'flames/flame', 'inputs': {'transforms': ["
                                        + String.join(",", Collections.nCopies(11, "{'from': 'turns'}")) + "]}}"),
                        Map.entry(
                                "200 fields in a row",
                                chain(
                                                        "{'type': 'core/field'}",
                                                        250,
                                                        "{'type': 'core/field', 'inputs': {'formula': 'a', 'variables.a': ?}}")
                                                .replace("'last'", "'field'")
                                        + ", 'box': {'type': 'core/box'}, 'last': {'type': 'core/displace', 'inputs': {'geometry': {'from': 'box'}, 'outward': {'from': 'field'}}}"),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower pixels",
                                chain(
                                        "{'type': 'core/box'}",
                                        1,
                                        "{'type': 'core/bake', 'inputs': {'object': ?, 'pixels': 8192}}")),
                        Map.entry(
                                "budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower pixels or n0.detail",
                                chain(
                                        "{'type': 'core/box', 'inputs': {'detail': 400}}",
                                        1,
                                        "{'type': 'core/lod', 'inputs': {'object': ?}}")),
                        Map.entry(
                                "20,000 trees",
                                chain(
                                        "{'type': 'core/fill-volume', 'inputs': {'count': 20001}}",
                                        1,
                                        "{'type': 'growth/years', 'inputs': {'start': ?}}")),
                        Map.entry(
                                "billion rounds",
                                "'last': {'type': 'core/draw', 'inputs': {'script': 'for i from 1 to 1e15 { let a = i }'}}"),
                        Map.entry(
                                "budget of 563 MB",
                                "'last': {'type': 'core/draw', 'inputs': {'script': 'for i from 1 to 9e8 { line(i, 0) }'}}"),
                        Map.entry(
                                "budget of 563 MB",
                                chain(
                                        "{'type': 'growth/grow'}",
                                        1,
                                        "{'type': 'core/solid', 'inputs': {'geometry': ?, 'detail': 64, 'thickness': 0.01}}")),
                        Map.entry("limit of", """
 'box': {'type': 'core/box'},
 'last': {'type': 'repeat', 'inputs': {'steps': 60, 'all': {'from': 'box'}}, 'nodes': {'m': {'type': 'core/merge'}},
   'exposedInputs': [{'name': 'all', 'to': [{'node': 'm', 'port': 'first'}, {'node': 'm', 'port': 'second'}]}],
   'exposedOutputs': [{'name': 'all', 'from': 'm'}]}"""),
                        Map.entry("256 glows", chain("{'type': 'chaos/ifs'}", 40, merge)),
                        Map.entry("budget of 563 MB, which JAVA_OPTS=-Xmx2g raises. Lower group/", nested(3)),
                        Map.entry("10,000 nodes", chain("{'type': 'core/sphere'}", 10_000, merge)),
                        Map.entry("32 levels", "'last': {'type': 'group', 'nodes': {".repeat(33) + "}}".repeat(33)),
                        Map.entry(
                                "200 levels",
                                chain(
                                        "{'type': 'core/formula', 'inputs': {'formula': '" + "(".repeat(5000) + "'}}",
                                        1,
                                        "{'type': 'core/sun', 'inputs': {'azimuth': ?}}")),
                        Map.entry(
                                "highest value, 1000000",
                                chain(
                                        "{'type': 'chaos/ifs'}",
                                        1,
                                        "{'type': 'core/glow', 'inputs': {'points': ?, 'samples': 1000001}}")),
                        Map.entry("64 MB", " ".repeat(64 << 20)),
                        Map.entry(
                                "4 million names and values",
                                "'last': {'type': 'core/sun', 'note': [" + "[],".repeat(3_000_000) + "]}"))
                .map(entry -> org.junit.jupiter.params.provider.Arguments.of(
                        entry.getKey(), org.junit.jupiter.api.Named.of("its graph", entry.getValue())));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void itIsRefusedInOneLine(String words, String nodes) throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("a.frond"),
                ("{'format': 1, 'output': 'last', 'nodes': {" + nodes + "}}").replace('\'', '"'));
        Path old = Files.writeString(folder.resolve("old.png"), "old");

        Built.Result result = Built.launch(folder, List.of("-Xmx1g", "-XX:+UseG1GC"), "render", "a.frond", "-o", old);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).hasLineCount(1).contains(words);
        assertThat(old).hasContent("old");
    }
}
