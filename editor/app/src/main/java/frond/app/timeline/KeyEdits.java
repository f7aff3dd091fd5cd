package frond.app.timeline;

import frond.api.motion.Keys;
import frond.app.session.KeyCommands;
import frond.app.session.Session;
import frond.engine.edit.KeyedInput;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** What the user can do to the keys that the timeline shows. It needs no window. */
public record KeyEdits(Session session) {
    /** One key of one input. */
    public record Picked(KeyedInput input, Keys.Key<Object> key) {}

    /** The keyed inputs of the selected nodes and of all inside them or, if those have none, of the whole graph. */
    public List<KeyedInput> rows() {
        List<KeyedInput> selected = session.keys().inputs().stream()
                .filter(input -> session.selection().nodes().stream()
                        .anyMatch(id -> input.node().isWithin(session.level().child(id))))
                .toList();
        return selected.isEmpty() ? session.keys().inputs() : selected;
    }

    /** A key and, in the other rows, those at its moment. */
    public List<Picked> column(Picked picked) {
        return rows().stream()
                .flatMap(input -> input.keyAt(picked.key().seconds()).map(key -> new Picked(input, key)).stream())
                .toList();
    }

    /** Moves keys of different inputs to a moment, or copies them there. */
    public static UnaryOperator<Document> moving(List<Picked> keys, double seconds, boolean copy) {
        return document -> {
            Document moved = document;
            for (Picked picked : keys) {
                moved = picked.input()
                        .put(
                                moved,
                                Optional.of(picked.key()).filter(any -> !copy),
                                picked.key().at(seconds));
            }
            return moved;
        };
    }

    public void delete(Picked picked) {
        session.editDocument(
                "Delete Key",
                document -> picked.input()
                        .remove(document, picked.key(), session.catalog().kinds()));
    }

    /** The entries of a right click's menu, by their names. */
    public Map<String, Runnable> menu(KeyedInput input, Optional<Keys.Key<Object>> clicked) {
        Map<String, Runnable> menu = new LinkedHashMap<>();
        BiConsumer<String, UnaryOperator<Document>> offer =
                (name, edit) -> menu.put(name, () -> session.editDocument(name, edit));
        clicked.ifPresent(key -> {
            offer.accept(
                    "Copy Key to This Moment",
                    moving(List.of(new Picked(input, key)), session.moment().seconds(), true));
            menu.put("Delete Key", () -> delete(new Picked(input, key)));
        });
        for (Keys.Ease ease : Keys.Ease.values()) {
            String name = Words.sentenceCase(Words.lowerCase(ease))
                    + (clicked.flatMap(Keys.Key::ease).orElse(input.ease()) == ease ? " (now)" : "");
            clicked.ifPresentOrElse(
                    key -> offer.accept(
                            "Ease from This Key: " + name,
                            document -> input.put(
                                    document, clicked, new Keys.Key<>(key.seconds(), key.value(), Optional.of(ease)))),
                    () -> offer.accept("Ease All Keys: " + name, document -> input.withEase(document, ease)));
        }
        offer.accept(input.loop() ? "Open the Loop" : "Close the Loop", document -> {
            if (!input.loop() && !input.keys().canLoop(document.duration())) {
                throw new BadInputException(Keys.NO_LOOP);
            }
            return input.withLoop(document, !input.loop());
        });
        offer.accept(
                "Show as Node",
                document -> document.edit(
                        input.node().parent(),
                        graph -> graph.change(
                                input.source(),
                                node -> node.withLabel(input.port().label() + " keys"))));
        menu.put("Remove All Keys", () -> new KeyCommands(session).removeAll(input));
        return menu;
    }
}
