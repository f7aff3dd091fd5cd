package frond.engine.plan;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.literal.Literal;
import frond.engine.literal.Literals;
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

/** The inputs of one node, each traced to its sources, and what is wrong with them. */
final class Wiring {
    private final PlanningLevel level;
    private final NodePath path;
    private final List<Problem> problems = new ArrayList<>();
    private final List<PlannedInput> inputs = new ArrayList<>();
    private final Map<String, List<Source>> sources = new HashMap<>();

    Wiring(PlanningLevel level, NodePath path, List<GroupArgument> groupArguments) {
        this.level = level;
        this.path = path;
        GraphNode node = level.graph().node(path.id());
        Catalog catalog = level.planner().catalog();
        inputs.addAll(PlannedInputs.of(node, catalog));
        boolean described =
                node.group().isPresent() || PlannedInputs.type(node, catalog).isPresent();
        List<String> known = inputs.stream()
                .filter(input -> input.port().shape() != InputPort.Shape.NAMED)
                .map(PlannedInput::name)
                .toList();
        for (PlannedInput input : inputs) {
            // A group's typed values are in its inner nodes, which read them for themselves.
            Optional<Input> given =
                    node.group().flatMap(group -> group.input(input.name())).isPresent()
                            ? node.input(input.name())
                            : input.input();
            sources.put(input.name(), trace(input.port(), given, groupArguments));
        }
        inputs.replaceAll(input -> sources(input).isEmpty()
                ? input
                : new PlannedInput(
                        input.port(), input.port().typeFor(sources(input).get(0).type()), input.input()));
        Set<String> unknown = new TreeSet<>(node.inputs().keySet());
        groupArguments.forEach(passed -> unknown.add(passed.target().port()));
        known.forEach(unknown::remove);
        for (String name : unknown) {
            inputs.add(PlannedInputs.own(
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

    List<PlannedInput> inputs() {
        return inputs;
    }

    List<Problem> problems() {
        return problems;
    }

    List<Source> sources(PlannedInput input) {
        return sources.getOrDefault(input.name(), List.of());
    }

    void problem(String port, String message) {
        problems.add(Problem.at(port, message));
    }

    /** Why the node cannot run: its own first problem, or else the first that reaches it. */
    Optional<Source.Blocked> blocked() {
        return problems.stream()
                .findFirst()
                .map(problem -> new Source.Blocked(path, problem, Object.class))
                .or(() -> firstBlocked(inputs.stream().flatMap(input -> sources(input).stream())));
    }

    static Optional<Source.Blocked> firstBlocked(Stream<Source> sources) {
        return sources.filter(Source.Blocked.class::isInstance)
                .map(Source.Blocked.class::cast)
                .findFirst();
    }

    /** The sources of an input, each with its conversion to the input's kind. One that has none is a problem. */
    Argument argument(PlannedInput input) {
        Kinds kinds = level.planner().catalog().kinds();
        List<Argument.Item> items = new ArrayList<>();
        for (Source source : sources(input)) {
            kinds.conversion(source.type(), input.type())
                    .ifPresentOrElse(
                            conversion -> items.add(new Argument.Item(source, conversion)),
                            () -> problem(input.name(), mismatch(kinds, input, source)));
        }
        return new Argument(input.port(), List.copyOf(items));
    }

    private static String mismatch(Kinds kinds, PlannedInput input, Source source) {
        String from = input.wires().size() == 1
                ? " from " + Words.quote(input.wires().get(0).node())
                : "";
        return "It takes " + kinds.of(input.type()).name() + ", but the wire" + from + " carries "
                + kinds.of(source.type()).name() + "."
                + (FieldKinds.isField(source.type()) && !FieldKinds.isField(input.type())
                        ? " This input is one value for the whole node, so a field cannot drive it."
                        : "");
    }

    private List<Source> trace(InputPort port, Optional<Input> input, List<GroupArgument> groupArguments) {
        List<GroupArgument> mine = groupArguments.stream()
                .filter(passed -> passed.target().port().equals(port.name()))
                .sorted(Comparator.comparingInt(passed -> passed.target().at().orElse(Integer.MAX_VALUE)))
                .toList();
        boolean replaced = mine.stream().anyMatch(passed -> passed.target().at().isEmpty());
        try {
            // One entry for each item, so that a place among them means the same whatever is bypassed.
            List<List<Source>> items = new ArrayList<>();
            for (Input item : input.filter(given -> !replaced)
                    .map(given -> items(port, given))
                    .orElse(List.of())) {
                items.add(source(port, item).stream().toList());
            }
            for (GroupArgument passed : mine) {
                items.add(
                        Math.max(0, Math.min(items.size(), passed.target().at().orElse(items.size()))),
                        passed.sources());
            }
            List<Source> all = items.stream().flatMap(List::stream).toList();
            if (all.size() > 1 && port.shape() != InputPort.Shape.LIST) {
                throw new BadInputException("It takes one wire or value, but has " + all.size() + ".");
            }
            boolean bypassed = all.isEmpty() && !items.isEmpty() && port.shape() != InputPort.Shape.LIST;
            return bypassed
                    ? input.flatMap(Input::value).or(port::initial).<Source>map(json -> constant(port, json)).stream()
                            .toList()
                    : all;
        } catch (BadInputException e) {
            problem(port.name(), e.getMessage());
            return List.of(new Source.Blocked(path, problems.get(problems.size() - 1), Object.class));
        }
    }

    private static List<Input> items(InputPort port, Input input) {
        return port.shape() == InputPort.Shape.LIST || input instanceof Input.Items ? input.items() : List.of(input);
    }

    private Optional<Source> source(InputPort port, Input item) {
        if (!(item instanceof Input.Wire wire)) {
            return Optional.of(constant(port, ((Input.Typed) item).json()));
        }
        PlannedOutput given = level.output(wire, path.id());
        PlannedOutput output = wire.isMuted() ? given.muted() : given;
        boolean keepsPosition = output.source().isEmpty()
                && port.shape() == InputPort.Shape.LIST
                && level.planner().catalog().kinds().hasPlaceholder(port.type());
        return keepsPosition ? Optional.of(output.placeholders()) : output.source();
    }

    private Source constant(InputPort port, JsonNode json) {
        Optional<Literal<?>> own =
                port.generic() && port.type() == Object.class ? Literals.reading(List.of(json)) : Optional.empty();
        if (own.isPresent()) {
            return new Source.Constant(own.get().read(json), own.get().type(), json.toString());
        }
        Object value = port.read(json);
        if (value instanceof Path file) {
            if (json.asText().isEmpty()) {
                throw new BadInputException("Choose a file.");
            }
            Path absolute = level.planner().folder().resolve(file);
            return new Source.Constant(absolute, Path.class, absolute.toString());
        }
        return new Source.Constant(
                value,
                port.valueType(),
                port.literal().orElseThrow().write(value).toString());
    }
}
