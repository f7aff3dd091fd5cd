package frond.app.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.file.OpenedDocument;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.engine.plan.Planner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of Frond's own parsers, on good text with a few seeded slips in it: a result or a plain message. */
class MutationIT {
    private static final List<String> PIECES = List.of(
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "\"",
            ",",
            ":",
            ";",
            "=",
            "->",
            "<",
            ">",
            "-",
            ".",
            "e",
            "0",
            "9",
            "@",
            "#",
            "\\",
            "/",
            "^",
            "*",
            "!",
            "\n",
            "\r\n",
            " ",
            "\t",
            "é",
            "\0",
            "\uFEFF",
            "1e999",
            "99999999999",
            "null",
            "true");

    private static final String GRAMMAR = """
            angle: 25
            generations: 3
            #define r 1.4
            #ignore: +-
            axiom: !(1)F(2)A(1,2)[+B]
            A(x, y) : x < 3 && y > 0 -> F(x*r)[&(30)A(x+1, y)]/(137.5){.f.+f.}B
            F(l) < B > F -> '(0.5)F(sin(l))%F
            B -> ~L$B : 0.4
            B -> ^|B : 0.6
            """;
    private static final String FRACTINT = """
            Bush { ; a comment
              Angle 16
              Axiom ++++F@.5c12X
              F=FF-[-F+F+F]+[+F@IQ2-F-F]
              X=\\20D!/30M<2G|>1X
            }
            """;
    private static final String IFS = """
            leaf { ; a comment
              .5 0 0 .5 0 0 .3
              .5 -.2 .2 .5 1 0 .3
              .5 0 0 .5 0 1 .4 }
            cloud (3D) {
              .5 0 0 0 .5 0 0 0 .5 0 1 0 1 }
            """;

    private static final String FLAME = """
            <flames><flame name="a" size="64 48" center="0 0.1" scale="20" zoom="0.5" rotate="10" supersample="2" filter="0.5">
              <symmetry kind="-2"/>
              <xform weight="1" color="0" symmetry="0.5" linear="0.5" julian="0.5" julian_power="3" coefs=".6 .3 -.3 .6 .4 .1" chaos="1 2"/>
              <xform weight="2" color="1" opacity="0.8" spherical="1" coefs="1 0 0 1 0 .5" post="1 0 0 1 .2 0"/>
              <finalxform color="0" color_speed="0" eyefish="1" coefs="1 0 0 1 0 0"/>
              <color index="9" rgb="255 14.5 0"/><palette count="2" format="RGB">00FF00 0000FF</palette>
              <edit><edit/></edit>
            </flame></flames>
            """;

    @TempDir
    Path folder;

    private static String mutated(String text, Random random) {
        StringBuilder result = new StringBuilder(text);
        for (int slips = 1 + random.nextInt(3); slips > 0 && !result.isEmpty(); slips--) {
            int from = random.nextInt(result.length());
            int to = Math.min(result.length(), from + 1 + random.nextInt(random.nextBoolean() ? 2 : 20));
            String piece = PIECES.get(random.nextInt(PIECES.size()));
            switch (random.nextInt(4)) {
                case 0 -> result.delete(from, to);
                case 1 -> result.insert(from, piece);
                case 2 -> result.replace(from, to, piece);
                default -> result.insert(random.nextInt(result.length()), result.substring(from, to));
            }
        }
        return result.toString();
    }

