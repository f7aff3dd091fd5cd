package frond.engine.plan;

import frond.api.Value;
import frond.api.motion.Keys;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Conversion;
import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.literal.Literals;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Plans one node, once those that feed it are planned. */
final class NodePlanner {
    private final PlanningLevel level;
    private final NodePath path;
    private final GraphNode node;
    private final Catalog catalog;
    private final Optional<NodeType> type;
    private final Wiring wiring;

    /** What a node turns out to be, apart from what the graph says of it. */
    record Meaning(List<PlannedOutput> outputs, Source result, Optional<Plan> inner) {}

    NodePlanner(PlanningLevel level, NodePath path, List<GroupArgument> groupArguments) {
        this.level = level;
        this.path = path;
        node = level.graph().node(path.id());
        catalog = level.planner().catalog();
        type = PlannedInputs.type(node, catalog);
        wiring = new Wiring(level, path, groupArguments);
    }

    PlannedNode plan() {
        Meaning meaning = node.group()
                .map(group -> new GroupPlanner(level.planner(), path, group, node.isRepeat(), wiring).plan())
                .or(() -> type.map(this::call))
                .orElseGet(this::placeholder);
        List<Problem> problems = List.copyOf(wiring.problems());
        if (node.bypass() && !level.order().loops().containsKey(path.id())) {
            meaning = bypassed(meaning);
            problems = List.of();
        }
        return new PlannedNode(
                path,
                node,
                type,
                List.copyOf(wiring.inputs()),
                meaning.outputs(),
                problems,
                meaning.result(),
                meaning.inner());
    }

    private Meaning call(NodeType known) {
        Class<?> variable = resolveTypeVariable();
        List<Argument> arguments = new ArrayList<>();
        for (PlannedInput input : wiring.inputs()) {
            if (input.port().shape() == InputPort.Shape.SINGLE
                    && wiring.sources(input).isEmpty()) {
                wiring.problem(
                        input.name(),
                        "It needs a wire that carries "
                                + catalog.kinds().of(input.type()).name() + ".");
            }
            arguments.add(wiring.argument(input));
        }
        known.inputs().stream()
                .filter(InputPort::isClock)
                .forEach(port -> arguments.add(
                        new Argument(port, List.of(new Argument.Item(new Source.Clock(), Conversion.NONE)))));
        Optional<Argument> mapping = arguments.stream().filter(Argument::maps).findFirst();
        if (mapping.isPresent() && known.outputs().stream().anyMatch(OutputPort::list)) {
            wiring.problem(mapping.get().port().name(), GroupPlanner.LIST_OF_LISTS);
        }
        Source result = wiring.blocked()
                .<Source>map(blocked -> blocked)
                .orElseGet(() -> whole(new Step.Call(path, known, arguments)));
        boolean perElement = wiring.inputs().stream()
                .anyMatch(input -> input.port().spec().perElement() && FieldKinds.isField(input.type()));
        List<PlannedOutput> outputs = new ArrayList<>();
        for (OutputPort port : known.outputs()) {
            Class<?> kind = port.generic()
                    ? variable
                    : perElement && !port.list() ? FieldKinds.fieldOf(port.type()) : port.type();
            outputs.add(PlannedOutput.of(
                    port.name(), output(result, outputs.size(), kind, port.list() || mapping.isPresent())));
        }
        return new Meaning(List.copyOf(outputs), result, Optional.empty());
    }

    /** Gives the inputs of the type variable the kind that their wires have in common. */
    private Class<?> resolveTypeVariable() {
        List<PlannedInput> generic =
                wiring.inputs().stream().filter(input -> input.port().generic()).toList();
        if (generic.size() == 1 && generic.get(0).type() == Keys.class) {
            return wiring.sources(generic.get(0)).stream()
                    .flatMap(source -> source instanceof Source.Constant constant
                            ? ((Keys<?>) constant.value()).keys().stream()
                            : Stream.empty())
                    .<Class<?>>map(key -> Literals.ofValue(key.value()).type())
                    .findFirst()
                    .orElse(Object.class);
        }
        List<Class<?>> wired = generic.stream()
                .flatMap(input -> wiring.sources(input).stream())
                .<Class<?>>map(Source::type)
                .filter(kind -> kind != Object.class)
                .toList();
        if (wired.isEmpty()) {
            return Object.class;
        }
        Class<?> variable = catalog.kinds().unify(wired, generic.get(0).port().type());
        wiring.inputs()
                .replaceAll(input ->
                        input.port().generic() ? new PlannedInput(input.port(), variable, input.input()) : input);
        return variable;
    }

