package frond.engine.plan;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The inputs of one node, each traced to its feeds, and what is wrong with them. */
final class Wiring {
    private final Level level;
    private final NodePath path;
    private final List<Problem> problems = new ArrayList<>();
    private final List<Inlet> inlets = new ArrayList<>();
    private final Map<String, List<Feed>> feeds = new HashMap<>();

    Wiring(Level level, NodePath path, List<Binding> bindings) {
        this.level = level;
        this.path = path;
        GraphNode node = level.graph().node(path.id());
        Catalog catalog = level.planner().catalog();
        inlets.addAll(Inlets.of(node, catalog));
        boolean described =
                node.group().isPresent() || Inlets.type(node, catalog).isPresent();
        List<String> known = inlets.stream()
                .filter(inlet -> inlet.port().shape() != InputPort.Shape.NAMED)
                .map(Inlet::name)
                .toList();
        for (Inlet inlet : inlets) {
            // A group's typed values are in its inner nodes, which read them for themselves.
            Optional<Input> input = node.group().isPresent() ? node.input(inlet.name()) : inlet.input();
            feeds.put(inlet.name(), trace(inlet.port(), input, bindings));
        }
        Set<String> unknown = new TreeSet<>(node.inputs().keySet());
        bindings.forEach(binding -> unknown.add(binding.target().port()));
        known.forEach(unknown::remove);
        for (String name : unknown) {
            inlets.add(Inlets.own(
                    node,
                    InputPort.unknown(
                            name,
                            node.input(name)
                                    .filter(Input.Items.class::isInstance)
                                    .isPresent())));
            if (described) {
                problem(name, "There is no input " + Words.quote(name) + "." + Words.suggest(name, known));
            }
        }
    }

    List<Inlet> inlets() {
        return inlets;
    }

    List<Problem> problems() {
        return problems;
    }

    List<Feed> feeds(Inlet inlet) {
        return feeds.getOrDefault(inlet.name(), List.of());
    }

    void problem(String port, String message) {
        problems.add(Problem.at(port, message));
    }

    /** Why the node cannot run: its own first problem, or else the first that reaches it. */
    Optional<Feed.Blocked> blocked() {
        return problems.stream()
                .findFirst()
                .map(problem -> new Feed.Blocked(path, problem, Object.class))
                .or(() -> firstBlocked(inlets.stream().flatMap(inlet -> feeds(inlet).stream())));
    }

    static Optional<Feed.Blocked> firstBlocked(Stream<Feed> feeds) {
        return feeds.filter(Feed.Blocked.class::isInstance)
                .map(Feed.Blocked.class::cast)
                .findFirst();
    }

    /** The feeds of an input, each with its conversion to the input's kind. One that has none is a problem. */
    Argument argument(Inlet inlet) {
        Kinds kinds = level.planner().catalog().kinds();
        List<Argument.Link> links = new ArrayList<>();
        for (Feed feed : feeds(inlet)) {
            kinds.conversion(feed.type(), inlet.type())
                    .ifPresentOrElse(
                            conversion -> links.add(new Argument.Link(feed, conversion)),
                            () -> problem(inlet.name(), mismatch(kinds, inlet, feed)));
        }
        return new Argument(inlet.port(), List.copyOf(links));
    }

    private static String mismatch(Kinds kinds, Inlet inlet, Feed feed) {
        String from = inlet.wires().size() == 1
                ? " from " + Words.quote(inlet.wires().get(0).node())
                : "";
        return "It takes " + kinds.of(inlet.type()).name() + ", but the wire" + from + " carries "
                + kinds.of(feed.type()).name() + ".";
    }

    private List<Feed> trace(InputPort port, Optional<Input> input, List<Binding> bindings) {
        List<Binding> mine = bindings.stream()
                .filter(binding -> binding.target().port().equals(port.name()))
                .sorted(Comparator.comparingInt(binding -> binding.target().at().orElse(Integer.MAX_VALUE)))
                .toList();
        boolean replaced =
                mine.stream().anyMatch(binding -> binding.target().at().isEmpty());
        try {
            // One entry for each item, so that a place among them means the same whatever is bypassed.
            List<List<Feed>> items = new ArrayList<>();
            for (Input item : input.filter(given -> !replaced)
                    .map(given -> items(port, given))
                    .orElse(List.of())) {
                items.add(feed(port, item).stream().toList());
            }
            for (Binding binding : mine) {
                items.add(
                        Math.max(0, Math.min(items.size(), binding.target().at().orElse(items.size()))),
                        binding.feeds());
            }
            List<Feed> all = items.stream().flatMap(List::stream).toList();
            if (all.size() > 1 && port.shape() != InputPort.Shape.LIST) {
                throw new BadInputException("It takes one wire or value, but has " + all.size() + ".");
            }
            boolean bypassed = all.isEmpty() && !items.isEmpty() && port.shape() != InputPort.Shape.LIST;
            return bypassed
                    ? input.flatMap(Input::value).or(port::initial).<Feed>map(json -> constant(port, json)).stream()
                            .toList()
                    : all;
        } catch (BadInputException e) {
            problem(port.name(), e.getMessage());
            return List.of(new Feed.Blocked(path, problems.get(problems.size() - 1), Object.class));
        }
    }

    private static List<Input> items(InputPort port, Input input) {
        return port.shape() == InputPort.Shape.LIST || input instanceof Input.Items ? input.items() : List.of(input);
    }

    private Optional<Feed> feed(InputPort port, Input item) {
        return item instanceof Input.Wire wire
                ? level.outlet(wire, path.id()).feed()
                : Optional.of(constant(port, ((Input.Typed) item).json()));
    }

    private Feed constant(InputPort port, JsonNode json) {
        Object value = port.read(json);
        if (value instanceof Path file) {
            if (json.asText().isEmpty()) {
                throw new BadInputException("Choose a file.");
            }
            Path absolute = level.planner().folder().resolve(file);
            return new Feed.Constant(absolute, Path.class, absolute.toString());
        }
        return new Feed.Constant(
                value, port.type(), port.literal().orElseThrow().write(value).toString());
    }
}
