package frond.engine.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.Migration;
import frond.api.NodeDescription;
import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.Value;
import frond.api.io.Importer;
import frond.api.io.Packer;
import frond.api.value.Color;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes down what one plugin registers. Its records are read only once the plugin has said it all. */
public final class PluginRegistry implements Registry {
    final List<Class<?>> nodes = new ArrayList<>();
    final List<NodeDescription<?>> descriptions = new ArrayList<>();
    final List<Kind> kinds = new ArrayList<>();
    final List<Conversion> conversions = new ArrayList<>();
    final Map<Class<?>, Map<Integer, Migration>> migrations = new HashMap<>();
    final Map<String, Importer> importers = new LinkedHashMap<>();
    final Map<String, Packer> packers = new HashMap<>();
    final List<Class<?>> exporters = new ArrayList<>();
    final List<Example> examples = new ArrayList<>();

    private final List<ShippedGroup> groups = new ArrayList<>();
    private String heading;
    final String plugin;
    final long generation;

    private final List<NodeLibrary> libraries;

    private final Optional<Path> userFolder;
    private final Optional<PluginNeed> need;

    /** For a built-in plugin with no user's folder. */
    public PluginRegistry(String plugin, long generation, List<NodeLibrary> libraries) {
        this(plugin, generation, libraries, Optional.empty(), Optional.empty());
    }

    /**
     * Lets the libraries register.
     *
     * @param generation differs each time that the plugin's code is loaded
     * @param need what a graph says of the plugin, unless it is built in
     */
    public PluginRegistry(
            String plugin,
            long generation,
            List<NodeLibrary> libraries,
            Optional<Path> userFolder,
            Optional<PluginNeed> need) {
        this.userFolder = userFolder;
        this.need = need;
        this.plugin = plugin;
        heading = Words.sentenceCase(plugin);
        this.generation = generation;
        this.libraries = libraries;
        libraries.forEach(library -> library.register(this));
    }

    /** The names of the classes of its nodes, exporters and libraries. */
    public Set<String> classNames() {
        return Stream.concat(
                        Stream.concat(nodes.stream(), exporters.stream()),
                        libraries.stream().map(Object::getClass))
                .map(Class::getName)
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<Path> userFolder() {
        return userFolder;
    }

    public Optional<PluginNeed> need() {
        return need;
    }

    /** The extensions that it imports. */
    public Set<String> opens() {
        return importers.keySet();
    }

    @Override
    public void node(Class<? extends Record> node) {
        nodes.add(node);
    }

    @Override
    public void node(NodeDescription<?> description) {
        descriptions.add(description);
    }

    @Override
    public void kind(String name, Class<? extends Value> type, Color color) {
        Declaration.requireId(name);
        kinds.add(new Kind(name, requireNonNull(type), requireNonNull(color, "a kind's colour is null")));
    }

    @Override
    public <A, B> void conversion(Class<A> from, Class<B> to, BiFunction<A, Context, B> conversion) {
        conversions.add(Conversion.of(from, to, conversion, generation));
    }

    @Override
    public <T extends Value> void placeholder(Class<T> kind, T value) {
        conversions.add(new Conversion(Kinds.BYPASSED, kind, (any, context) -> value, generation));
    }

    @Override
    public void migration(Class<? extends Record> node, int fromVersion, Migration migration) {
        migrations.computeIfAbsent(node, key -> new HashMap<>()).put(fromVersion, migration);
    }

    @Override
    public void importer(Importer importer) {
        String extension = importer.extension();
        Declaration.requireId(extension);
        if (extension.equals("frond") || importers.put(extension, importer) != null) {
            throw new BadInputException("It cannot register another importer for ." + extension + ".");
        }
    }

    @Override
    public void packer(Packer packer) {
        packers.put(packer.extension(), packer);
    }

    @Override
    public void exporter(Class<? extends Record> exporter) {
        exporters.add(exporter);
    }

    @Override
    public void example(String name, String title, String doc) {
        example(name, title, doc, graph("examples/" + name));
    }

    @Override
    public void example(String name, String title, String doc, String graph) {
        example(name, title, doc, () -> graph.getBytes(UTF_8));
    }

    private void example(String name, String title, String doc, Supplier<byte[]> graph) {
        Declaration.requireId(name);
        examples.add(new Example(
                name,
                requireNonNull(title),
                requireNonNull(doc),
                plugin,
                graph,
                () -> resource("examples/" + name + ".png")));
    }

    @Override
    public void group(String name) {
        Declaration.requireId(name);
        groups.add(new ShippedGroup(
                plugin + "/" + name, graph("library/" + name), () -> resource("library/" + name + ".frond.png")));
    }

    public List<ShippedGroup> groups() {
        return List.copyOf(groups);
    }

    @Override
    public void examplesHeading(String other) {
        heading = requireNonNull(other);
    }

    public String examplesHeading() {
        return heading;
    }

    private Supplier<byte[]> graph(String name) {
        String file = name + ".frond";
        return () -> resource(file).orElseThrow(() -> new BadInputException("Its plugin lacks " + file + "."));
    }

    /** From the plugin's own jar, so that an example with no thumbnail does not get that of a dependency. */
    private Optional<byte[]> resource(String name) {
        ClassLoader loader = libraries.get(0).getClass().getClassLoader();
        URL url = loader instanceof URLClassLoader jar ? jar.findResource(name) : loader.getResource(name);
        try (InputStream stream = url == null ? null : url.openStream()) {
            return stream == null ? Optional.empty() : Optional.of(stream.readAllBytes());
        } catch (IOException e) {
            throw BadInputException.of("read", Path.of(name), e);
        }
    }
}
