package frond.app.widget;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.scene.Camera;
import frond.api.value.Seed;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.Paints;
import frond.engine.catalog.InputPort;
import frond.engine.literal.Literal;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import java.awt.Graphics2D;
import java.awt.event.ActionListener;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTextField;

/** The table of how each kind of literal is edited and shown. Its widgets take and give values as a graph file has them. */
public final class WidgetTable {
    private static final int DICE_SEEDS = 10_000;

    /** A widget that is no more than a component and a way to fill it. */
    private record Simple<T>(JComponent component, Consumer<T> filler) implements Widget<T> {
        @Override
        public void show(T value) {
            filler.accept(value);
        }
    }

    /** A widget for a literal's values, as one for its JSON. What cannot be read leaves the widget as it is. */
    private record Encoded<T>(Widget<T> widget, Literal<T> literal) implements Widget<JsonNode> {
        @Override
        public JComponent component() {
            return widget.component();
        }

        @Override
        public void show(JsonNode json) {
            try {
                widget.show(literal.read(json));
            } catch (BadInputException e) {
                // The node's problem says what is wrong, beside the widget.
            }
        }

        @Override
        public boolean isWide() {
            return widget.isWide();
        }

        @Override
        public void markLine(int line) {
            widget.markLine(line);
        }

        @Override
        public void begin() {
            widget.begin();
        }
    }

    private interface Maker<T> {
        Widget<T> make(InputPort port, Path folder, Editing<T> editing);
    }

    private interface Glance<T> {
        void paint(Graphics2D graphics, InputPort port, T value, Rectangle2D room, java.awt.Color textColor);
    }

    /** How one kind of literal is edited, and how a card shows it. */
    private record Row<T>(Literal<T> literal, Maker<T> maker, Glance<T> glance) {
        Widget<JsonNode> widget(InputPort port, Path folder, Editing<JsonNode> editing) {
            return new Encoded<>(maker.make(port, folder, editing.through(literal::write)), literal);
        }

        void paint(Graphics2D graphics, InputPort port, Object value, Rectangle2D room, java.awt.Color textColor) {
            glance.paint(
                    graphics, port, literal.read(port.literal().orElseThrow().write(value)), room, textColor);
        }
    }

    private static final Map<Class<?>, Row<?>> TABLE = Stream.<Row<?>>of(
                    new Row<>(
                            Literals.NUMBER,
                            (port, folder, editing) -> new NumberWidget(NumberRange.of(port), editing),
                            inWords((port, number) ->
                                    NumberText.measure(number, 4, port.spec().unit()))),
                    new Row<>(Literals.BOOLEAN, (port, folder, editing) -> checkBox(editing), asTyped()),
                    new Row<>(Literals.TEXT, WidgetTable::text, asTyped()),
                    new Row<>(Literals.SEED, (port, folder, editing) -> seed(editing), asTyped()),
                    new Row<>(
                            Literals.VIEW,
                            (port, folder, editing) -> json(Literals.VIEW, editing),
                            inWords((port, view) -> view instanceof Camera.Flat ? "flat" : "3D")),
                    new Row<>(
                            Literals.KEYS,
                            (port, folder, editing) -> json(Literals.KEYS, editing),
                            inWords((port, keys) -> Words.count(keys.keys().size(), "key"))),
                    new Row<>(
                            Literals.PLACE,
                            (port, folder, editing) -> json(Literals.PLACE, editing),
                            inWords((port, place) ->
                                    place.isTied() ? "on limb " + place.limb() : Literals.PLACE.text(place))),
                    new Row<>(
                            Literals.STROKE,
                            (port, folder, editing) -> json(Literals.STROKE, editing),
                            inWords((port, stroke) ->
                                    Words.count(stroke.points().size(), "point"))),
                    new Row<>(Literals.FILE, (port, folder, editing) -> file(folder, editing), asTyped()),
                    new Row<>(
                            Literals.VECTOR,
                            (port, folder, editing) -> new VectorWidget(editing),
                            inWords((port, vector) -> NumberText.number(vector.x(), 2) + "  "
                                    + NumberText.number(vector.y(), 2) + "  " + NumberText.number(vector.z(), 2))),
                    new Row<>(
                            Literals.COLOR,
                            (port, folder, editing) -> new ColorWidget(editing),
                            (graphics, port, color, room, textColor) ->
                                    ColorWidget.paintSwatch(graphics, color, swatch(room))),
                    new Row<>(
                            Literals.GRADIENT,
                            (port, folder, editing) -> new GradientWidget(folder, editing),
                            (graphics, port, gradient, room, textColor) -> Paints.fill(
                                    graphics,
                                    Paints.rounded(swatch(room), 4),
                                    Paints.gradient(gradient, swatch(room)))),
                    new Row<>(
                            Literals.CURVE,
                            (port, folder, editing) -> new CurveWidget(editing),
                            (graphics, port, curve, room, textColor) ->
                                    Paints.outline(graphics, Paints.curve(curve, swatch(room)), textColor, 1.2)))
            .collect(Collectors.toUnmodifiableMap(row -> row.literal().type(), row -> row));

