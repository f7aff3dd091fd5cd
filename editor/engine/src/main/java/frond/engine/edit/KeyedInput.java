package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.PlainContext;
import frond.api.motion.Keys;
import frond.api.value.Moment;
import frond.engine.catalog.Conversion;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * An input that a Keys node drives, and that the editor shows in that node's place.
 *
 * @param source the id of the Keys node, which stands at the same level
 */
public record KeyedInput(
        NodePath node, InputPort port, String source, KeysType type, Keys<Object> keys, Keys.Ease ease, boolean loop) {
    /** A key this near a moment is the key at that moment. It is half of a frame. */
    private static final double NEAR_SECONDS = 0.02;

    public Object at(Moment moment) {
        return keys.at(moment, ease, loop);
    }

    public Optional<Keys.Key<Object>> keyAt(double seconds) {
        return keys.keys().stream()
                .filter(key -> Math.abs(key.seconds() - seconds) < NEAR_SECONDS)
                .reduce((earlier, later) -> later);
    }

    /** Sets the value at a moment. A key that is already there keeps its ease. */
    public Document set(Document document, double seconds, JsonNode value) {
        Keys<?> fresh =
                Literals.KEYS.read(Json.array(List.of(Json.numbers(seconds).add(value))));
        return put(
                document,
                Optional.empty(),
                new Keys.Key<>(
                        seconds, fresh.keys().get(0).value(), keyAt(seconds).flatMap(Keys.Key::ease)));
    }

    /** Adds a key, in place of {@code old} and of any that is at its moment. */
    public Document put(Document document, Optional<Keys.Key<Object>> old, Keys.Key<Object> key) {
        List<Keys.Key<Object>> all = new ArrayList<>(keys.keys());
        // Both keys of a cut stay, and in their order.
        Optional<Keys.Key<Object>> replaced =
                old.filter(own -> own.seconds() == key.seconds()).or(() -> keyAt(key.seconds()));
        replaced.ifPresentOrElse(other -> all.set(all.lastIndexOf(other), key), () -> all.add(key));
        old.filter(any -> !old.equals(replaced)).ifPresent(all::remove);
        return withKeys(document, all);
    }

    /** Without its last key, the input has that key's value as a typed one. */
    public Document remove(Document document, Keys.Key<Object> key, Kinds kinds) {
        List<Keys.Key<Object>> others = new ArrayList<>(keys.keys());
        others.remove(key);
        return others.isEmpty()
                ? document.edit(node.parent(), graph -> unkeyed(graph, key.value(), kinds))
                : withKeys(document, others);
    }

    /** Gives all the keys one ease. */
    public Document withEase(Document document, Keys.Ease other) {
        Document plain = withKeys(
                document,
                keys.keys().stream()
                        .map(key -> new Keys.Key<>(key.seconds(), key.value(), Optional.empty()))
                        .toList());
        return Edits.set(plain, node.parent().child(source), type.ease().name(), new TextNode(Words.lowerCase(other)));
    }

    public Document withLoop(Document document, boolean other) {
        return Edits.set(document, node.parent().child(source), type.loop().name(), BooleanNode.valueOf(other));
    }

    /** The level without the Keys node, and with a value of the keys' kind typed into the input. */
    public Graph unkeyed(Graph level, Object value, Kinds kinds) {
        Object converted = conversion(kinds).orElseThrow().function().apply(value, new PlainContext());
        Graph typed = level.change(
                node.id(),
                own -> Edits.set(
                        own,
                        port.name(),
                        new Input.Typed(port.literal().orElseThrow().write(converted))));
        return typed.without(Set.of(source));
    }

    Optional<Conversion> conversion(Kinds kinds) {
        return kinds.conversion(Literals.ofValue(keys.keys().get(0).value()).type(), port.valueType());
    }

    private Document withKeys(Document document, List<Keys.Key<Object>> all) {
        return Edits.set(
                document, node.parent().child(source), type.keys().name(), Literals.KEYS.write(new Keys<>(all)));
    }
}
