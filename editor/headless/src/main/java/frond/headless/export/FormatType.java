package frond.headless.export;

import frond.api.NodeException;
import frond.api.io.Exporter;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.TimeLimit;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An export format, before its options are chosen. */
public record FormatType(Declaration declaration) {
    /** All formats by extension: first the built-in image and film formats, then the plugins' exporters. */
    public static Map<String, FormatType> all(Catalog catalog) {
        Map<String, FormatType> all = new LinkedHashMap<>();
        Stream<Declaration> own =
                Stream.of(Png.class, Pfm.class, Mp4.class, Gif.class).map(Declaration::of);
        Stream.concat(own, catalog.exporters().values().stream())
                .map(FormatType::new)
                .forEach(type -> all.putIfAbsent(type.extension(), type));
        return all;
    }

    /** Whether one file holds the whole timeline. */
    public boolean isFilm() {
        return declaration.info().holdsTimeline();
    }

    /** The format that a file's extension selects. */
    static FormatType of(Path file, Catalog catalog) {
        Map<String, FormatType> all = all(catalog);
        String extension = FileNames.extension(file);
        FormatType type = all.get(extension);
        if (type == null) {
            String known =
                    Words.either(all.keySet().stream().map(other -> "." + other).toList());
            throw new BadInputException(
                            "Frond cannot write " + Words.quote("." + extension) + " files. It writes " + known + ".")
                    .in(file);
        }
        return type;
    }

    public String extension() {
        return declaration.info().id();
    }

    /** Creates the exporter, with the options in {@code settings}. */
    Exporter create(ExportSettings settings) {
        List<String> names = declaration.inputs().stream().map(InputPort::name).toList();
        for (String name : settings.options().keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException(
                        "." + extension() + " has no option " + Words.quote(name) + "." + Words.suggest(name, names));
            }
        }
        List<Object> values = declaration.inputs().stream()
                .map(port -> option(port, settings.options()))
                .toList();
        try {
            return (Exporter) TimeLimit.USUAL.await("starting", () -> declaration.create(values));
        } catch (BadInputException e) {
            throw e.getCause() instanceof NodeException plain
                    ? new BadInputException(plain.getMessage(), e).in("option " + plain.port())
                    : e.in(settings.file());
        }
    }

    private static Object option(InputPort port, Map<String, String> options) {
        String typed = options.get(port.name());
        try {
            return port.read(typed == null ? port.initial().orElseThrow() : port.parse(typed));
        } catch (BadInputException e) {
            throw e.in("option " + port.name());
        }
    }
}
