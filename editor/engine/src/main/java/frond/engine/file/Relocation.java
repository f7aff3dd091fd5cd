package frond.engine.file;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Takes a graph from one folder to another, so that each file input still names the same file. */
public record Relocation(Catalog catalog, Path from, Path to) {
    private static final String FILE_NAME = ".*\\.\\p{Alpha}\\w{0,5}";

    public Relocation {
        from = FileNames.real(from);
        to = FileNames.real(to);
    }

    /** A graph that reads no file is given back as it is. */
    public Graph apply(Graph graph) {
        return new FileInputs(
                        catalog,
                        written -> from.equals(to) && !written.isAbsolute()
                                ? written
                                : relative(to, from.resolve(written)))
                .apply(graph);
    }

    /**
     * The same for a graph that others will see. A path is cut to the file's name, unless it names no folder, or only folders below a
     * destination that is itself within the graph's folder.
     */
    Graph applyDiscreetly(Graph graph) {
        return withoutUnknownFolders(
                new FileInputs(
                                catalog,
                                written ->
                                        isDiscreet(written) ? written : Path.of(String.valueOf(written.getFileName())))
                        .apply(apply(graph)),
                catalog);
    }

    private boolean isDiscreet(Path written) {
        String folders = written.toString().replace(File.separatorChar, '/').replaceFirst("[^/]*$", "");
        return !written.isAbsolute()
                && (folders.matches("(\\.\\./)*") || (!folders.startsWith("../") && to.startsWith(from)));
    }

    /** Cuts to its last name each text that looks like a file's path, in the inputs that no plugin describes. */
    static Graph withoutUnknownFolders(Graph graph, Catalog catalog) {
        return new FileInputs(
                        catalog,
                        UnaryOperator.identity(),
                        written -> written.toString().matches(FILE_NAME) || Files.isRegularFile(written)
                                ? Path.of(written.toString().replaceFirst(".*[/\\\\]", ""))
                                : written)
                .apply(graph);
    }

    /** One for each input that looks like a file's, but that no plugin describes, so that it stays as it is. */
    public List<String> warnings(Graph graph) {
        return from.equals(to) ? List.of() : warnings(NodePath.ROOT, graph).toList();
    }

    private Stream<String> warnings(NodePath level, Graph graph) {
        return graph.nodes().entrySet().stream().flatMap(entry -> {
            NodePath path = level.child(entry.getKey());
            GraphNode node = entry.getValue();
            return node.group()
                    .map(group -> warnings(path, group.graph()))
                    .orElseGet(() -> node.inputs().entrySet().stream()
                            .filter(input -> FileInputs.port(catalog, node, input.getKey())
                                    .isEmpty())
                            .flatMap(input -> input.getValue().items().stream()
                                    .flatMap(item -> item.value().stream())
                                    .filter(json -> json.isTextual() && looksLikeARelativePath(json.asText()))
                                    .map(json -> "node " + path + ": No plugin describes its input " + input.getKey()
                                            + ", so " + Words.quote(json.asText())
                                            + " stays as it is. If that is a file, it was relative to " + from
                                            + ", and is now to " + to + ".")));
        });
    }

    private boolean looksLikeARelativePath(String text) {
        return !text.isEmpty()
                && !new File(text).isAbsolute()
                && (text.matches(FILE_NAME) || new File(from.toString(), text).exists());
    }

    /** No relative path leads to another drive, so a file there keeps its whole path. */
    static Path relative(Path folder, Path file) {
        Path real = FileNames.real(FileNames.folder(file)).resolve(String.valueOf(file.getFileName()));
        Path plain = FileNames.normal(file);
        Path chosen = plain.startsWith(folder) ? plain : real;
        return Objects.equals(chosen.getRoot(), folder.getRoot()) ? folder.relativize(chosen) : chosen;
    }
}
