package frond.app.field;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.app.look.Icons;
import frond.app.look.Widgets;
import frond.engine.catalog.InputPort;
import frond.engine.literal.Literal;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.awt.event.ActionListener;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTextField;

/** Chooses the field for a port by its type. Such a field takes and gives values as a graph file has them. */
public final class Fields {
    private static final int DICE_SEEDS = 10_000;

    /** A field that is no more than a component and a way to fill it. */
    private record Simple<T>(JComponent component, Consumer<T> filler) implements Field<T> {
        @Override
        public void show(T value) {
            filler.accept(value);
        }
    }

    /** A field for a literal's values, as one for its JSON. What cannot be read leaves the field as it is. */
    private record Encoded<T>(Field<T> field, Literal<T> literal) implements Field<JsonNode> {
        @Override
        public JComponent component() {
            return field.component();
        }

        @Override
        public void show(JsonNode json) {
            try {
                field.show(literal.read(json));
            } catch (BadInputException e) {
                // The node's problem says what is wrong, beside the field.
            }
        }

        @Override
        public boolean isWide() {
            return field.isWide();
        }

        @Override
        public void markLine(int line) {
            field.markLine(line);
        }
    }

    private Fields() {}

    /** Takes a port that has a literal, and the folder that its files are relative to. */
    public static Field<JsonNode> of(InputPort port, Path folder, Editing<JsonNode> editing) {
        Class<?> type = port.type();
        if (port.shape() == InputPort.Shape.LIST) {
            return new EntryField<>(
                    json -> type == Integer.class || type == Double.class
                            ? json.toString().replaceAll("[\\[\\]]", "").replace(",", ", ")
                            : json.toString(),
                    port::parse,
                    editing);
        }
        if (type == Double.class || type == Integer.class) {
            return encoded(Literals.NUMBER, editing, numbers -> new NumberField(Span.of(port), numbers));
        }
        if (type == String.class) {
            int rows = (int)
                    Math.max(3, Math.min(10, 5 * port.spec().value().lines().count()));
            return encoded(
                    Literals.TEXT,
                    editing,
                    texts -> port.spec().code()
                            ? new CodeField(rows, List.of(port.spec().symbols()), texts)
                            : new TextField(new JTextField(), texts));
        }
        if (type == Boolean.class) {
            return encoded(Literals.BOOLEAN, editing, Fields::checkBox);
        }
        if (type == Seed.class) {
            return encoded(Literals.SEED, editing, Fields::seed);
        }
        if (type == Path.class) {
            return encoded(Literals.FILE, editing, files -> file(folder, files));
        }
        if (type == Vec3.class) {
            return encoded(Literals.VECTOR, editing, VectorField::new);
        }
        if (type == Gradient.class) {
            return encoded(Literals.GRADIENT, editing, GradientField::new);
        }
        if (type == Curve.class) {
            return encoded(Literals.CURVE, editing, CurveField::new);
        }
        return type.isEnum()
                ? choice(Literals.choices(type), editing)
                : encoded(Literals.COLOR, editing, ColorField::new);
    }

    private static <T> Field<JsonNode> encoded(
            Literal<T> literal, Editing<JsonNode> editing, Function<Editing<T>, Field<T>> maker) {
        return new Encoded<>(maker.apply(editing.through(literal::write)), literal);
    }

    private static Field<Boolean> checkBox(Editing<Boolean> editing) {
        JCheckBox box = new JCheckBox();
        box.addActionListener(event -> editing.set(box.isSelected()));
        return new Simple<>(box, box::setSelected);
    }

    private static Field<JsonNode> choice(List<String> names, Editing<JsonNode> editing) {
        JComboBox<String> box =
                new JComboBox<>(names.stream().map(Words::sentenceCase).toArray(String[]::new));
        box.setPrototypeDisplayValue("");
        ActionListener chosen = event -> editing.set(new TextNode(names.get(box.getSelectedIndex())));
        return new Simple<>(box, json -> {
            box.removeActionListener(chosen);
            box.setSelectedIndex(names.indexOf(json.asText()));
            box.addActionListener(chosen);
        });
    }

    private static Field<Seed> seed(Editing<Seed> editing) {
        return new EntryField<>(seed -> String.valueOf(seed.value()), Literals.SEED::parse, editing)
                .with(Icons.DICE.button(
                        "Try another seed",
                        () -> editing.set(new Seed(ThreadLocalRandom.current().nextInt(DICE_SEEDS)))));
    }

    private static Field<Path> file(Path folder, Editing<Path> editing) {
        EntryField<Path> field = new EntryField<>(Path::toString, Literals.FILE::parse, editing);
        return field.with(Icons.FOLDER.button("Choose a file", () -> {
            JFileChooser chooser = Widgets.fileChooser(folder);
            if (chooser.showOpenDialog(field.component()) == JFileChooser.APPROVE_OPTION) {
                editing.set(chooser.getSelectedFile().toPath());
            }
        }));
    }
}
