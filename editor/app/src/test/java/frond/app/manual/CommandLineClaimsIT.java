package frond.app.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.Built;
import frond.headless.install.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual says of the commands, their options and the file format. */
class CommandLineClaimsIT {
    private Scratch scratch;

    @BeforeEach
    void makeAFolder(@TempDir Path folder) {
        scratch = new Scratch(folder);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(scratch.folder().resolve("typed.frond"), text.replace('\'', '"'));
    }

    private JsonNode saved(Path graph, Object... options) throws IOException {
        Path saved = scratch.folder().resolve("saved.frond");
        Scratch.run(Stream.of("import", graph, "-o", saved), options);
        return Scratch.JSON.readTree(saved.toFile());
    }

    /** The block of JSON on the page of the file format that starts with this text. */
    private static String printed(String start) throws IOException {
        Matcher block = Pattern.compile("(?s)```json\\s*(" + Pattern.quote(start) + ".*?)```")
                .matcher(Files.readString(Built.ROOT.resolve("docs/file-format.md")));
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        sky | floor | false | false
        leaf | outline | needles | "needles"
        fill-volume | center | 0 1 0 | [0,1,0]
        sphere | color | #6fcf8f | "#6fcf8f"
        leaf | colors | #000000 #808080 #ffffff | [[0,"#000000"],[0.5,"#808080"],[1,"#ffffff"]]
        """)
    void setTakesEachKindOfValueAndTheFileHoldsItAsTheFormatSays(String node, String port, String typed, String held)
            throws IOException {
        assertThat(saved(scratch.graph(node), "--set", node + "." + port + "=" + typed)
                        .at("/nodes/" + node + "/inputs/" + port))
                .hasToString(held);
    }

    @Test
    void timeGivesSecondsAndTheirShareOfTheDurationWhichIsSixIfAbsent() throws IOException {
        assertThat(Scratch.outputs(scratch.graph("time"), "time", "--time", 1.5).findValuesAsText("value"))
                .containsExactly("1.5", "0.25");
        assertThat(Scratch.outputs(scratch.graph("time", "{'duration': 2}"), "time", "--time", 1.5)
                        .findValuesAsText("value"))
                .containsExactly("1.5", "0.75");
    }

    @ParameterizedTest
    @CsvSource({
        "growth/trunk, branches segments bounds",
        "sphere, vertices triangles bounds",
        "fill-volume, count bounds",
        "sphere; scene objects=@sphere, triangles instances bounds",
        "lsystem/derive axiom=F rules=F->FFFFFFFFFF generations=5, modules text",
        "lsystem/derive axiom=FA rules=F->FFFFFFFFFF generations=5, modules start"
    })
    void eachKindHasItsFacts(String nodes, String facts) throws IOException {
        assertThat(scratch.facts(nodes).fieldNames()).toIterable().contains(facts.split(" ", -1));
    }

    @Test
    void aListOfGeometryHasTheSumsOfItsCountsAndTheBoxAroundItAll() throws IOException {
        JsonNode facts = scratch.facts("range from=1 to=3 count=3; sphere sides=4 radius=@range");
        assertThat(facts.get("items").asInt()).isEqualTo(3);
        assertThat(facts.get("triangles").asInt()).isEqualTo(3 * 8);
        assertThat(Scratch.numbers(facts.get("bounds").toString())).containsExactly(-3, -3, -3, 3, 3, 3);
    }

    @Test
    void inJsonAFailedNodeHasAnErrorAndNoOutputsAndAnotherItsWarnings() throws IOException {
        Built.Result result = Built.call("inspect", scratch.graph("fill-volume count=0; sphere sides=1"), "--json");
        JsonNode nodes = Scratch.JSON.readTree(result.out()).get("nodes");

        assertThat(result.status()).isEqualTo(1);
        assertThat(nodes.at("/0/warnings/0").asText()).contains("count is 0");
        assertThat(nodes.at("/1/error").toString()).contains("lowest value");
        assertThat(nodes.at("/1/outputs")).isEmpty();
    }

    @Test
    void onlyVerboseAddsAStackTrace() throws IOException {
        Path graph = scratch.graph("formula formula=(");
        assertThat(Built.call("inspect", graph).err()).hasLineCount(1);
        assertThat(Built.call("inspect", graph, "--verbose").err()).contains("\tat ");
    }

    @Test
    void renderWarnsOnStderrAndStillSucceeds() throws IOException {
        Path graph = scratch.graph("fill-volume count=0; sphere; scene objects=@fill-volume@sphere");
        Built.Result result =
                Scratch.run(Stream.of("render", graph, "-o", scratch.folder().resolve("a.ply")));
        assertThat(result.err()).contains("count is 0");
        assertThat(result.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"render, old.ply, ply", "import, old.frond, {"})
    void anExistingOutputIsReplaced(String command, String name, String start) throws IOException {
        Path old = Files.writeString(scratch.folder().resolve(name), "old");
        Scratch.run(Stream.of(command, scratch.graph("sphere"), "-o", old));
        assertThat(Files.readAllBytes(old)).startsWith(start.getBytes(UTF_8));
    }

    @Test
    void oneTypeIsDescribedWithItsDefaultsRangesAndDocs() throws IOException {
        assertThat(Built.call("nodes", "core/sun").out())
                .contains("`elevation`", "from 0 to 90", "above the horizon")
                .doesNotContain("core/sky");
        JsonNode elevation = Scratch.JSON
                .readTree(Built.call("nodes", "core/sun", "--json").out())
                .at("/nodes/0/inputs/1");
        assertThat(Stream.of("port", "default", "min", "max", "doc")
                        .map(field -> elevation.path(field).asText()))
                .containsExactly("elevation", "48", "0", "90", "Its height above the horizon.");
    }

    @Test
    void anIfsFileListsItsEntriesAndOpensOneWithAGlow() throws IOException {
        Path file = Files.writeString(
                scratch.folder().resolve("two.ifs"),
                "A {\n.5 0 0 .5 0 0 1\n}\nB {\n.5 0 0 .5 0 0 .5\n.5 0 0 .5 2 2 .5\n}\n");
        assertThat(Built.call("import", file, "--list").out().lines()).containsExactly("A", "B");
        assertThat(Built.call("inspect", file, "--entry", "B").out()).contains("maps 2", "core/glow");
    }

    @Test
    void aBuiltInPluginCanBeDisabledButNotRemoved() {
        Path home = scratch.folder().resolve("home");
        Installation installation = Built.installation(home);
        assertThat(Built.call(installation, "plugins", "remove", "chaos").status())
                .isEqualTo(1);
        assertThat(Built.call(installation, "plugins", "disable", "chaos").status())
                .isZero();
        assertThat(Built.call(Built.installation(home), "nodes").out())
                .contains("core/glow")
                .doesNotContain("chaos/game");
    }

    @Test
    void theWholeGraphOnThePageOfTheFileFormatPlaysThreeAttractors() throws IOException {
        assertThat(Scratch.outputs(file(printed("{")), "game")
                        .at("/0/facts/attractors")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void theGroupOnThePageOfTheFileFormatGrowsAPlantForEachSeed() throws IOException {
        Path graph = file("{'format': 1, 'nodes': {'seeds': {'type': 'core/seeds', 'inputs': {'count': 2}}, "
                + printed("\"tree\"") + "}}");
        assertThat(Scratch.outputs(graph, "tree").at("/0/facts/items").asInt()).isEqualTo(2);
    }

    @Test
    void aValueTypedIntoAGroupsInputIsStoredInItsTarget() throws IOException {
        JsonNode group = saved(file("""
                {'format': 1, 'nodes': {'g': {'type': 'group', 'nodes': {'ball': {'type': 'core/sphere'}},
                  'exposedInputs': [{'name': 'size', 'to': [{'node': 'ball', 'port': 'radius'}]}],
                  'exposedOutputs': [{'name': 'mesh', 'from': 'ball'}]}}}"""), "--set", "g.size=7").at("/nodes/g");
        assertThat(group.at("/nodes/ball/inputs/radius").asInt()).isEqualTo(7);
        assertThat(group.at("/inputs/size").isMissingNode()).isTrue();
    }

    @Test
    void withNoOutputANodeThatFeedsNoOtherIsShown() throws IOException {
        Path graph = file("""
                {'format': 1, 'nodes': {'a': {'type': 'core/sphere'}, 'z': {'type': 'core/sphere'},
                  'm': {'type': 'core/merge', 'inputs': {'first': {'from': 'a'}, 'second': {'from': 'z'}}}}}""");
        assertThat(scratch.export(graph, "shown.ply"))
                .hasSameBinaryContentAs(scratch.export(graph, "merged.ply", "--node", "m"));
    }

    @Test
    void anIdWithASlashIsRefused() throws IOException {
        Built.Result result = Built.call("inspect", file("{'format': 1, 'nodes': {'a/b': {'type': 'core/sun'}}}"));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("slash");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2*(3+1),0,sqrt(4)", "[2*(3+1), 0, 2]", "(8 0 2)", "(7+1) 0 (4/2)"})
    void eachPartOfAVectorMayBeAFormula(String typed) throws IOException {
        assertThat(saved(scratch.graph("box"), "--set", "box.size=" + typed).at("/nodes/box/inputs/size"))
                .hasToString("[8,0,2]");
    }

    @Test
    void aTextThatIsNoGraphIsCalledSo() throws IOException {
        assertThat(Built.call("inspect", file("shopping list")).err()).contains("not a Frond graph");
    }

    @Test
    void theRulesOfHoudinisTablesOpen() throws IOException {
        Path grammar =
                Files.writeString(scratch.folder().resolve("a.lsys"), "Premise\tFA\nRule 1\tA= F[&A]\ngenerations: 2");
        assertThat(Scratch.outputs(grammar, "derive").at("/0/facts/text").asText())
                .isEqualTo("FF[&F[&A]]");
    }

    @Test
    void anImportKeepsTheTime() throws IOException {
        assertThat(Scratch.outputs(
                                Files.writeString(
                                        scratch.folder().resolve("later.frond"),
                                        saved(scratch.graph("time"), "--time", 2)
                                                .toString()),
                                "time")
                        .at("/0/facts/value")
                        .asDouble())
                .isEqualTo(2);
    }
}
