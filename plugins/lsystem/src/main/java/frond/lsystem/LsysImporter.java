package frond.lsystem;

import frond.api.NodeException;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
import frond.lsystem.grammar.ForeignFeatures;
import frond.lsystem.grammar.Grammar;
import frond.lsystem.grammar.GrammarParser;
import frond.lsystem.grammar.Header;
import frond.lsystem.grammar.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a {@code .lsys} file: header lines that set ports, and rules. */
final class LsysImporter implements Importer {
    @Override
    public String extension() {
        return "lsys";
    }

    @Override
    public Blueprint read(Path file, Optional<String> entry) throws IOException {
        return read(Text.read(file), false);
    }

    @Override
    public Blueprint readPasted(Path file, Optional<String> entry) throws IOException {
        return read(Text.read(file), true);
    }

    /** With {@code keepsErrors}, an error in the axiom or a rule is left for Derive to mark. */
    private static Blueprint read(String text, boolean keepsErrors) {
        List<Text> lines = Text.lines("", text);
        ForeignFeatures.refuse(lines);
        List<String> written = new ArrayList<>(text.lines().toList());
        Map<Header.Name, Header> headers = new EnumMap<>(Header.Name.class);
        StringBuilder symbols = new StringBuilder();
        List<Text> ruleLines = new ArrayList<>();
        for (Text line : lines) {
            List<Header> found = Header.in(line);
            if (found.isEmpty()) {
                ruleLines.add(line.readable());
                continue;
            }
            // Header lines are left blank in the rules, so that a message there has the number of the file's line.
            String whole = written.get(line.line() - 1);
            written.set(line.line() - 1, whole.substring(0, line.start()) + whole.substring(line.end()));
            for (Header header : found) {
                if (header.name() == Header.Name.SYMBOLS) {
                    symbols.append(header.value());
                } else {
                    headers.merge(header.name(), header, Header::repeatedBy);
                }
            }
        }
        Header axiom = headers.get(Header.Name.AXIOM);
        if (axiom == null) {
            throw noAxiom(ruleLines);
        }

        // A page that lists its symbols says in prose that they draw, unless F or G is among them.
        String letters = symbols.toString().replaceAll("\\P{Lu}", "");
        String guessed = letters.matches(".*[FG].*") || headers.containsKey(Header.Name.DRAWING) ? "" : letters;
        String rules = rules(ruleLines, written);
        Grammar grammar;
        try {
            grammar = GrammarParser.parse(axiom.value().readable(), ruleLines, Map.of());
        } catch (NodeException e) {
            if (!keepsErrors) {
                throw e;
            }
            return blueprint(headers, rules, guessed, GrammarParser.constants(ruleLines, Map.of()));
        }
        return blueprint(headers, rules, guessed, grammar.constants())
                .withWarnings(new ImportWarnings(grammar, headers).all(guessed));
    }

    private static NodeException noAxiom(List<Text> lines) {
        return lines.stream()
                .filter(line -> line.toString().toLowerCase(Locale.ROOT).contains("axiom"))
                .findFirst()
                .map(line -> line.error("The axiom needs a line of its own, such as \"axiom: F\"."))
                .orElseGet(
                        () -> new NodeException(
                                "It has no axiom. Add a line such as \"axiom: F\", or put \"axiom:\" before the line that holds it."));
    }

    /** Rules that share a line get one each. Otherwise the text stays as it was written, with its comments. */
    private static String rules(List<Text> ruleLines, List<String> written) {
        List<Text> listed = ruleLines.stream()
                .flatMap(line -> GrammarParser.listed(line).stream())
                .toList();
        return listed.equals(ruleLines)
                ? String.join("\n", written).stripTrailing()
                : listed.stream().map(Text::toString).collect(Collectors.joining("\n"));
    }

    private static Blueprint blueprint(
            Map<Header.Name, Header> headers, String rules, String guessed, Map<String, Double> constants) {
        Map<String, Object> derive = new HashMap<>(Map.of("rules", rules));
        Map<String, Object> turtle = new HashMap<>(Map.of("word", Blueprint.wire("derive"), "step", 1));
        if (!guessed.isEmpty()) {
            turtle.put("drawing", guessed);
        }
        for (Header header : headers.values()) {
            switch (header.name()) {
                case AXIOM -> derive.put("axiom", header.value().toString());
                case DRAWING ->
                    turtle.put("drawing", header.value().readable().toString().replaceAll("[ ,]", ""));
                case ANGLE -> turtle.put("angle", header.numbers(1, constants)[0]);
                case GENERATIONS -> derive.put("generations", header.numbers(1, constants)[0]);
                case TROPISM -> {
                    double[] tropism = header.numbers(4, constants);
                    turtle.put("tropism", List.of(tropism[0], tropism[1], tropism[2]));
                    turtle.put("susceptibility", tropism[3]);
                }
                case LENGTH_FACTOR -> {
                    double factor = header.numbers(1, constants)[0];
                    derive.put(
                            "rules", rules + "\ninterpretation:\n> -> \"(" + factor + ")\n< -> \"(1/" + factor + ")");
                }
                case SYMBOLS -> {}
            }
        }
        return new Blueprint(
                Map.of(
                        "derive",
                        new Blueprint.Item("lsystem/derive", derive),
                        "turtle",
                        new Blueprint.Item("lsystem/turtle", turtle)),
                "turtle");
    }
}
