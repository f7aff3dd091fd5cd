package frond.engine.catalog;

import frond.api.NodeDescription;
import frond.api.io.Exporter;
import frond.api.io.Importer;
import frond.api.io.Packer;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that some plugins offer. It never changes: loading a plugin makes a new one.
 *
 * @param registries by plugin id
 * @param nodes by type name
 * @param importers by file name extension
 * @param exporters by file name extension
 * @param examples by name
 */
public record Catalog(
        Map<String, PluginRegistry> registries,
        Kinds kinds,
        Map<String, NodeType> nodes,
        Map<String, Importer> importers,
        Map<String, Declaration> exporters,
        Map<String, Example> examples) {
    public static final Catalog EMPTY = new Catalog(Map.of(), Kinds.BUILT_IN, Map.of(), Map.of(), Map.of(), Map.of());

    /**
     * This catalog and all of one more plugin. A clash with an earlier one costs it nothing: its importers and exporters
     * take over their extensions, and its example gets the name {@code pluginId/name}.
     *
     * @throws BadInputException if anything that it registers is malformed
     */
    public Catalog with(PluginRegistry registry) {
        String plugin = registry.plugin;
        Kinds allKinds = kinds.with(registry.kinds, registry.conversions);
        List<NodeType> moreNodes = new ArrayList<>(read(
                registry.nodes,
                node -> new NodeType(
                        plugin,
                        registry.generation,
                        node,
                        registry.migrations.getOrDefault(node, Map.of()),
                        allKinds)));
        moreNodes.addAll(BadInputException.mapAll(
                registry.descriptions,
                node -> new NodeType(plugin, registry.generation, node, allKinds),
                NodeDescription::id));
        List<Declaration> moreExporters =
                read(registry.exporters, exporter -> exporter(new Declaration(plugin, exporter, allKinds), exporter));
        return new Catalog(
                add(registries, List.of(registry), own -> plugin),
                allKinds,
                add(nodes, moreNodes, NodeType::name),
                add(importers, List.copyOf(registry.importers.values()), Importer::extension),
                add(exporters, moreExporters, exporter -> exporter.info().id()),
                add(
                        examples,
                        registry.examples.stream()
                                .map(example -> examples.containsKey(example.name()) ? example.qualified() : example)
                                .toList(),
                        Example::name));
    }

    public Set<String> plugins() {
        return registries.keySet();
    }

    /** What a plugin registers, in a few words, such as "3 nodes, opens .ifs". */
    public String summary(String plugin) {
        Stream<String> opens = Optional.ofNullable(registries.get(plugin)).stream()
                .flatMap(registry -> registry.opens().stream())
                .map(extension -> "opens ." + extension);
        Stream<String> writes = exporters.values().stream()
                .filter(exporter -> exporter.plugin().equals(plugin))
                .map(exporter -> "writes ." + exporter.info().id());
        return Stream.of(Stream.of(Words.count(nodesOf(plugin).size(), "node")), opens, writes)
                .flatMap(part -> part)
                .collect(Collectors.joining(", "));
    }

    /** As with importers, a later plugin takes over an extension. */
    public Optional<Packer> packer(String extension) {
        return registries.values().stream()
                .flatMap(registry -> Stream.ofNullable(registry.packers.get(extension)))
                .reduce((earlier, later) -> later);
    }

    public Optional<NodeType> node(String type) {
        return Optional.ofNullable(nodes.get(type));
    }

    /** One plugin's nodes, in the order in which it registered them. */
    public List<NodeType> nodesOf(String plugin) {
        return nodes.values().stream()
                .filter(type -> type.declaration().plugin().equals(plugin))
                .toList();
    }

    /** The type of a node, if it can be evaluated as it was saved. */
    public Optional<NodeType> node(String type, int version) {
        return node(type).filter(found -> found.info().version() == version);
    }

    /** The type that has this name now, or else the one that had it before. */
    public Optional<NodeType> successor(String type) {
        return node(type)
                .or(() -> nodes.values().stream()
                        .filter(found -> List.of(found.info().formerly()).contains(type))
                        .findFirst())
                // A blueprint may name a kind, and so means the node of that id that gives this kind.
                .or(() -> nodes.values().stream()
                        .filter(found -> found.info().id().equals(type))
                        .filter(found -> found.outputs().stream()
                                .anyMatch(
                                        output -> kinds.of(output.type()).name().equals(type)))
                        .findFirst());
    }

    private static Declaration exporter(Declaration declaration, Class<?> record) {
        boolean typed = declaration.inputs().stream()
                .allMatch(option -> option.shape() == InputPort.Shape.SINGLE
                        && option.initial().isPresent());
        if (!Exporter.class.isAssignableFrom(record) || !typed) {
            throw new BadInputException(
                    "It must implement Exporter, and each option must be one value with a default.");
        }
        return declaration;
    }

    private static <T> List<T> read(List<Class<?>> records, Function<Class<?>, T> reader) {
        return BadInputException.mapAll(records, reader, Class::getName);
    }

    private static <T> Map<String, T> add(Map<String, T> known, List<T> more, Function<T, String> name) {
        Map<String, T> all = new LinkedHashMap<>(known);
        Set<String> own = new HashSet<>();
        for (T item : more) {
            if (!own.add(name.apply(item))) {
                throw new BadInputException("It registers " + Words.quote(name.apply(item)) + " twice.");
            }
            all.put(name.apply(item), item);
        }
        return Collections.unmodifiableMap(all);
    }
}
