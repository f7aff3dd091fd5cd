package frond.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.NodeException;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.TimeLimit;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one plugin's importer on one file. Every failure is a {@link BadInputException}. */
record ImporterCall(Importer importer, Path file) {
    /** A parser of text may hold this much for each character. */
    private static final int HEAP_PER_BYTE = 256;

    ImporterCall {
        long most = Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE;
        if (file.toFile().length() > most) {
            throw new BadInputException(
                    "It passes the limit of " + (most >> 20) + " MB that can be imported with this much memory.");
        }
    }

    List<String> entries() {
        return TimeLimit.USUAL.await("reading", () -> List.copyOf(importer.entries(file)));
    }

    OpenedDocument read(Optional<String> entry) {
        return TimeLimit.USUAL.await("reading", () -> {
            Blueprint blueprint = importer.read(file, entry);
            return new OpenedDocument(
                    Blueprints.document(blueprint),
                    entry.orElse(FileNames.baseName(file)),
                    FileNames.folder(file),
                    Optional.empty(),
                    List.copyOf(blueprint.warnings()));
        });
    }

    /** The first entry of a text, by the first importer that takes it. */
    static OpenedDocument ofText(String text, Catalog catalog) {
        String nearest = "";
        for (Map.Entry<String, Importer> importer : catalog.importers().entrySet()) {
            try {
                return ofText(text, importer.getKey(), importer.getValue());
            } catch (IOException e) {
                throw BadInputException.of("write in", Path.of(System.getProperty("java.io.tmpdir")), e);
            } catch (BadInputException e) {
                // An importer that got as far as a line has recognised the text.
                if (e.getCause() instanceof NodeException cause && cause.line() > 0) {
                    nearest = " As ." + importer.getKey() + ", " + e.getMessage();
                }
            }
        }
        throw new BadInputException("The clipboard holds neither nodes nor text that imports." + nearest);
    }

    private static OpenedDocument ofText(String text, String extension, Importer importer) throws IOException {
        Path file = Files.createTempFile("frond-pasted", "." + extension);
        try {
            ImporterCall one = new ImporterCall(importer, Files.write(file, text.getBytes(UTF_8)));
            return one.read(one.entries().stream().findFirst());
        } finally {
            Files.delete(file);
        }
    }

    /** The entry that the user means. A collection of one needs no choice. */
    static Optional<String> choose(List<String> entries, Optional<String> wanted) {
        if (wanted.isEmpty()) {
            if (entries.size() > 1) {
                throw new BadInputException("It holds " + entries.size() + " entries. Choose one with --entry, such as "
                        + Words.quote(entries.get(0)) + "; frond import --list shows them all.");
            }
            return entries.stream().findFirst();
        }
        String name = wanted.get();
        return Optional.of(Stream.concat(
                        entries.stream().filter(name::equals), entries.stream().filter(name::equalsIgnoreCase))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "It has no entry " + Words.quote(name) + "." + Words.suggest(name, entries))));
    }
}
