package frond.engine.edit;

import frond.engine.catalog.InputPort;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Inlet;
import frond.engine.plan.Outlet;
import frond.engine.plan.PlannedNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The changes to which ports a group shows, and what they are called. Each takes the path of the group. */
public final class GroupPorts {
    private GroupPorts() {}

    /** The name under which the group shows an input of an inner node, if it does. */
    public static Optional<String> exposedAs(Group group, String node, String port) {
        return group.inputs().stream()
                .filter(entrance -> entrance.targets().stream().anyMatch(target -> target.is(node, port)))
                .map(Group.Entrance::name)
                .findFirst();
    }

    /** The name under which the group shows an output of an inner node, if it does. */
    public static Optional<String> exposedAs(Group group, PlannedNode node, Outlet outlet) {
        return group.outputs().stream()
                .filter(exit -> exit.source().node().equals(node.path().id()))
                .filter(exit ->
                        node.outlet(exit.source().port()).filter(outlet::equals).isPresent())
                .map(Group.Exit::name)
                .findFirst();
    }

    public static Document exposeInput(Document document, NodePath path, String node, Inlet inlet) {
        return change(document, path, group -> {
            OptionalInt at = inlet.port().shape() == InputPort.Shape.LIST
                            && inlet.port().literal().isEmpty()
                    ? OptionalInt.of(inlet.wires().size())
                    : OptionalInt.empty();
            String name = Graph.freeName(
                    inlet.port().isMember() ? inlet.port().label() : inlet.name(),
                    taken -> group.input(taken).isPresent());
            Group.Entrance entrance =
                    new Group.Entrance(name, List.of(new Group.Target(node, inlet.name(), at)), Map.of());
            return new Group(
                    group.graph(),
                    Stream.concat(group.inputs().stream(), Stream.of(entrance)).toList(),
                    group.outputs());
        });
    }

    public static Document exposeOutput(Document document, NodePath path, PlannedNode node, Outlet outlet) {
        return change(document, path, group -> {
            String name = Graph.freeName(
                    outlet.name().isEmpty() ? "output" : outlet.name(),
                    taken -> group.output(Optional.of(taken)).isPresent());
            Group.Exit exit = new Group.Exit(name, node.wire(outlet));
            return new Group(
                    group.graph(),
                    group.inputs(),
                    Stream.concat(group.outputs().stream(), Stream.of(exit)).toList());
        });
    }

    public static Document hideInput(Document document, NodePath path, String name) {
        return change(
                document,
                path,
                group -> new Group(
                        group.graph(),
                        group.inputs().stream()
                                .filter(entrance -> !entrance.name().equals(name))
                                .toList(),
                        group.outputs()));
    }

    public static Document hideOutput(Document document, NodePath path, String name) {
        return change(
                document,
                path,
                group -> new Group(
                        group.graph(),
                        group.inputs(),
                        group.outputs().stream()
                                .filter(exit -> !exit.name().equals(name))
                                .toList()));
    }

    public static Document renameInput(Document document, NodePath path, String from, String to) {
        Group outer = Levels.at(document.graph(), path.parent());
        GraphNode node = outer.graph().node(path.id());
        Group group = outer.graph().group(path.id());
        requireFree(to, group.input(to).isPresent());
        List<Group.Entrance> inputs = group.inputs().stream()
                .map(entrance -> entrance.name().equals(from)
                        ? new Group.Entrance(to, entrance.targets(), entrance.extras())
                        : entrance)
                .toList();
        return renameInput(document, path, node.withGroup(new Group(group.graph(), inputs, group.outputs())), from, to);
    }

    /** Renames one of the ports that the user has named, such as a formula's variable. */
    public static Document renameMember(Document document, NodePath path, InputPort member, String name) {
        GraphNode node = document.graph().inside(path.parent()).node(path.id());
        String to = member.name()
                        .substring(0, member.name().length() - member.label().length())
                + name;
        if (!name.matches("[\\p{L}_][\\p{L}\\d_]*")) {
            throw new BadInputException("This name must be letters and digits, and start with a letter. "
                    + Words.quote(name) + " does not.");
        }
        requireFree(name, node.input(to).isPresent());
        return renameInput(document, path, node, member.name(), to);
    }

    /** Takes an input off the node at {@code path} altogether, and off the group around it. */
    public static Document removeInput(Document document, NodePath path, String port) {
        Document removed =
                document.edit(path.parent(), graph -> graph.change(path.id(), node -> node.withoutInput(port)));
        return change(
                removed,
                path.parent(),
                group -> group.withTargets(target -> Stream.of(target).filter(any -> !target.is(path.id(), port))));
    }

    public static Document renameOutput(Document document, NodePath path, String from, String to) {
        Group outer = Levels.at(document.graph(), path.parent());
        Group group = outer.graph().group(path.id());
        requireFree(to, group.output(Optional.of(to)).isPresent());
        List<Group.Exit> outputs = group.outputs().stream()
                .map(exit -> exit.name().equals(from) ? new Group.Exit(to, exit.source()) : exit)
                .toList();
        UnaryOperator<Input.Wire> follow = wire ->
                wire.node().equals(path.id()) && wire.port().equals(Optional.of(from)) ? wire.withPort(to) : wire;
        Graph graph = outer.graph()
                .change(path.id(), node -> node.withGroup(new Group(group.graph(), group.inputs(), outputs)))
                .rewired(wire -> Optional.of(follow.apply(wire)));
        List<Group.Exit> outerOutputs = outer.outputs().stream()
                .map(exit -> new Group.Exit(exit.name(), follow.apply(exit.source())))
                .toList();
        return document.withGraph(
                Levels.replace(document.graph(), path.parent(), new Group(graph, outer.inputs(), outerOutputs)));
    }

    /** Puts {@code node} at {@code path} with one input under another name, and lets the group around it follow. */
    private static Document renameInput(Document document, NodePath path, GraphNode node, String from, String to) {
        Group outer = Levels.at(document.graph(), path.parent());
        GraphNode renamed = node.input(from)
                .map(input -> node.withoutInput(from).withInput(to, input))
                .orElse(node);
        Group followed = outer.withTargets(target -> Stream.of(
                target.is(path.id(), from)
                        ? new Group.Target(target.node(), to, target.at(), target.extras())
                        : target));
        return document.withGraph(Levels.replace(
                document.graph(),
                path.parent(),
                followed.withGraph(outer.graph().withNode(path.id(), renamed))));
    }

    private static void requireFree(String name, boolean taken) {
        if (!name.matches("[^.=\\p{Cntrl}]+")) {
            throw new BadInputException("A port needs a name, with no dot or equals sign in it.");
        }
        if (taken) {
            throw new BadInputException("Another port is already called " + Words.quote(name) + ".");
        }
    }

    private static Document change(Document document, NodePath path, UnaryOperator<Group> change) {
        return document.withGraph(
                Levels.replace(document.graph(), path, change.apply(Levels.at(document.graph(), path))));
    }
}
