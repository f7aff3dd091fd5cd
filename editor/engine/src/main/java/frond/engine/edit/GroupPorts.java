package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.InputPort;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The changes to which ports a group shows, and what they are called. Each takes the path of the group. */
public final class GroupPorts {
    private GroupPorts() {}

    /** The name under which the group shows an input of an inner node, if it does. */
    public static Optional<String> exposedAs(Group group, String node, String port) {
        return group.inputs().stream()
                .filter(exposed -> exposed.targets().stream().anyMatch(target -> target.is(node, port)))
                .map(Group.ExposedInput::name)
                .findFirst();
    }

    /** The name under which the group shows an output of an inner node, if it does. */
    public static Optional<String> exposedAs(Group group, PlannedNode node, PlannedOutput output) {
        return group.outputs().stream()
                .filter(exposed -> exposed.source().node().equals(node.path().id()))
                .filter(exposed -> node.output(exposed.source().port())
                        .filter(output::equals)
                        .isPresent())
                .map(Group.ExposedOutput::name)
                .findFirst();
    }

    public static Document exposeInput(Document document, NodePath path, String node, PlannedInput input) {
        return change(document, path, group -> {
            OptionalInt at = input.port().shape() == InputPort.Shape.LIST
                            && input.port().literal().isEmpty()
                    ? OptionalInt.of(input.wires().size())
                    : OptionalInt.empty();
            // A named Number node is exposed as what it stands for, not as "value".
            String label = input.name().equals("value")
                    ? group.graph()
                            .node(node)
                            .label()
                            .replaceAll("[^\\p{L}\\d]+", " ")
                            .strip()
                    : "";
            String name = Graph.freeName(
                    !label.isEmpty()
                            ? StringUtils.uncapitalize(Stream.of(label.split(" "))
                                    .map(StringUtils::capitalize)
                                    .collect(Collectors.joining()))
                            : input.port().isMember() ? input.port().label() : input.name(),
                    taken -> group.input(taken).isPresent());
            Group.ExposedInput exposed = new Group.ExposedInput(
                            name, List.of(new Group.Target(node, input.name(), at)), Map.of())
                    .withOwn(Group.ExposedInput.DEFAULT, input.asDefault());
            return group.withInputs(Stream.concat(group.inputs().stream(), Stream.of(exposed)));
        });
    }

    /** Lets an input of the group drive one more inner input, which takes its value. */
    public static Document drive(Document document, NodePath path, PlannedInput outer, String node, String port) {
        Group.Target target = new Group.Target(node, port, OptionalInt.empty());
        Document driven = change(
                document,
                path,
                group -> group.changeInput(
                        outer.name(),
                        exposed -> exposed.withTargets(Stream.concat(exposed.targets().stream(), Stream.of(target))
                                .toList())));
        return outer.typed()
                .map(value -> Edits.set(driven, path, outer.name(), value))
                .orElse(driven);
    }

    /** Frees an inner input from the group's. That goes too if it drives no other. */
    public static Document release(Document document, NodePath path, String node, String port) {
        return change(
                document,
                path,
                group -> group.withTargets(target -> Stream.of(target).filter(any -> !target.is(node, port))));
    }

    /** Sets one of the fields that {@link Group.ExposedInput#own} reads. */
    public static Document describe(
            Document document, NodePath path, String name, String field, Optional<JsonNode> value) {
        return change(document, path, group -> group.changeInput(name, exposed -> exposed.withOwn(field, value)));
    }

    public static Document exposeOutput(Document document, NodePath path, PlannedNode node, PlannedOutput output) {
        return change(document, path, group -> {
            String name = Graph.freeName(
                    output.name().isEmpty() ? "output" : output.name(),
                    taken -> group.output(Optional.of(taken)).isPresent());
            Group.ExposedOutput exposed = new Group.ExposedOutput(name, node.wire(output));
            return group.withOutputs(Stream.concat(group.outputs().stream(), Stream.of(exposed)));
        });
    }

    public static Document hideInput(Document document, NodePath path, String name) {
        Predicate<Group.ExposedInput> stays = exposed -> !exposed.name().equals(name);
        return change(
                document,
                path,
                group -> group.withInputs(group.inputs().stream().filter(stays)));
    }

    public static Document hideOutput(Document document, NodePath path, String name) {
        Predicate<Group.ExposedOutput> stays = exposed -> !exposed.name().equals(name);
        return change(
                document,
                path,
                group -> group.withOutputs(group.outputs().stream().filter(stays)));
    }

    public static Document renameInput(Document document, NodePath path, String from, String to) {
        GraphNode node = document.graph().inside(path.parent()).node(path.id());
        Group group = GroupLevels.at(document.graph(), path);
        requireFree(to, group.input(to).isPresent());
        Group renamed = group.withInputs(group.inputs().stream()
                .map(exposed -> exposed.name().equals(from)
                        ? new Group.ExposedInput(to, exposed.targets(), exposed.extras())
                        : exposed));
        return renameInput(document, path, node.withGroup(renamed), from, to);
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
        return release(removed, path.parent(), path.id(), port);
    }

    public static Document renameOutput(Document document, NodePath path, String from, String to) {
        Group group = GroupLevels.at(document.graph(), path);
        requireFree(to, group.output(Optional.of(to)).isPresent());
        Group renamed = group.withOutputs(group.outputs().stream()
                .map(exposed -> exposed.name().equals(from) ? new Group.ExposedOutput(to, exposed.source()) : exposed));
        Function<Input.Wire, Optional<Input.Wire>> follow = wire -> Optional.of(
                wire.node().equals(path.id()) && wire.port().equals(Optional.of(from)) ? wire.withPort(to) : wire);
        return change(document, path.parent(), outer -> {
            Graph graph = outer.graph().change(path.id(), node -> node.withGroup(renamed));
            return new Group(graph.rewired(follow), outer.inputs(), outer.outputs()).withSources(follow);
        });
    }

    /** Puts {@code node} at {@code path} with one input under another name, and lets the group around it follow. */
    private static Document renameInput(Document document, NodePath path, GraphNode node, String from, String to) {
        GraphNode renamed = node.withInputRenamed(from, to);
        return change(
                document,
                path.parent(),
                outer -> outer.withTargets(
                                target -> Stream.of(target.is(path.id(), from) ? target.withPort(to) : target))
                        .withGraph(outer.graph().withNode(path.id(), renamed)));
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
                GroupLevels.replace(document.graph(), path, change.apply(GroupLevels.at(document.graph(), path))));
    }
}
