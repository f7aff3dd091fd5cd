package frond.app.cli;

import frond.api.In;
import frond.api.Unit;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.catalog.NodeType;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes node types in Markdown, which also reads well in a terminal. */
final class NodeReference {
    private final Kinds kinds;

    NodeReference(Kinds kinds) {
        this.kinds = kinds;
    }

    String page(List<NodeType> types) {
        Map<String, List<NodeType>> categories = types.stream()
                .sorted(Comparator.comparing(type -> type.declaration().title()))
                .collect(Collectors.groupingBy(type -> type.info().category(), TreeMap::new, Collectors.toList()));
        StringBuilder page = new StringBuilder("""
                # Node reference

                This page is the output of `frond nodes --markdown`. `frond nodes TYPE` prints one node.

                | Category | Nodes |
                |---|---|
                """);
        categories.forEach((category, nodes) -> page.append(
                row(category, nodes.stream().map(NodeReference::link).collect(Collectors.joining(", ")))));
        categories.forEach((category, nodes) -> {
            page.append("\n## ").append(category).append(" nodes\n");
            nodes.forEach(type -> page.append('\n').append(section(type)));
        });
        return page.toString();
    }

    String section(NodeType type) {
        String outputs = type.outputs().stream()
                .map(port -> "`" + port.name() + "` (" + (port.list() ? "list of " : "")
                        + (port.generic()
                                ? "the kind wired in"
                                : kinds.of(port.type()).name()) + ")")
                .collect(Collectors.joining(", "));
        String inputs = type.inputs().stream()
                .filter(port -> !port.isClock())
                .map(port -> row(
                        "`" + port.name() + "`",
                        takes(port),
                        initial(port),
                        port.spec().doc()))
                .collect(Collectors.joining());
        int version = type.info().version();
        return "### " + type.declaration().title() + "\n\n`" + type.name() + "`: "
                + type.info().doc() + "\n\n"
                + (inputs.isEmpty() ? "" : "| Input | Takes | Default | Does |\n|---|---|---|---|\n" + inputs + "\n")
                + "Gives " + outputs + ".\n"
                + (version == 1
                        ? ""
                        : "\nThese are the defaults of a node with `\"version\": " + version
                                + "`. One that a file gives no version is read as version 1.\n");
    }

    private String takes(InputPort port) {
        String kind = port.type().isEnum()
                ? Words.either(Literals.choices(port.type()))
                : kinds.of(port.type()).name();
        In spec = port.spec();
        String from =
                Double.isFinite(spec.min()) ? " from " + Json.number(spec.min()).asText() : "";
        String to = Double.isFinite(spec.max())
                ? (from.isEmpty() ? " up to " : " to ")
                        + Json.number(spec.max()).asText()
                : "";
        String unit = spec.unit() == Unit.NONE ? "" : ", in " + Words.lowerCase(spec.unit());
        return kind
                + (spec.perElement() ? " or its field" : "")
                + from
                + to
                + unit
                + switch (port.shape()) {
                    case SINGLE -> "";
                    case OPTIONAL -> ", or nothing";
                    case LIST -> ", any number";
                    case NAMED -> ", under names of your own";
                };
    }

    private static String initial(InputPort port) {
        String typed = port.spec().value();
        return typed.isEmpty() ? "" : "`" + typed.strip().replace("\n", "` `") + "`";
    }

    private static String link(NodeType type) {
        String title = type.declaration().title();
        return "[" + title + "](#" + title.toLowerCase(Locale.ROOT).replace(' ', '-') + ")";
    }

    private static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