    private void survive(String name, String good, int rounds, UnaryOperator<String> wrapped) throws IOException {
        Catalog catalog = Built.INSTALLATION.catalog();
        GraphFiles files = new GraphFiles(catalog);
        Random random = new Random(name.hashCode());
        int opened = 0;
        try (Trial trial = new Trial()) {
            for (int round = 0; round < rounds * Built.EFFORT; round++) {
                String text = round == 0 ? good : mutated(good, random);
                Path file = Files.writeString(folder.resolve(name), wrapped.apply(text));
                try {
                    OpenedDocument document =
                            files.open(file, files.entries(file).stream().findFirst());
                    boolean drawn = trial.survive(new Planner(catalog, folder), document.document(), text);
                    assertThat(drawn || round > 0).as("The good text works").isTrue();
                    String saved = files.text(document, folder);
                    assertThat(files.text(document.withDocument(GraphReader.read(saved.getBytes(UTF_8))), folder))
                            .as("%s", text)
                            .isEqualTo(saved);
                    opened++;
                } catch (BadInputException e) {
                    assertThat(round).as("%s", e.getMessage()).isPositive();
                    Trial.requirePlain(e, text);
                }
            }
        }
        assertThat(opened).as("Those that got past the reader").isGreaterThan(rounds / 20);
    }

    @Test
    void graphs() throws IOException {
        survive("a.frond", """
                {"format": 1, "output": "glow", "duration": 2, "camera": {"center": [0, 0], "height": 2},
                 "layout": {"nodes": {"glow": [9, 9]}, "frames": [{"title": "A", "position": [0, 0], "size": [50, 50]}]},
                 "nodes": {
                  "n": {"type": "core/range", "inputs": {"from": 3, "to": 4, "count": 2}, "bypass": false},
                  "g": {"type": "group", "inputs": {"count": {"from": "n", "value": 5}},
                    "exposedInputs": [{"name": "count", "to": [{"node": "p", "port": "count"}]}],
                    "exposedOutputs": [{"name": "points", "from": "p"}],
                    "nodes": {"p": {"type": "chaos/polygon", "version": 1}}},
                  "j": {"type": "core/join-points", "inputs": {"points": [{"from": "g", "port": "points"}]}},
                  "glow": {"type": "core/glow", "inputs": {"points": {"from": "j"}, "palette": [[0, "#f00"], [1, "#00f"]]}}}}
                """, 1500, text -> text);
    }

    @Test
    void grammars() throws IOException {
        survive("a.lsys", GRAMMAR, 600, text -> text);
    }

    @Test
    void formulas() throws IOException {
        survive("b.frond", "if(a >= 2 && !0, clamp(-a^2 % 3, 0, 1.5e1), atan2(rand(1, 2), pi) / 4)", 600, text ->
                """
                {"format": 1, "nodes": {"f": {"type": "core/formula", "inputs": {"variables.a": 3, "formula": %s}},
                 "s": {"type": "core/sun", "inputs": {"azimuth": {"from": "f"}}}}}""".formatted(Json.NODES.textNode(text)));
    }