    private Meaning placeholder() {
        wiring.problem("", whyUnknown());
        Source result = wiring.blocked().orElseThrow();
        Set<String> outputs = level.outputsInUse(path.id());
        return new Meaning(
                outputs.stream().map(name -> PlannedOutput.of(name, result)).toList(), result, Optional.empty());
    }

    private String whyUnknown() {
        String name = Words.quote(node.type());
        Optional<Integer> version =
                catalog.node(node.type()).map(known -> known.info().version());
        if (version.isPresent()) {
            return "It was saved as version " + node.version() + " of " + name
                    + (node.version() > version.get()
                            ? ", which is newer than this plugin's version " + version.get() + ". Update the plugin."
                            : ", and its plugin could not bring it up to version " + version.get() + ".");
        }
        String plugin = node.type().replaceFirst("/.*", "");
        String hint = Words.suggest(node.type(), catalog.nodes().keySet());
        boolean missing = node.type().contains("/") && !catalog.plugins().contains(plugin);
        return "There is no node type " + name
                + (missing ? ": it needs the plugin " + Words.quote(plugin) + ", installed and enabled." : ".")
                + (hint.endsWith("?") && (!missing || isMisspeltPlugin(plugin)) ? hint : "");
    }

    private boolean isMisspeltPlugin(String plugin) {
        String rest = node.type().substring(plugin.length());
        return Words.nearest(plugin, catalog.plugins())
                .flatMap(nearest -> catalog.node(nearest + rest))
                .isPresent();
    }

    /** Each output hands on what is wired into the first input that could stand in for it. */
    private Meaning bypassed(Meaning meaning) {
        List<PlannedOutput> outputs = meaning.outputs().stream()
                .map(output -> passable(output)
                        .filter(source -> output.type().isAssignableFrom(source.type()))
                        .findFirst()
                        .or(() -> passable(output)
                                .filter(source -> Value.class.isAssignableFrom(output.type())
                                        && !catalog.kinds().hasPlaceholder(output.type()))
                                .filter(source -> catalog.kinds()
                                        .conversion(source.type(), output.type())
                                        .isPresent())
                                .findFirst())
                        .map(source -> PlannedOutput.of(output.name(), source))
                        .orElse(new PlannedOutput(output.name(), output.type(), Optional.empty(), output.source())))
                .toList();
        return new Meaning(outputs, relay(path, outputs), meaning.inner());
    }

    /** The result of a node that does no work of its own: that of its outputs. */
    static Source relay(NodePath path, List<PlannedOutput> outputs) {
        List<Source> sources =
                outputs.stream().flatMap(output -> output.source().stream()).toList();
        return Wiring.firstBlocked(sources.stream())
                .<Source>map(blocked -> blocked)
                .orElseGet(() -> whole(new Step.Gather(path, List.of(), 0, sources, item -> sources)));
    }

    static Source whole(Step step) {
        return new Source.Output(step, 0, Optional.empty(), Object.class, false);
    }

    /** One output of a node's {@code result}. */
    static Source output(Source result, int index, Class<?> type, boolean list) {
        return result instanceof Source.Blocked blocked
                ? new Source.Blocked(blocked.origin(), blocked.problem(), type)
                : new Source.Output(((Source.Output) result).step(), index, Optional.empty(), type, list);
    }

    /** The wires that a bypassed node could pass to an output. A Repeat passes the input of the output's name, as with no steps. */
    private Stream<Source> passable(PlannedOutput output) {
        return wiring.inputs().stream()
                .filter(input -> !node.isRepeat() || input.name().equals(output.name()))
                .flatMap(input -> wiring.sources(input).stream())
                .filter(source -> !(source instanceof Source.Constant))
                .filter(source -> !(source instanceof Source.Blocked blocked
                        && blocked.origin().equals(path)));
    }
}
