package frond.engine.edit;

import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Planner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Spills a group's nodes into the level around it, wired as they were through its ports. */
public final class Ungrouping {
    /** The document after, and the nodes and notes that came out of the group. */
    public record Result(Document document, Selection spilled) {}

    private final String id;
    private final Group group;
    private final Pasted pasted;

    private Ungrouping(Graph graph, String id) {
        this.id = id;
        group = graph.group(id);
        // The group's id stays taken until the wires from it have been led elsewhere.
        Graph inner = group.graph();
        if (graph.node(id).bypass()) {
            inner = inner.withBypass(inner.nodes().keySet(), true);
        }
        pasted = Pasted.into(graph, inner, graph.position(id));
    }

    /** Refuses with a {@link BadInputException} if the nodes would give another result one by one. */
    public static Result ungroup(Document document, NodePath path, Planner planner) {
        NodePath level = path.parent();
        if (document.graph().inside(level).node(path.id()).isRepeat()) {
            throw new BadInputException(
                    "Its nodes would run only once. To allow that, first make it a group with Node > Repeat.");
        }
        Group outer = GroupLevels.at(document.graph(), level);
        Ungrouping ungrouping = new Ungrouping(outer.graph(), path.id());
        Graph root = GroupLevels.replace(document.graph(), level, ungrouping.spill(outer));
        Grouping.listThatChanges(
                        planner.plan(root).inside(level),
                        ungrouping.pasted.added().nodes())
                .ifPresent(source -> {
                    throw new BadInputException("The group runs once for each item of the list from "
                            + Words.quote(source) + ", and its nodes alone would not. Unplug that list first.");
                });
        Document moved = GroupLevels.moved(
                document, root, level, ids -> ids.get(0).equals(path.id()) ? ungrouping.follow(ids) : ids);
        return new Result(moved, ungrouping.pasted.added());
    }

    private Group spill(Group outer) {
        GraphNode node = outer.graph().node(id);
        Graph graph = pasted.graph();
        List<Map.Entry<Group.Target, Input>> inputs = group.inputs().stream()
                .flatMap(exposed -> node.input(exposed.name()).stream()
                        .flatMap(input -> targets(exposed).map(target -> Map.entry(target, input))))
                .sorted(Comparator.comparingInt(source -> source.getKey().at().orElse(0)))
                .toList();
        for (Map.Entry<Group.Target, Input> source : inputs) {
            graph = graph.change(source.getKey().node(), inner -> withInput(inner, source.getKey(), source.getValue()));
        }
        return new Group(graph.rewired(this::source).without(Set.of(id)), outer.inputs(), outer.outputs())
                .withTargets(this::through)
                .withSources(this::source);
    }

    private static GraphNode withInput(GraphNode node, Group.Target target, Input input) {
        if (target.at().isEmpty()) {
            return Edits.set(node, target.port(), input);
        }
        List<Input> items =
                new ArrayList<>(node.input(target.port()).map(Input::items).orElse(List.of()));
        items.addAll(Math.max(0, Math.min(items.size(), target.at().getAsInt())), input.items());
        return node.withInput(target.port(), Input.of(items));
    }

    private Stream<Group.Target> targets(Group.ExposedInput exposed) {
        return exposed.targets().stream()
                .filter(target -> pasted.ids().containsKey(target.node()))
                .map(target -> new Group.Target(renamed(target.node()), target.port(), target.at(), target.extras()));
    }

    private Stream<Group.Target> through(Group.Target target) {
        return target.node().equals(id)
                ? group.input(target.port()).stream().flatMap(this::targets)
                : Stream.of(target);
    }

    private Optional<Input.Wire> source(Input.Wire wire) {
        return wire.node().equals(id)
                ? group.output(wire.port())
                        .map(exposed -> new Input.Wire(
                                renamed(exposed.source().node()),
                                exposed.source().port(),
                                wire.extras()))
                : Optional.of(wire);
    }

    /** Where a path that began at the group now leads. The group itself becomes the source of its first output. */
    private List<String> follow(List<String> ids) {
        List<String> inside = ids.size() > 1
                ? ids.subList(1, ids.size())
                : group.output(Optional.empty())
                        .map(exposed -> List.of(exposed.source().node()))
                        .orElse(ids);
        return Stream.concat(Stream.of(renamed(inside.get(0))), inside.stream().skip(1))
                .toList();
    }

    private String renamed(String inner) {
        return pasted.ids().getOrDefault(inner, inner);
    }
}
