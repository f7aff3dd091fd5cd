package frond.engine.library;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Edits;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.message.BadInputException;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.Planner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** The user's own library: a graph file for each entry, with its thumbnail beside it. */
public record LibraryFolder(Path path) {
    public static LibraryFolder in(Path home) {
        return new LibraryFolder(home.resolve("library"));
    }

    /** Where an entry's file goes when it is saved over. */
    public LibraryFolder earlier() {
        return new LibraryFolder(path.resolve("earlier"));
    }

    List<Path> files() {
        return Stream.ofNullable(path.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(file -> FileNames.extension(file).equals(GraphFiles.EXTENSION)
                        && !FileNames.baseName(file).startsWith("._"))
                .sorted(Comparator.comparing(FileNames::baseName))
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
        Optional<Origin> present = present(group.label(), catalog);
        return Files.exists(file) ? present.isEmpty() || !present.equals(Origin.of(group)) : present.isPresent();
    }

    /**
     * Saves a group under its label. An entry of that name hands on its id, so that its copies can be updated.
     *
     * @param folder that of the group's graph
     * @param adopt whether its present values become the defaults. Otherwise they stay in its graph, and the entry has the defaults that it had.
     * @return the group as it should now stand in its graph
     */
    public GraphNode save(GraphNode group, boolean adopt, Catalog catalog, Path folder) {
        Path file = file(group.label());
        List<PlannedInput> inputs = new Planner(catalog, folder)
                .plan(alone(group).graph())
                .node(GraphNode.GROUP)
                .inputs();
        GraphNode own = withDefaults(group, inputs, adopt);
        Origin next = present(group.label(), catalog)
                .map(old -> new Origin(old.id(), "", 1 + latestRevision(old.id(), group, catalog)))
                .orElse(new Origin(UUID.randomUUID().toString(), "", 1));
        try {
            Files.createDirectories(path);
            if (Files.exists(file)) {
                keepAsEarlier(file, catalog);
            }
        } catch (IOException e) {
            throw BadInputException.of("write in", path, e);
        }
        new GraphFiles(catalog)
                .save(
                        new OpenedDocument(
                                alone(next.stamp(atDefaults(own, inputs))), group.label(), folder, Optional.empty()),
                        file);
        thumbnail(file).toFile().delete();
        return read(file, catalog).origin().stamp(own);
    }

    private int latestRevision(String id, GraphNode group, Catalog catalog) {
        return Stream.concat(
                        Origin.of(group).stream(),
                        Library.read(catalog, this).versions().stream()
                                .map(LibraryEntry::origin)
                                .filter(origin -> origin.id().equals(id)))
                .mapToInt(Origin::revision)
                .max()
                .orElse(0);
    }

    private void keepAsEarlier(Path file, Catalog catalog) throws IOException {
        Path folder = Files.createDirectories(earlier().path());
        Function<String, Path> named = name -> folder.resolve(name + "." + GraphFiles.EXTENSION);
        Path kept =
                named.apply(Graph.freeName(FileNames.baseName(file) + " 1", name -> Files.exists(named.apply(name))));
        try {
            // Saving it again keeps its file inputs right in the other folder.
            GraphFiles files = new GraphFiles(catalog);
            files.save(files.open(file, Optional.empty()), kept);
        } catch (BadInputException e) {
            Files.copy(file, kept);
        }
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

    private static GraphNode withDefaults(GraphNode node, List<PlannedInput> inputs, boolean adopt) {
        Group group = node.group().orElseThrow();
        for (PlannedInput input : inputs) {
            group = group.changeInput(
                    input.name(),
                    exposed -> exposed.withOwn(
                            Group.ExposedInput.DEFAULT,
                            exposed.own(Group.ExposedInput.DEFAULT)
                                    .filter(old -> !adopt)
                                    .or(input::asDefault)));
        }
        return node.withGroup(group);
    }

    static GraphNode atDefaults(GraphNode node, List<PlannedInput> inputs) {
        GraphNode reset = node;
        for (PlannedInput input : inputs) {
            Optional<JsonNode> initial = node.group()
                    .flatMap(group -> group.input(input.name()))
                    .flatMap(exposed -> exposed.own(Group.ExposedInput.DEFAULT));
            if (initial.isPresent() && !initial.equals(input.asDefault())) {
                reset = Edits.set(reset, input.name(), new Input.Typed(initial.get()));
            }
        }
        return reset;
    }

    /** The entry in that name's file, or else a plugin's of that name, whose place a saved one takes. */
    private Optional<Origin> present(String name, Catalog catalog) {
        try {
            return Files.exists(file(name))
                    ? Optional.of(read(file(name), catalog).origin())
                    : Library.read(catalog, this).entries().values().stream()
                            .filter(entry -> entry.name().equalsIgnoreCase(name))
                            .map(LibraryEntry::origin)
                            .findFirst();
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static Path thumbnail(Path file) {
        return file.resolveSibling(file.getFileName() + ".png");
    }

    private static Optional<byte[]> bytes(Path file) {
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