    @Test
    void fieldFormulas() throws IOException {
        survive(
                "c.frond",
                "if(height > 0.5 && ny >= 0, rand() * color_r, clamp(x^2 % 3, 0, 1e-1)) + index / 9",
                300,
                text -> """
  {"format": 1, "output": "d", "nodes": {"f": {"type": "core/field", "inputs": {"formula": %s}}, "b": {"type": "core/box"},
   "d": {"type": "core/displace", "inputs": {"geometry": {"from": "b"}, "outward": {"from": "f"}}}}}""".formatted(Json.NODES.textNode(text)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            core/draw      | radians for i from 1 to 9 { if i > 2 { line(i, sin(i)) } else { store a = 1; point(i, 0, 1) } }
            chaos/attractor | let x' = sin(2 * y) - 0.5 * x; let y' = cos(90 * x) + 0.1; let color = rand()
            """)
    void scripts(String type, String script) throws IOException {
        survive("e.frond", script, 200, text -> """
                {"format": 1, "nodes": {"s": {"type": "%s", "inputs": {"script": %s}}}}""".formatted(type, Json.NODES.textNode(text)));
    }

    @Test
    void variations() throws IOException {
        survive("f.frond", """
                variation ripple: Waves.
                parameter count = 6 from 1 to 20 absent 2: How many.
                parameter mirrored = true
                if mirrored { addTimes(-0.1) } addPolar(amount * (r + sin(count * theta)) / 2, theta)
                """, 200, text -> """
                {"format": 1, "output": "f", "nodes": {"v": {"type": "flames/typed-variation", "inputs": {"text": %s}},
                  "t": {"type": "flames/transform", "inputs": {"variations": [{"from": "v"}]}},
                  "f": {"type": "flames/flame", "inputs": {"transforms": [{"from": "t"}]}}}}""".formatted(Json.NODES.textNode(text)));
    }

    @Test
    void keysRepeatsCardsAndHandEdits() throws IOException {
        survive("g.frond", """
                {"format": 1, "output": "r", "nodes": {
                  "k": {"type": "core/keys", "inputs": {"keys": [[0, 2], [2, 4, "hold"]], "ease": "linear"}},
                  "t": {"type": "growth/trunk", "inputs": {"height": {"from": "k"}},
                    "card": {"folded": true, "pinned": ["radius"], "inputs": {"seed": true}, "reroutes": {"height from k": [[1, 2]]}}},
                  "d": {"type": "growth/draw-limbs", "inputs": {"skeleton": {"from": "t"},
                    "limbs": [{"foot": {"at": [0, 1, 0], "limb": "0", "along": 0.3}, "points": [[1, 1, 0]], "number": 1}]}},
                  "r": {"type": "repeat", "inputs": {"steps": 2, "wood": {"from": "d"}},
                    "exposedInputs": [{"name": "wood", "to": [{"node": "m", "port": "geometry"}]}],
                    "exposedOutputs": [{"name": "wood", "from": "m"}], "nodes": {"m": {"type": "core/transform"}}}}}
                """, 600, text -> text);
    }

    @Test
    void tables() throws IOException {
        survive(
                "d.frond",
                "Fern\n;a;b;c;d;e;f;p\n\"stem 1\";0;0;0;0,16;0;0;1%\nleaf;0,85;0,04;-0,04;17/20;0;1,6;85% # the rest\n",
                400,
                text -> """
  {"format": 1, "nodes": {"i": {"type": "chaos/ifs", "inputs": {"maps": %s}}}}""".formatted(Json.NODES.textNode(text)));
    }

    @Test
    void fractintLSystems() throws IOException {
        survive("a.l", FRACTINT, 300, text -> text);
    }

    @Test
    void flames() throws IOException {
        survive("a.flame", FLAME, 400, text -> text);
    }

    @Test
    void fractintIfs() throws IOException {
        survive("a.ifs", IFS, 300, text -> text);
    }

    /** A byte-order mark, CRLF, accents and an upper-case extension, in locales with other cases and decimal marks. */
    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void filesAsPeopleSaveThemGiveTheSameResult(String locale) throws IOException {
        Map<String, String> texts = Map.of(
                "lsys",
                GRAMMAR,
                "l",
                FRACTINT,
                "ifs",
                IFS,
                "flame",
                FLAME,
                "frond",
                Files.readString(Built.graph("chaos")));
        Path accented = Files.createDirectory(folder.resolve("Işık öğe"));
        Locale before = Locale.getDefault();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            String clean = imported(Files.writeString(folder.resolve("clean." + text.getKey()), text.getValue()));
            Path saved = accented.resolve("Fougère." + text.getKey().toUpperCase(Locale.ROOT));
            Files.writeString(saved, "\uFEFF" + text.getValue().replace("\n", "\r\n"));
            Locale.setDefault(Locale.forLanguageTag(locale));
            try {
                assertThat(imported(saved)).isEqualTo(clean);
            } finally {
                Locale.setDefault(before);
            }
        }
    }

    /** The graph that a file becomes, and the facts of its nodes. */
    private String imported(Path file) throws IOException {
        Path graph = folder.resolve("imported.frond");
        Stream<String> entry =
                Built.call("import", file, "--list").out().lines().limit(1).map(name -> "--entry=" + name);
        assertThat(Built.call(Stream.concat(Stream.of("import", file, "-o", graph), entry)
                        .toArray()))
                .isEqualTo(new Built.Result(0, "", ""));
        return Files.readString(graph)
                + Built.call("inspect", graph, "--json").out().replaceAll("\"ms\": [\\d.]+", "");
    }
}
