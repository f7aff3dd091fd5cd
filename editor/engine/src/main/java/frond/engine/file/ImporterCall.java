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
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one plugin's importer on one file. Every failure is a {@link BadInputException}. */
record ImporterCall(Importer importer, Path file) {
    /** How many entries of a pasted collection are tried before an importer counts as the wrong one. */
    private static final int MOST_TRIED = 8;

    ImporterCall {
        long most =
                Runtime.getRuntime().maxMemory() / Math.max(1, TimeLimit.USUAL.await("reading", importer::heapPerByte));
        if (file.toFile().length() > most) {
            throw new BadInputException("It passes the limit of " + (most >> 20)
                    + " MB that can be imported with this much memory. Split the file, or give Frond more with "
                    + Words.moreMemory() + ".");
        }
    }

    List<String> entries() {
        return TimeLimit.USUAL.await("reading", () -> List.copyOf(importer.entries(file)));
    }

    OpenedDocument read(Optional<String> entry) {
        return opened(entry, () -> importer.read(file, entry));
    }

    private OpenedDocument readPasted(Optional<String> entry) {
        return opened(entry, () -> importer.readPasted(file, entry));
    }

    private OpenedDocument opened(Optional<String> entry, Callable<Blueprint> reading) {
        return TimeLimit.USUAL.await("reading", () -> {
            Blueprint blueprint = reading.call();
            return new OpenedDocument(
                    Blueprints.document(blueprint),
                    entry.orElse(FileNames.baseName(file)),
                    FileNames.folder(file),
                    Optional.empty(),
                    List.copyOf(blueprint.warnings()));
        });
    }

    /** The entries of a pasted text, by the first importer that can read one of them. */
    static List<String> entriesOfText(String text, Catalog catalog) {
        return byFirstImporter(text, catalog, call -> {
            List<String> entries = call.entries();
            for (int tried = 1; ; tried++) {
                try {
                    call.readPasted(entries.stream().skip(tried - 1).findFirst());
                    return entries;
                } catch (BadInputException e) {
                    if (tried >= Math.min(MOST_TRIED, entries.size())) {
                        throw e;
                    }
                }
            }
        });
    }

    /** A pasted text, or one entry of it, by the first importer that takes it. */
    static OpenedDocument ofText(String text, Optional<String> entry, Catalog catalog) {
        return byFirstImporter(text, catalog, call -> call.readPasted(choose(call.entries(), entry)));
    }

    private static <T> T byFirstImporter(String text, Catalog catalog, Function<ImporterCall, T> work) {
        String nearest = "";
        for (Map.Entry<String, Importer> importer : catalog.importers().entrySet()) {
            try {
                Path file = Files.createTempFile("frond-pasted", "." + importer.getKey());
                try {
                    return work.apply(new ImporterCall(importer.getValue(), Files.write(file, text.getBytes(UTF_8))));
                } finally {
                    Files.delete(file);
                }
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

    /** The entry that the user means, by its name or by its number from 1. A collection of one needs no choice. */
    static Optional<String> choose(List<String> entries, Optional<String> wanted) {
        if (wanted.isEmpty()) {
            if (entries.size() > 1) {
                throw new BadInputException("It holds " + entries.size()
                        + " entries. Choose one with --entry, by its number or by its name, such as "
                        + Words.quote(entries.get(0)) + "; frond import --list shows them all.");
            }
            return entries.stream().findFirst();
        }
        String name = wanted.get();
        boolean number = name.matches("\\d{1,9}") && !entries.isEmpty();
        return Optional.of(Stream.of(
                        entries.stream().filter(name::equals),
                        entries.stream().filter(name::equalsIgnoreCase),
                        IntStream.range(0, entries.size())
                                .filter(index -> number && index + 1 == Integer.parseInt(name))
                                .mapToObj(entries::get))
                .flatMap(matches -> matches)
                .findFirst()
                .orElseThrow(() -> new BadInputException("It has no entry " + Words.quote(name) + "."
                        + (number
                                ? " Its entries are numbered from 1 to " + entries.size() + "."
                                : Words.suggest(name, entries)))));
    }
}
