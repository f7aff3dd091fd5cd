package frond.engine.plan;

import frond.api.Value;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Conversion;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plans one node, once those that feed it are planned. */
final class NodePlanner {
    private final Level level;
    private final NodePath path;
    private final GraphNode node;
    private final Catalog catalog;
    private final Optional<NodeType> type;
    private final Wiring wiring;

    /** What a node turns out to be, apart from what the graph says of it. */
    record Meaning(List<Outlet> outlets, Feed result, Optional<Plan> inner) {}

    NodePlanner(Level level, NodePath path, List<Binding> bindings) {
        this.level = level;
        this.path = path;
        node = level.graph().node(path.id());
        catalog = level.planner().catalog();
        type = Inlets.type(node, catalog);
        wiring = new Wiring(level, path, bindings);
    }

    PlannedNode plan() {
        Meaning meaning = node.group()
                .map(group -> new GroupPlanner(level.planner(), path, group, wiring).plan())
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
                List.copyOf(wiring.inlets()),
                meaning.outlets(),
                problems,
                meaning.result(),
                meaning.inner());
    }

    private Meaning call(NodeType known) {
        Class<?> variable = resolveTypeVariable();
        List<Argument> arguments = new ArrayList<>();
        for (Inlet inlet : wiring.inlets()) {
            if (inlet.port().shape() == InputPort.Shape.SINGLE
                    && wiring.feeds(inlet).isEmpty()) {
                wiring.problem(
                        inlet.name(),
                        "It needs a wire that carries "
                                + catalog.kinds().of(inlet.type()).name() + ".");
            }
            arguments.add(wiring.argument(inlet));
        }
        known.inputs().stream()
                .filter(InputPort::isClock)
                .forEach(port -> arguments.add(
                        new Argument(port, List.of(new Argument.Link(new Feed.Clock(), Conversion.NONE)))));
        Optional<Argument> mapping = arguments.stream().filter(Argument::maps).findFirst();
        if (mapping.isPresent() && known.outputs().stream().anyMatch(OutputPort::list)) {
            wiring.problem(mapping.get().port().name(), GroupPlanner.LIST_OF_LISTS);
        }
        Feed result = wiring.blocked()
                .<Feed>map(blocked -> blocked)
                .orElseGet(() -> whole(new Step.Call(path, known, arguments)));
        List<Outlet> outlets = new ArrayList<>();
        for (OutputPort port : known.outputs()) {
            Class<?> kind = port.generic() ? variable : port.type();
            outlets.add(
                    Outlet.of(port.name(), output(result, outlets.size(), kind, port.list() || mapping.isPresent())));
        }
        return new Meaning(List.copyOf(outlets), result, Optional.empty());
    }

    /** Gives the inputs of the type variable the kind that their wires have in common. */
    private Class<?> resolveTypeVariable() {
        List<Inlet> generic =
                wiring.inlets().stream().filter(inlet -> inlet.port().generic()).toList();
        List<Class<?>> wired = generic.stream()
                .flatMap(inlet -> wiring.feeds(inlet).stream())
                .<Class<?>>map(Feed::type)
                .filter(kind -> kind != Object.class)
                .toList();
        if (wired.isEmpty()) {
            return Object.class;
        }
        Class<?> variable = catalog.kinds().unify(wired, generic.get(0).port().type());
        wiring.inlets()
                .replaceAll(inlet -> inlet.port().generic() ? new Inlet(inlet.port(), variable, inlet.input()) : inlet);
        return variable;
    }

    private Meaning placeholder() {
        wiring.problem("", whyUnknown());
        Feed result = wiring.blocked().orElseThrow();
        Set<String> outputs = level.outputsInUse(path.id());
        return new Meaning(outputs.stream().map(name -> Outlet.of(name, result)).toList(), result, Optional.empty());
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
                + (hint.endsWith("?") ? hint : "");
    }

    /** Each output hands on what is wired into the first input that could stand in for it. */
    private Meaning bypassed(Meaning meaning) {
        List<Feed> wired = wiring.inlets().stream()
                .flatMap(inlet -> wiring.feeds(inlet).stream())
                .filter(feed -> !(feed instanceof Feed.Constant))
                .filter(feed -> !(feed instanceof Feed.Blocked blocked
                        && blocked.origin().equals(path)))
                .toList();
        List<Outlet> outlets = meaning.outlets().stream()
                .map(outlet -> wired.stream()
                        .filter(feed -> outlet.type().isAssignableFrom(feed.type()))
                        .findFirst()
                        .or(() -> wired.stream()
                                .filter(feed -> Value.class.isAssignableFrom(outlet.type()))
                                .filter(feed -> catalog.kinds()
                                        .conversion(feed.type(), outlet.type())
                                        .isPresent())
                                .findFirst())
                        .map(feed -> Outlet.of(outlet.name(), feed))
                        .orElse(new Outlet(outlet.name(), outlet.type(), Optional.empty())))
                .toList();
        return new Meaning(outlets, relay(path, outlets), meaning.inner());
    }

    /** The result of a node that does no work of its own: that of its outputs. */
    static Feed relay(NodePath path, List<Outlet> outlets) {
        List<Feed> feeds =
                outlets.stream().flatMap(outlet -> outlet.feed().stream()).toList();
        return Wiring.firstBlocked(feeds.stream())
                .<Feed>map(blocked -> blocked)
                .orElseGet(() -> whole(new Step.Gather(path, List.of(), 0, feeds, item -> feeds)));
    }

    static Feed whole(Step step) {
        return new Feed.Source(step, 0, Optional.empty(), Object.class, false);
    }

    /** One output of a node's {@code result}. */
    static Feed output(Feed result, int index, Class<?> type, boolean list) {
        return result instanceof Feed.Blocked blocked
                ? new Feed.Blocked(blocked.origin(), blocked.problem(), type)
                : new Feed.Source(((Feed.Source) result).step(), index, Optional.empty(), type, list);
    }
}
