package frond.app.session;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.edit.KeyedInput;
import frond.engine.edit.KeysType;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.plan.PlannedInput;
import java.util.Optional;

/** Adds and removes the keys of inputs. */
public record KeyCommands(Session session) {
    /** What an input's key button shows. */
    public enum State {
        UNKEYED,
        BETWEEN_KEYS,
        ON_A_KEY
    }

    public State state(NodePath node, String port) {
        return session.keys()
                .of(node, port)
                .map(keyed -> keyed.keyAt(session.moment().seconds()).isPresent() ? State.ON_A_KEY : State.BETWEEN_KEYS)
                .orElse(State.UNKEYED);
    }

    public String label(NodePath node, String port) {
        return state(node, port) == State.ON_A_KEY ? "Remove Key" : "Add Key";
    }

    /** Keys an input's present value at the present moment, or removes the key that is there. */
    public void toggle(NodePath node, String port) {
        double now = session.moment().seconds();
        PlannedInput input = session.wholePlan().node(node).input(port).orElseThrow();
        Optional<KeyedInput> keyed = session.keys().of(node, port);
        session.editDocument(
                label(node, port),
                document -> keyed.flatMap(found -> found.keyAt(now)
                                .map(key -> found.remove(
                                        document, key, session.catalog().kinds())))
                        .orElseGet(() -> keyed(
                                document, node, input.port(), input.typed().orElseThrow())));
    }

    /** The document with a key of this value at the present moment. */
    public Document keyed(Document document, NodePath node, InputPort port, JsonNode value) {
        double now = session.moment().seconds();
        if (!node.parent().isRoot()
                && GroupPorts.exposedAs(
                                document.graph()
                                        .inside(node.parent().parent())
                                        .group(node.parent().id()),
                                node.id(),
                                port.name())
                        .isPresent()) {
            throw new BadInputException("The group's input sets this value. Key it on the outside of the group.");
        }
        if (document
                .graph()
                .inside(node.parent())
                .node(node.id())
                .group()
                .flatMap(group -> group.input(port.name()))
                .stream()
                .flatMap(exposed -> exposed.targets().stream())
                .anyMatch(target -> session.keys()
                        .of(node.child(target.node()), target.port())
                        .isPresent())) {
            throw new BadInputException("This input already has keys inside the group. Change its value to add one.");
        }
        return session.keys()
                .of(node, port.name())
                .map(keyed -> keyed.set(document, now, value))
                .orElseGet(() -> KeysType.in(session.catalog())
                        .orElseThrow(() -> new BadInputException("No plugin that is enabled has a node for keys."))
                        .add(document, node, port, now, value));
    }

    /** Leaves an input with the value that it has now. */
    public void removeAll(KeyedInput keyed) {
        session.editDocument(
                "Remove Keys",
                document -> document.edit(
                        keyed.node().parent(),
                        graph -> keyed.unkeyed(
                                graph,
                                keyed.at(session.moment()),
                                session.catalog().kinds())));
    }
}
