package frond.lsystem;

import frond.api.NodeException;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
import frond.lsystem.grammar.GrammarParser;
import frond.lsystem.grammar.Header;
import frond.lsystem.grammar.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a {@code .lsys} file: header lines that set ports, and rules. */
final class LsysImporter implements Importer {
    private static final String NUMBER = "[-+]?(?:\\d+[.,]?\\d*|[.,]\\d+)";

    @Override
    public String extension() {
        return "lsys";
    }

    @Override
    public Blueprint read(Path file, Optional<String> entry) throws IOException {
        Map<String, Object> derive = new HashMap<>();
        Map<String, Object> turtle = new HashMap<>(Map.of("word", Blueprint.wire("derive"), "step", 1));
        String text = Files.readString(file);
        List<String> rules =
                new ArrayList<>(Text.withoutByteOrderMark(text).lines().toList());
        StringBuilder symbols = new StringBuilder();
        Text axiom = null;
        List<Text> ruleLines = new ArrayList<>();
        for (Text line : Text.lines("", text)) {
            List<Header> headers = Header.in(line);
            if (headers.isEmpty()) {
                ruleLines.add(line);
                continue;
            }

            rules.set(
                    line.line() - 1,
                    Text.withoutByteOrderMark(rules.get(line.line() - 1)).substring(0, line.start())
                            + rules.get(line.line() - 1).substring(line.end()));
            for (Header header : headers) {
                Text value = header.value();
                switch (header.name()) {
                    case AXIOM -> axiom = value;
                    case SYMBOLS -> symbols.append(value);
                    case DRAWING -> turtle.put("drawing", value.toString().replaceAll("[ ,]", ""));
                    case ANGLE -> turtle.put("angle", numbers(value, 1)[0]);
                    case GENERATIONS -> derive.put("generations", numbers(value, 1)[0]);
                    case TROPISM -> {
                        double[] tropism = numbers(value, 4);
                        turtle.put("tropism", List.of(tropism[0], tropism[1], tropism[2]));
                        turtle.put("susceptibility", tropism[3]);
                    }
                }
            }
        }
        if (axiom == null) {
            throw new NodeException("It has no axiom. Add a line such as \"axiom: F\".");
        }
        // Header lines are left blank in the rules, so that an error there has the number of the file's line.
        GrammarParser.parse(axiom, ruleLines, Map.of());
        derive.put("axiom", axiom.toString());
        List<Text> listed = ruleLines.stream()
                .flatMap(line -> GrammarParser.listed(line).stream())
                .toList();
        // Rules that share a line get one each. Otherwise the text stays as it was written, with its comments.
        derive.put(
                "rules",
                listed.equals(ruleLines)
                        ? String.join("\n", rules).stripTrailing()
                        : listed.stream().map(Text::toString).collect(Collectors.joining("\n")));
        // A page that lists its symbols says in prose that they draw, unless F or G is among them.
        String letters = symbols.toString().replaceAll("\\P{Lu}", "");
        if (!letters.isEmpty() && !letters.matches(".*[FG].*")) {
            turtle.putIfAbsent("drawing", letters);
        }
        return new Blueprint(
                Map.of(
                        "derive",
                        new Blueprint.Item("lsystem/derive", derive),
                        "turtle",
                        new Blueprint.Item("lsystem/turtle", turtle)),
                "turtle");
    }

    private static double[] numbers(Text value, int count) {
        String[] words =
                value.toString().replaceAll("(?i)[°º]|deg(rees)?", "").strip().split(",?\\s+", -1);
        if (words.length != count || !Arrays.stream(words).allMatch(word -> word.matches(NUMBER))) {
            throw value.error(
                    "Expected " + (count == 1 ? "a number" : count + " numbers") + ", but found \"" + value + "\".");
        }
        return Arrays.stream(words)
                .mapToDouble(word -> Double.parseDouble(word.replace(',', '.')))
                .toArray();
    }
}
