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
 * The elements that a {@link Field} is evaluated on, each with a position, a normal and attributes. Each field's result is cached,
 * so a field that is wired in twice is evaluated once. Evaluate fields on one thread only; the other methods are thread-safe.
 */
public final class Elements {
    private static final String POSITION = "position";
    private static final String NORMAL = "normal";
    /** The name of the column that holds each element's index in its geometry, from 0. */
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

    /** Creates elements from your own columns. Their {@code height} runs from 0 at the bottom of {@code bounds} to 1 at its top. */
    public static Elements of(Column.Vectors positions, Column.Vectors normals, Attributes attributes, Bounds bounds) {
        return new Elements(
                Attributes.none(attributes.count())
                        .withView(INDEX, (Column.Numbers) element -> element)
                        .withView(POSITION, positions)
                        .withView(NORMAL, normals)
                        .with(attributes),
                bounds);
    }

    /** The elements of a point set, a skeleton or a mesh. Mesh vertices also have their texture coordinates, as {@code u} and {@code v}. */
    public static Elements of(ElementSet set) {
        Attributes own = Attributes.none(set.attributes().count());
        if (set instanceof Mesh mesh) {
            own = own.withView("u", (Column.Numbers) mesh::u).withView("v", (Column.Numbers) mesh::v);
        }
        return of(set.positions(), set::direction, own.with(set.attributes()), set.bounds());
    }

    /** The points of a point set. */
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

    /** One element per instance. Its position is the instance's origin, and its normal is the instance's local Y axis. */
    public static Elements of(Instances instances, Bounds bounds) {
        return of(
                instance -> instances.transform(instance).origin(),
                instance -> instances.transform(instance).y().unitOr(Vec3.Y),
                instances.attributes(),
                bounds);
    }

    /** The same elements, with their {@code height} measured in another bounding box. */
    public Elements within(Bounds other) {
        return new Elements(table, other);
    }

    /** New elements, copied from or interpolated between these. {@code rows} must be built from rows of this object's {@link #table}. */
    public Elements among(Attributes.Builder rows) {
        Attributes some = rows.view();
        return some.count() == 0
                ? of(positions, normals, table.gathered(0, row -> row, new PlainContext()), bounds)
                : new Elements(some, bounds);
    }

    /** The same elements, with their {@link #INDEX} column renumbered from 0 instead of holding their source indices. */
    public Elements renumbered() {
        return new Elements(table.withView(INDEX, (Column.Numbers) element -> element), bounds);
    }

    /** The number of elements. */
    public int count() {
        return table.count();
    }

    /** The position of an element. */
    public Vec3 position(int element) {
        return positions.at(element);
    }

    /** The unit normal of an element: see {@link ElementSet#direction}. */
    public Vec3 normal(int element) {
        return normals.at(element).unitOr(Vec3.Y);
    }

    /** The bounding box of the geometry that the elements belong to. */
    public Bounds bounds() {
        return bounds;
    }

    /** The elements' attributes, including {@link #INDEX}, {@code position} and {@code normal}. */
    public Attributes table() {
        return table;
    }

    /** Every number column that a formula can refer to, by name, in display order. */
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
     * One of the {@link #named} number columns.
     *
     * @throws NodeException if no column has this name; the message lists the valid names
     */
    public Column.Numbers number(String name) {
        Map<String, Column.Numbers> all = named();
        return Optional.ofNullable(all.get(name)).orElseThrow(() -> unknown(name, all.keySet()));
    }

    /**
     * One column of the {@link #table}.
     *
     * @throws NodeException if no column has this name; the message lists the valid names
     */
    public Column attribute(String name) {
        return table.get(name).orElseThrow(() -> unknown(name, table.names()));
    }

    /** Evaluates a number field on every element. Every result is finite. */
    public Column.Numbers numbers(NumberField field, Context context) {
        return (Column.Numbers) column(field, context);
    }

    /** Evaluates a vector field on every element. Every result is finite. */
    public Column.Vectors vectors(VectorField field, Context context) {
        return (Column.Vectors) column(field, context);
    }

    /** Evaluates a colour field on every element. */
    public Column.Colors colors(ColorField field, Context context) {
        return (Column.Colors) column(field, context);
    }

    /** Evaluates a field of any kind on every element. */
    public Column column(Field field, Context context) {
        if (field.isConstant()) {
            return field.evaluate(this, context);
        }
        if (count() == 0) {
            // Empty geometry may lack attributes that it would otherwise have, so unknown names are not errors.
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
                // The host wraps each field in a checking field, so each of the user's fields counts twice.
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

    /** An element's index and position, as text for an error message. */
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
