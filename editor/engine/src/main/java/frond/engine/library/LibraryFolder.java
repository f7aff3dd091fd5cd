package frond.engine.library;

import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.message.BadInputException;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.Planner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The user's own library: a graph file for each entry, with its thumbnail beside it. */
public record LibraryFolder(Path path) {
    public static LibraryFolder in(Path home) {
        return new LibraryFolder(home.resolve("library"));
    }

    List<Path> files() {
        return Stream.ofNullable(path.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> FileNames.extension(file).equals(GraphFiles.EXTENSION)
                        && !FileNames.baseName(file).startsWith("._"))
                .sorted()
                .toList();
    }

    LibraryEntry read(Path file, Catalog catalog) {
        try (InputStream stream = Files.newInputStream(file)) {
            return LibraryEntry.read(
                    stream.readNBytes(GraphReader.MOST_BYTES + 1),
                    FileNames.baseName(file),
                    catalog,
                    path,
                    () -> bytes(thumbnail(file)));
        } catch (IOException e) {
            throw BadInputException.of("read", file, e);
        }
    }

    /** The file that a name is saved in. Names that differ only in case share one, as they must on some disks. */
    public Path file(String name) {
        String base = FileNames.safe(name);
        return files().stream()
                .filter(file -> FileNames.baseName(file).equalsIgnoreCase(base))
                .findFirst()
                .orElse(path.resolve(base + "." + GraphFiles.EXTENSION));
    }

    /** Whether saving a group under its label would lose anything but the very entry that it is a copy of. */
    public boolean wouldReplaceAnother(GraphNode group, Catalog catalog) {
        Path file = file(group.label());
        return Files.exists(file)
                && (Origin.of(group).isEmpty() || !present(file, catalog).equals(Origin.of(group)));
    }

    /**
     * Saves a group under its label, with its present values as its defaults. An entry of that name hands on its id, so that its copies can be updated.
     *
     * @param folder that of the group's graph
     * @return the group as it should now stand in its graph
     */
    public GraphNode save(GraphNode group, Catalog catalog, Path folder) {
        Path file = file(group.label());
        GraphNode own = withDefaults(group, new Planner(catalog, folder));
        Origin next = present(file, catalog)
                .map(old -> new Origin(
                        old.id(),
                        "",
                        Math.max(
                                        old.revision(),
                                        Origin.of(group).map(Origin::revision).orElse(0))
                                + 1))
                .orElse(new Origin(UUID.randomUUID().toString(), "", 1));
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw BadInputException.of("write in", path, e);
        }
        new GraphFiles(catalog)
                .save(new OpenedDocument(alone(next.stamp(own)), group.label(), folder, Optional.empty()), file);
        thumbnail(file).toFile().delete();
        return read(file, catalog).origin().stamp(own);
    }

    /** A document of a group without its wires. */
    public static Document alone(GraphNode group) {
        return Document.EMPTY.withGraph(Graph.EMPTY.withNode(
                GraphNode.GROUP, group.rewired(wire -> Optional.empty()).withBypass(false)));
    }

    /** Where an entry's thumbnail belongs. */
    public Path thumbnail(String name) {
        return thumbnail(file(name));
    }

    private static GraphNode withDefaults(GraphNode node, Planner planner) {
        Group group = node.group().orElseThrow();
        for (PlannedInput input :
                planner.plan(alone(node).graph()).node(GraphNode.GROUP).inputs()) {
            group = group.changeInput(
                    input.name(), exposed -> exposed.withOwn(Group.ExposedInput.DEFAULT, input.asDefault()));
        }
        return node.withGroup(group);
    }

    private Optional<Origin> present(Path file, Catalog catalog) {
        try {
            return Optional.of(read(file, catalog).origin());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static Path thumbnail(Path file) {
        return file.resolveSibling(FileNames.baseName(file) + ".png");
    }

    private static Optional<byte[]> bytes(Path file) {
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
