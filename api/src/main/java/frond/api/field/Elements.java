package frond.api.field;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a {@link Field} is evaluated on: places, each with a direction and attributes. It remembers each field's result, so one
 * that is wired in twice is worked out once. Evaluate fields on one thread; any may read the rest.
 */
public final class Elements {
    private static final String POSITION = "position";
    private static final String NORMAL = "normal";
    /** The column of their numbers in the geometry, from 0. */
    public static final String INDEX = "index";

    private static final int DEEPEST = 400;

    private final Attributes table;
    private final Bounds bounds;
    private final Column.Vectors positions;
    private final Column.Vectors normals;
    private final IdentityHashMap<Field, Column> results = new IdentityHashMap<>();
    private int depth;

    private Elements(Attributes table, Bounds bounds) {
        this.table = table;
        this.bounds = bounds;
        positions = (Column.Vectors) table.get(POSITION).orElseThrow();
        normals = (Column.Vectors) table.get(NORMAL).orElseThrow();
    }

    /** Elements of your own. {@code bounds} is the box that their {@code height} is measured in. */
    public static Elements of(Column.Vectors positions, Column.Vectors normals, Attributes attributes, Bounds bounds) {
        return new Elements(
                Attributes.none(attributes.count())
                        .withView(INDEX, (Column.Numbers) element -> element)
                        .withView(POSITION, positions)
                        .withView(NORMAL, normals)
                        .with(attributes),
                bounds);
    }

    /** The elements of points, a skeleton or a mesh. A mesh's also have their texture coordinates, as {@code u} and {@code v}. */
    public static Elements of(ElementSet set) {
        Attributes own = Attributes.none(set.attributes().count());
        if (set instanceof Mesh mesh) {
            own = own.withView("u", (Column.Numbers) mesh::u).withView("v", (Column.Numbers) mesh::v);
        }
        return of(set.positions(), set::direction, own.with(set.attributes()), set.bounds());
    }

    /** The elements of points. */
    public static Elements of(Points points) {
        return of((ElementSet) points);
    }

    /** The vertices of a mesh. */
    public static Elements of(Mesh mesh) {
        return of((ElementSet) mesh);
    }

    /** The vertices of a skeleton. */
    public static Elements of(Skeleton skeleton) {
        return of((ElementSet) skeleton);
    }

    /** Instances, each at its origin and directed along its own Y. */
    public static Elements of(Instances instances, Bounds bounds) {
        return of(
                instance -> instances.transform(instance).origin(),
                instance -> instances.transform(instance).y().unitOr(Vec3.Y),
                instances.attributes(),
                bounds);
    }

    /** The same elements, with their {@code height} measured in another box. */
    public Elements within(Bounds other) {
        return new Elements(table, other);
    }

    /** Elements among and between these, from rows of their {@link #table}. */
    public Elements among(Attributes.Builder rows) {
        Attributes some = rows.view();
        return some.count() == 0
                ? of(positions, normals, table.gathered(0, row -> row, new PlainContext()), bounds)
                : new Elements(some, bounds);
    }

    /** The same elements, with indices that count them from 0 and no longer say where they came from. */
    public Elements renumbered() {
        return new Elements(table.withView(INDEX, (Column.Numbers) element -> element), bounds);
    }

    /** How many there are. */
    public int count() {
        return table.count();
    }

    /** Where an element is. */
    public Vec3 position(int element) {
        return positions.at(element);
    }

    /** Which way an element points, at length 1. */
    public Vec3 normal(int element) {
        return normals.at(element).unitOr(Vec3.Y);
    }

    /** The box around the geometry that they belong to. */
    public Bounds bounds() {
        return bounds;
    }

    /** Their attributes, with {@link #INDEX}, {@code position} and {@code normal} among them. */
    public Attributes table() {
        return table;
    }

    /** All the numbers that a formula can name, in the order in which a table shows them. */
    public Map<String, Column.Numbers> named() {
        Map<String, Column.Numbers> all = new LinkedHashMap<>();
        all.put(INDEX, (Column.Numbers) attribute(INDEX));
        for (int axis = 0; axis < 3; axis++) {
            all.put("xyz".substring(axis, axis + 1), positions.components().get(axis));
        }
        Column.Vectors directions = this::normal;
        for (int axis = 0; axis < 3; axis++) {
            all.put("n" + "xyz".charAt(axis), directions.components().get(axis));
        }
        all.put(
                "height",
                new Heights(
                        positions.components().get(1),
                        bounds.min().y(),
                        bounds.size().y()));
        all.putAll(table.without(POSITION).without(NORMAL).asNumbers());
        return all;
    }

    /**
     * One of the {@link #named} numbers.
     *
     * @throws NodeException that lists the names, if there is none such
     */
    public Column.Numbers number(String name) {
        Map<String, Column.Numbers> all = named();
        return Optional.ofNullable(all.get(name)).orElseThrow(() -> unknown(name, all.keySet()));
    }

    /**
     * One column of the {@link #table}.
     *
     * @throws NodeException that lists the names, if there is none such
     */
    public Column attribute(String name) {
        return table.get(name).orElseThrow(() -> unknown(name, table.names()));
    }

    /** What a field gives for each element. Every number is finite. */
    public Column.Numbers numbers(NumberField field, Context context) {
        return (Column.Numbers) column(field, context);
    }

    /** What a field gives for each element. Every vector is finite. */
    public Column.Vectors vectors(VectorField field, Context context) {
        return (Column.Vectors) column(field, context);
    }

    /** What a field gives for each element. */
    public Column.Colors colors(ColorField field, Context context) {
        return (Column.Colors) column(field, context);
    }

    /** What a field of any kind gives for each element. */
    public Column column(Field field, Context context) {
        if (field.isConstant()) {
            return field.evaluate(this, context);
        }
        if (count() == 0) {
            // With no element to say what they would have had, no name is wrong.
            return column(
                    field instanceof NumberField
                            ? new NumberField.Constant(0)
                            : field instanceof VectorField
                                    ? new VectorField.Constant(Vec3.ZERO)
                                    : new ColorField.Constant(Color.WHITE),
                    context);
        }
        Column known = results.get(field);
        if (known == null) {
            try {
                // The host puts a check of its own between any two fields.
                if (++depth > DEEPEST) {
                    throw new NodeException("This passes the limit of " + DEEPEST / 2 + " fields in a row.");
                }
                known = Computed.of(field.evaluate(this, context), this, context);
            } finally {
                depth--;
            }
            results.put(field, known);
        }
        return known;
    }

    /** Names an element and its place, for a message. */
    public String describe(int element) {
        Vec3 place = position(element);
        return String.format(Locale.ROOT, "element %d, at %.2f %.2f %.2f", element, place.x(), place.y(), place.z());
    }

    private static NodeException unknown(String name, Set<String> known) {
        return new NodeException(
                "The geometry has no attribute \"" + name + "\". It has " + String.join(", ", known) + ".");
    }

    private record Heights(Column.Numbers ys, double lowest, double span) implements Column.Numbers {
        @Override
        public double at(int element) {
            return span == 0 ? 0 : (ys.at(element) - lowest) / span;
        }

        @Override
        public void read(int from, int count, double[] into) {
            ys.read(from, count, into);
            for (int element = 0; element < count; element++) {
                into[element] = span == 0 ? 0 : (into[element] - lowest) / span;
            }
        }
    }
}
