package frond.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.NodeException;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads Fractint's {@code .ifs} files: entries {@code name { rows }} and {@code name (3D) { rows }}. */
final class IfsImporter implements Importer {
    private static final Pattern ENTRY =
            Pattern.compile("(?<![^\\s}\\uFEFF])([^\\s{}(\\uFEFF]++)\\s*+(\\(3[dD]\\))?\\s*+\\{(?=([^{}]*+)(\\})?)");

    @Override
    public String extension() {
        return "ifs";
    }

    @Override
    public List<String> entries(Path file) throws IOException {
        return ENTRY.matcher(withoutComments(file))
                .results()
                .map(entry -> entry.group(1))
                .distinct()
                .toList();
    }

    @Override
    public Blueprint read(Path file, Optional<String> name) throws IOException {
        String text = withoutComments(file);
        MatchResult entry = ENTRY.matcher(text)
                .results()
                .filter(found -> name.equals(Optional.of(found.group(1))))
                .findFirst()
                .orElseThrow(() -> new NodeException("It holds no entry of the form name { rows }."));

        if (entry.group(4) == null) {
            throw new NodeException("The entry \"" + entry.group(1) + "\" is never closed with }.");
        }
        int firstLine = (int) text.substring(0, entry.start(3)).lines().count();
        List<Line> rows = new ArrayList<>();
        entry.group(3)
                .lines()
                .forEach(line -> rows.add(new Line("", firstLine + rows.size(), Lines.cells(line), false)));
        Map<String, Object> ifs =
                Map.of("maps", lines(rows, (entry.group(2) == null ? MapTable.FLAT : MapTable.SOLID).length()));
        return new Blueprint(
                Map.of(
                        "ifs",
                        new Blueprint.Item("chaos/ifs", 2, ifs),
                        "glow",
                        new Blueprint.Item("core/glow", 2, Map.of("points", Blueprint.wire("ifs")))),
                "glow");
    }

    /** A map may run over several lines, or a line hold several maps, but none starts in the middle of a line that spills. */
    private static List<String> lines(List<Line> rows, int length) {
        List<String> lines = new ArrayList<>();
        List<String> map = new ArrayList<>();
        Line first = new Line("", 0, List.of(), false);
        for (Line row : rows) {
            first = map.isEmpty() ? row : first;
            if (!map.isEmpty() && map.size() + row.cells().size() > length) {
                break;
            }
            for (int column = 0; column < row.cells().size(); column++) {
                double number = row.numberAt(column).value();
                map.add(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
                if (map.size() == length) {
                    lines.add(String.join(" ", map));
                    map.clear();
                }
            }
        }
        if (!map.isEmpty()) {
            throw first.error("A row of this entry is " + length + " numbers, but this one has "
                    + first.cells().size() + ".");
        }
        return lines;
    }

    /** Bytes that are not UTF-8, as old comments have them, become a replacement character and no error. */
    private static String withoutComments(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .map(line -> line.replaceFirst("(?s);.*", ""))
                .collect(Collectors.joining("\n"));
    }
}
