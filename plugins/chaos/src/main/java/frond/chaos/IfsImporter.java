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
        // As many empty lines as come before the entry, so that a row has the number of its line in the file.
        List<NumberRow> rows =
                NumberRow.all("", text.substring(0, entry.start(3)).replaceAll("[^\\n]+", "") + entry.group(3));
        Map<String, Object> ifs = Map.of("maps", lines(rows, entry.group(2) == null ? Ifs.FLAT_ROW : Ifs.SOLID_ROW));
        return new Blueprint(
                Map.of(
                        "ifs",
                        new Blueprint.Item("chaos/ifs", ifs),
                        "glow",
                        new Blueprint.Item("core/glow", Map.of("points", Blueprint.wire("ifs")))),
                "glow");
    }

    /** A map may run over several lines, or a line hold several maps, but none starts in the middle of a line that spills. */
    private static List<String> lines(List<NumberRow> rows, int length) {
        List<String> lines = new ArrayList<>();
        List<String> map = new ArrayList<>();
        NumberRow first = new NumberRow("", 0, List.of());
        for (NumberRow row : rows) {
            first = map.isEmpty() ? row : first;
            if (!map.isEmpty() && map.size() + row.numbers().size() > length) {
                break;
            }
            for (double number : row.numbers()) {
                map.add(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
                if (map.size() == length) {
                    lines.add(String.join(" ", map));
                    map.clear();
                }
            }
        }
        if (!map.isEmpty()) {
            throw first.error("A row of this entry is " + length + " numbers, but this one has "
                    + first.numbers().size() + ".");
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
