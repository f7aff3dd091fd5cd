package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.field.ColorField;
import frond.api.field.Elements;
import frond.api.field.Field;
import frond.api.field.GeometryEdit;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import java.util.Optional;
import java.util.Set;

@Info(
        id = "set",
        title = "Set",
        category = "Fields",
        output = "geometry",
        keepsPlaces = true,
        doc =
                "Stores a colour, a radius or an attribute of your own on each element. All that is made from the geometry inherits it.")
public record SetNode<T extends EditableGeometry>(
        @In(doc = "A skeleton, points, a mesh or a scene.") T geometry,

        @In(card = true, doc = "The new colour. On points and instances it tints what stands there.")
        Optional<ColorField> color,

        @In(
                value = "1",
                softMin = 0,
                softMax = 1,
                card = true,
                doc = "How much of the new colour each takes, from 0 to 1.")
        NumberField amount,

        @In(min = 0, softMax = 1, unit = Unit.METRES, doc = "The new radius of a skeleton's wood.")
        Optional<NumberField> radius,

        @In(value = "mask", doc = "What the stored attribute is called: lower-case letters, digits and underscores.")
        String name,

        @In(card = true, doc = "What is stored under that name: a number, a vector or a colour.")
        Optional<Field> value)
        implements Node<T> {
    /** Names that formulas or exported files use for something else. */
    private static final Set<String> TAKEN = Set.of(
            "x",
            "y",
            "z",
            "nx",
            "ny",
            "nz",
            "u",
            "v",
            "index",
            "height",
            "position",
            "normal",
            "pi",
            "red",
            "green",
            "blue",
            "color_r",
            "color_g",
            "color_b",
            Attributes.LEVEL,
            Attributes.ALONG,
            Attributes.VARIANT,
            Attributes.RADIUS,
            Attributes.AGE);

    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        if (value.isPresent()) {
            checkName("name", name.strip());
        }
        if (radius.isPresent() && !(geometry instanceof Skeleton)) {
            context.warn("Only a skeleton is drawn by its radius. Put this node before Tubes.");
        }
        return (T) GeometryEdit.storing(elements -> columns(elements, context)).applyTo(geometry, context);
    }

    /** Refuses a name that an attribute cannot be stored under, as a fault of an input. */
    public static void checkName(String port, String name) {
        if (TAKEN.contains(name)) {
            throw new NodeException(port, "The name \"" + name + "\" is taken. Choose another.");
        }
        if (!name.matches("[a-z][a-z0-9_]{0,63}")) {
            throw new NodeException(
                    port,
                    "A name is a lower-case letter and then up to 63 such letters, digits or underscores, as in leaf_size.");
        }
    }

    private Attributes columns(Elements elements, Context context) {
        Attributes columns = Attributes.none(elements.count());
        if (color.isPresent()) {
            Column.Colors before = (Column.Colors)
                    elements.table().get(Attributes.COLOR).orElse((Column.Colors) element -> Color.WHITE);
            Column.Colors after = elements.colors(color.get(), context);
            Column.Numbers shares = elements.numbers(amount, context);
            columns = columns.with(
                    Attributes.COLOR,
                    (Column.Colors) element ->
                            before.at(element).mix(after.at(element), Math.max(0, Math.min(1, shares.at(element)))),
                    context);
        }
        if (radius.isPresent()) {
            columns = columns.with(Attributes.RADIUS, elements.numbers(radius.get(), context), context);
        }
        if (value.isPresent()) {
            columns = columns.with(name.strip(), elements.column(value.get(), context), context);
        }
        return columns;
    }
}
