package frond.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.io.Importer;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Example;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.layout.AutoLayout;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Planner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableSupplier;

/**
 * Opens and saves documents: graph files, examples, and whatever an importer takes. What it opens is upgraded and laid
 * out. Every failure is a {@link BadInputException} that names the file.
 */
public record GraphFiles(Catalog catalog) {
    public static final String EXTENSION = "frond";
    public static final String EXAMPLE = "example:";

    static final String COPIED_FROM = "copiedFrom";

    /** Opens a path, or {@code example:NAME}. */
    public OpenedDocument open(String source, Optional<String> entry) {
        return source.startsWith(EXAMPLE) ? example(source.substring(EXAMPLE.length())) : open(Path.of(source), entry);
    }

    public OpenedDocument open(Path file, Optional<String> entry) {
        OpenedDocument opened = read(file, entry);
        return opened.withDocument(new LimbTies(new Planner(catalog, opened.folder())).apply(opened.document()));
    }

    private OpenedDocument read(Path file, Optional<String> entry) {
        Importer importer = catalog.importers().get(FileNames.extension(file));
        return reading(file, () -> {
            if (importer != null) {
                GraphReader.checkSize(Files.size(file));
                ImporterCall source = new ImporterCall(importer, file);
                OpenedDocument imported = source.read(ImporterCall.choose(source.entries(), entry));
                return imported.withDocument(prepared(imported.document()));
            }
            ImporterCall.choose(List.of(), entry);
            if (FileNames.extension(file).equals(Pack.EXTENSION)) {
                return Pack.open(file, this);
            }
            if (FileNames.extension(file).equals(PngGraph.EXTENSION)) {
                return new OpenedDocument(
                        prepared(GraphReader.read(PngGraph.read(file))),
                        FileNames.baseName(file),
                        FileNames.folder(file),
                        Optional.empty());
            }
            GraphReader.checkSize(Files.size(file));
            byte[] bytes;
            try (InputStream stream = Files.newInputStream(file)) {
                bytes = stream.readNBytes(GraphReader.MOST_BYTES + 1);
            }
            Document document = prepared(readGraph(file, bytes));
            return new OpenedDocument(
                    document,
                    FileNames.baseName(file),
                    FileNames.folder(file),
                    Optional.of(OpenedDocument.Stored.of(file, bytes)),
                    Misspellings.in(document));
        });
    }

    public OpenedDocument example(String name) {
        Example example = catalog.examples().get(name);
        if (example == null) {
            throw new BadInputException("There is no example " + Words.quote(name) + "."
                    + Words.suggest(name, catalog.examples().keySet()));
        }
        try {
            return new OpenedDocument(
                    prepared(GraphReader.read(example.graph().get())),
                    name,
                    OpenedDocument.untitled().folder(),
                    Optional.empty());
        } catch (BadInputException e) {
            throw e.in(EXAMPLE + name);
        }
    }

    /** Some nodes as text for the clipboard: a graph file's, with the folder that its file inputs are relative to. */
    public String copied(Graph fragment, Path folder) {
        return GraphWriter.write(
                Document.EMPTY.withGraph(fragment).withExtra(COPIED_FROM, Optional.of(Literals.FILE.write(folder))));
    }

    /** The entries of a text from the clipboard that is a collection. */
    public List<String> pastedEntries(String text) {
        return isGraph(text) ? List.of() : ImporterCall.entriesOfText(text, catalog);
    }

    private static boolean isGraph(String text) {
        return text.stripLeading().startsWith("{");
    }

    /** The nodes in a text from the clipboard, for a graph in {@code folder}: a graph file's, or that of a file which some importer takes. */
    public OpenedDocument pasted(String text, Optional<String> entry, Path folder) {
        OpenedDocument source = isGraph(text)
                ? OpenedDocument.untitled().withDocument(GraphReader.read(text.getBytes(UTF_8)))
                : ImporterCall.ofText(text, entry, catalog);
        Document document = prepared(source.document());
        Relocation relocation = new Relocation(
                catalog, document.extra(COPIED_FROM).map(Literals.FILE::read).orElse(folder), folder);
        return source.withDocument(document.withGraph(relocation.apply(document.graph())))
                .withWarnings(relocation.warnings(document.graph()));
    }

    /** The entries of a file that is a collection. */
    public List<String> entries(Path file) {
        Importer importer = catalog.importers().get(FileNames.extension(file));
        return reading(file, () -> {
            GraphReader.checkSize(importer == null ? 0 : Files.size(file));
            return importer == null ? List.of() : new ImporterCall(importer, file).entries();
        });
    }

    /** Upgraded, and with a place for every node. */
    public Document prepared(Document document) {
        Graph graph = new Upgrade(catalog).apply(document.graph());
        return document.withGraph(AutoLayout.placeMissing(graph, new Planner(catalog, Path.of("")).plan(graph)));
    }

    /** The text that {@code opened} is saved as, in a file in {@code folder}. */
    public String text(OpenedDocument opened, Path folder) {
        Graph graph = new Relocation(catalog, opened.folder(), folder)
                .apply(Upgrade.spelledOut(opened.document().graph(), catalog));
        return GraphWriter.write(PluginNeeds.listed(opened.document(), catalog).withGraph(graph));
    }

    /** The same for a picture that is handed on. It holds no absolute path. */
    public String textToShare(OpenedDocument opened, Path folder) {
        Graph graph = new Relocation(catalog, opened.folder(), folder)
                .applyDiscreetly(Upgrade.spelledOut(opened.document().graph(), catalog));
        return GraphWriter.write(PluginNeeds.listed(opened.document(), catalog)
                .withGraph(graph)
                .withExtra(COPIED_FROM, Optional.empty()));
    }

    /** Those of the files that it opens. */
    public List<String> extensions() {
        return Stream.of(List.of(EXTENSION), catalog.importers().keySet(), List.of(Pack.EXTENSION, PngGraph.EXTENSION))
                .flatMap(Collection::stream)
                .distinct()
                .toList();
    }

    /** Gives the document as it now stands in that file, with a warning for each file input that could not be taken along. */
    public OpenedDocument save(OpenedDocument opened, Path file) {
        Path folder = FileNames.folder(file);
        byte[] bytes = text(opened, folder).getBytes(UTF_8);
        Document saved;
        try {
            // What cannot be opened again is not saved.
            saved = GraphReader.read(bytes);
        } catch (BadInputException e) {
            throw e.in(file);
        }
        AtomicFiles.write(file, stream -> stream.write(bytes));
        return new OpenedDocument(
                saved,
                FileNames.baseName(file),
                folder,
                Optional.of(OpenedDocument.Stored.of(file, bytes)),
                new Relocation(catalog, opened.folder(), folder).warnings(saved.graph()));
    }

    private Document readGraph(Path file, byte[] bytes) {
        try {
            return GraphReader.read(bytes);
        } catch (BadInputException e) {
            if (FileNames.extension(file).equals(EXTENSION)) {
                throw e;
            }
            List<String> known =
                    extensions().stream().map(extension -> "." + extension).toList();
            throw new BadInputException("Frond opens " + Words.either(known) + " files, and this is none of them.", e);
        }
    }

    private static <T> T reading(Path file, FailableSupplier<T, IOException> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw BadInputException.of("read", file, e);
        } catch (BadInputException e) {
            throw e.in(file);
        }
    }
}
