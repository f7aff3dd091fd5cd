package frond.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.Registry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The examples that differ only in their values: one graph, filled in from each row of a table. */
final class Presets {
    private Presets() {}

    static void register(Registry registry) {
        String graph = resource("preset.frond");
        List<List<String>> table = resource("presets.tsv")
                .lines()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<String> columns = table.get(0);
        for (List<String> row : table.subList(1, table.size())) {
            String filled = Pattern.compile("\\$(\\w+)")
                    .matcher(graph)
                    .replaceAll(
                            column -> row.get(columns.indexOf(column.group(1))).replace(" ", "\", \""));
            String title = row.get(0);
            String doc = row.get(columns.indexOf("doc"));
            registry.example(title.toLowerCase(Locale.ROOT).replace(' ', '-'), title, doc, filled);
        }
    }

    private static String resource(String name) {
        try (InputStream stream = requireNonNull(Presets.class.getResourceAsStream("/" + name))) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