    private WidgetTable() {}

    /** Takes a port that has a literal, and the folder that its files are relative to. */
    public static Widget<JsonNode> of(InputPort port, Path folder, Editing<JsonNode> editing) {
        if (port.shape() == InputPort.Shape.LIST) {
            return new EntryWidget<>(
                    json -> Number.class.isAssignableFrom(port.valueType())
                            ? json.toString().replaceAll("[\\[\\]]", "").replace(",", ", ")
                            : json.toString(),
                    port::parse,
                    editing);
        }
        List<String> choices = choices(port);
        return !choices.isEmpty()
                ? choice(choices, editing.through(port::parse))
                : row(port).widget(port, folder, editing);
    }

    /** The values to choose from, as they are typed, or none if the port takes any value. */
    public static List<String> choices(InputPort port) {
        return port.shape() == InputPort.Shape.LIST
                ? List.of()
                : port.type().isEnum() ? Literals.choices(port.type()) : port.among();
    }

    /** Draws a value at the right of some room on a card. */
    public static void paint(
            Graphics2D graphics, InputPort port, Object value, Rectangle2D room, java.awt.Color textColor) {
        if (port.type().isEnum()) {
            words(graphics, Words.sentenceCase(port.literal().orElseThrow().text(value)), room, textColor);
        } else {
            row(port).paint(graphics, port, value, room, textColor);
        }
    }

    private static Row<?> row(InputPort port) {
        return requireNonNull(TABLE.get(port.type() == Integer.class ? Double.class : port.valueType()));
    }

    private static void words(Graphics2D graphics, String text, Rectangle2D room, java.awt.Color textColor) {
        Paints.textFromRight(
                graphics, Paints.fitted(graphics, text, room.getWidth()), room.getMaxX(), room.getCenterY(), textColor);
    }

    private static <T> Glance<T> inWords(BiFunction<InputPort, T, String> text) {
        return (graphics, port, value, room, textColor) -> words(graphics, text.apply(port, value), room, textColor);
    }

    private static <T> Glance<T> asTyped() {
        return inWords((port, value) -> port.literal().orElseThrow().text(value));
    }

    private static Rectangle2D swatch(Rectangle2D room) {
        double width = Math.min(70, room.getWidth());
        return new Rectangle2D.Double(room.getMaxX() - width, room.getY(), width, room.getHeight());
    }

    private static Widget<String> text(InputPort port, Path folder, Editing<String> editing) {
        int rows =
                (int) Math.max(3, Math.min(10, 5 * port.spec().value().lines().count()));
        return port.spec().code()
                ? new CodeWidget(rows, List.of(port.spec().symbols()), editing)
                : new TextWidget(new JTextField(), editing);
    }

    private static <T> Widget<T> json(Literal<T> literal, Editing<T> editing) {
        return new EntryWidget<>(literal::text, literal::parse, editing);
    }

    private static Widget<Boolean> checkBox(Editing<Boolean> editing) {
        JCheckBox box = new JCheckBox();
        box.addActionListener(event -> editing.set(box.isSelected()));
        return new Simple<>(box, box::setSelected);
    }

    private static Widget<JsonNode> choice(List<String> names, Editing<String> editing) {
        JComboBox<String> box =
                new JComboBox<>(names.stream().map(Words::sentenceCase).toArray(String[]::new));
        box.setPrototypeDisplayValue("");
        ActionListener chosen = event -> editing.set(names.get(box.getSelectedIndex()));
        return new Simple<>(box, json -> {
            box.removeActionListener(chosen);
            box.setSelectedIndex(names.indexOf(json.asText()));
            box.addActionListener(chosen);
        });
    }

    private static Widget<Seed> seed(Editing<Seed> editing) {
        return new EntryWidget<>(seed -> String.valueOf(seed.value()), Literals.SEED::parse, editing)
                .with(Icons.DICE.button(
                        "Try another seed",
                        () -> editing.set(new Seed(ThreadLocalRandom.current().nextInt(DICE_SEEDS)))));
    }

    private static Widget<Path> file(Path folder, Editing<Path> editing) {
        EntryWidget<Path> widget = new EntryWidget<>(Path::toString, Literals.FILE::parse, editing);
        return widget.with(Icons.FOLDER.button("Choose a file", () -> {
            JFileChooser chooser = Controls.fileChooser(folder);
            if (chooser.showOpenDialog(widget.component()) == JFileChooser.APPROVE_OPTION) {
                editing.set(chooser.getSelectedFile().toPath());
            }
        }));
    }
}
