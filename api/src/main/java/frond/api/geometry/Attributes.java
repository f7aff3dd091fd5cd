package frond.api.geometry;

import frond.api.Context;
import frond.api.Limit;
import frond.api.NodeException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A table of named columns, with one row per point, skeleton vertex, mesh vertex or instance. A node that derives new
 * elements from old ones tells a {@link Builder} the source row of each new element, which propagates every column without
 * naming any. {@code Points.Builder.like}, {@link Skeleton.Vertex} and {@code Mesh.Builder.add} do this automatically. A row
 * may also have a {@link WindFrame}, which is inherited in the same way.
 */
public final class Attributes {
    /** The colour of a point or a vertex, or the tint of an instance. */
    public static final String COLOR = "color";
    /** The time at which growth reaches an element: see {@link Skeleton#age}. */
    public static final String AGE = "age";
    /** The radius of the branch. */
    public static final String RADIUS = "radius";
    /** The branching depth: 0 for a trunk. */
    public static final String LEVEL = "level";
    /** The fraction of a branch's length, from 0 at its base to 1 at its tip. */
    public static final String ALONG = "along";
    /** An index that selects one of several alternatives at a point, such as a leaf or a flower. */
    public static final String VARIANT = "variant";
    /** The names of Frond's built-in columns. Every other column is a <i>stored</i> attribute. */
    public static final Set<String> BUILT_IN = Set.of(COLOR, AGE, RADIUS, LEVEL, ALONG, VARIANT);

    /** A row of a table. A fractional {@code place} interpolates between that row and the next. */
    public record Row(Attributes table, double place) {
        /** Interpolates toward {@code next} by {@code share}. Unless both lie between the same two adjacent rows of one table, returns the nearer. */
        Row mix(Row next, double share) {
            return table.equals(next.table)
                            && Math.ceil(Math.max(place, next.place)) - Math.floor(Math.min(place, next.place)) <= 1
                    ? new Row(table, place + (next.place - place) * share)
                    : share < 0.5 ? this : next;
        }
    }

    /**
     * A column, with its memory accounting.
     *
     * @param bytes the memory that the column takes in addition to the geometry's own arrays
     * @param borrowed whether the column is a view of another table. A view is not borrowed again, so no chain of views can form.
     */
    record Entry(Column column, long bytes, boolean borrowed) {}

    private final int count;
    final Map<String, Entry> entries;

    private final WindFrames frames;

    Attributes(int count, Map<String, Entry> entries) {
        this(count, entries, WindFrames.NONE);
    }

    private Attributes(int count, Map<String, Entry> entries, WindFrames frames) {
        this.count = count;
        this.frames = frames;
        this.entries = Collections.unmodifiableMap(entries);
    }

    /** A table with this many rows and no columns. */
    public static Attributes none(int count) {
        return new Attributes(count, Map.of());
    }

    /** Starts a table whose rows are copied or interpolated from other tables. */
    public static Builder builder(Context context) {
        return new Builder(Set.of(), context);
    }

    /** The number of rows. */
    public int count() {
        return count;
    }

    /** The names of the columns. */
    public Set<String> names() {
        return entries.keySet();
    }

    /** The column with this name, if there is one. */
    public Optional<Column> get(String name) {
        return Optional.ofNullable(entries.get(name)).map(Entry::column);
    }

    /** Every column, split into number columns: a vector {@code a} as {@code a_x, a_y, a_z}, and a colour as {@code a_r, a_g, a_b}. */
    public Map<String, Column.Numbers> asNumbers() {
        Map<String, Column.Numbers> all = new LinkedHashMap<>();
        entries.forEach((name, entry) -> {
            List<Column.Numbers> parts = entry.column().components();
            String letters = entry.column() instanceof Column.Colors ? "rgb" : "xyz";
            for (int part = 0; part < parts.size(); part++) {
                all.put(parts.size() == 1 ? name : name + "_" + letters.charAt(part), parts.get(part));
            }
        });
        return all;
    }

    /** This table with a copy of {@code column}, which replaces any column of that name. Numbers are stored in single precision. */
    public Attributes with(String name, Column column, Context context) {

        return with(new Attributes(count, Map.of(name, copy(column, count, context))));
    }

    /** This table with {@code column} added by reference. Everything that the column reads from stays in memory with the table. */
    public Attributes withView(String name, Column column) {
        return with(new Attributes(count, Map.of(name, new Entry(column, 0, false))));
    }

    /** This table with all the columns of {@code other}, which must have as many rows. They replace columns of the same names. */
    public Attributes with(Attributes other) {
        if (other.count != count) {
            throw new IllegalArgumentException(
                    "A table of " + other.count + " rows does not fit " + count + " elements.");
        }
        Map<String, Entry> all = new LinkedHashMap<>(entries);
        all.putAll(other.entries);
        return new Attributes(count, all, other.frames.isEmpty() ? frames : other.frames);
    }

    Attributes with(WindFrames others) {
        return new Attributes(count, entries, others);
    }

    /** The wind frame of the plant that a row's element belongs to, if any. */
    public Optional<WindFrame> windFrame(int row) {
        return frames.at(row);
    }

    /** The wind frames of the rows. A frame may occur more than once. */
    public Stream<WindFrame> windFrames() {
        return frames.all();
    }

    /** This table with one wind frame for all rows. A generator uses this to make its leaves or sites sway with its skeleton. */
    public Attributes withWindFrame(WindFrame frame) {
        WindFrames.Builder one = new WindFrames.Builder();
        one.from(0, Optional.of(frame));
        return with(one.build());
    }

    /** This table with {@code change} applied to each wind frame. */
    public Attributes withWindFrames(UnaryOperator<WindFrame> change) {
        return with(frames.map(change));
    }

    /** This table without the named column. */
    public Attributes without(String name) {
        return only(other -> !other.equals(name));
    }

    /** The columns that are neither built in nor hidden. */
    public Attributes stored() {
        return withoutHidden().only(Attributes::isStored);
    }

    /** This table without the columns whose names start with a dot. Nodes keep those for their own use: no field reads them, and no export holds them. */
    public Attributes withoutHidden() {
        return only(name -> !name.startsWith("."));
    }

    /** A table of {@code length} rows, in which row i is a copy of this table's row {@code row.applyAsInt(i)}. */
    public Attributes gathered(int length, IntUnaryOperator row, Context context) {
        Builder rows = builder(context);
        for (int element = 0; element < length && !(entries.isEmpty() && frames.isEmpty()); element++) {
            rows.add(this, row.applyAsInt(element));
        }
        return rows.padTo(length).build();
    }

    /** The approximate size of this table in bytes. */
    public long bytes() {
        return entries.values().stream().mapToLong(Entry::bytes).sum() + frames.bytes();
    }

    /** Adds columns to a geometry's table, and checks the attribute limit and that no name clashes with a component such as {@code a_x}. */
    Attributes given(Attributes others) {
        Attributes all = with(others);
        Limit.ATTRIBUTES.check(all.stored().names().size());
        for (String name : all.names()) {
            if (name.matches(".+_[xyzrgb]") && all.without(name).asNumbers().containsKey(name)) {
                throw new NodeException(
                        "The name \"" + name + "\" is also that of a part of another attribute. Choose another.");
            }
        }
        return all;
    }

    /** A built-in column that the geometry itself reads. Throws if the column has another type. */
    <C extends Column> Optional<C> get(String name, Class<C> type) {
        if (get(name).filter(column -> !type.isInstance(column)).isPresent()) {
            throw new NodeException("The attribute \"" + name + "\" cannot hold a "
                    + get(name).orElseThrow().kind() + ".");
        }
        return get(name).map(type::cast);
    }

    Attributes only(Predicate<String> kept) {
        Map<String, Entry> some = new LinkedHashMap<>(entries);
        some.keySet().removeIf(kept.negate());
        return new Attributes(count, some, frames);
    }

    private static boolean isStored(String name) {
        return !BUILT_IN.contains(name);
    }

    static Entry copy(Column column, int count, Context context) {
        Cells cells = new Cells(context);
        cells.expect((long) count * (column instanceof Column.Vectors ? 3 : 1));
        for (int element = 0; element < count; element++) {
            if (column instanceof Column.Numbers numbers) {
                cells.addFloat(numbers.at(element));
            } else if (column instanceof Column.Vectors vectors) {
                cells.addVec3(vectors.at(element));
            } else {
                cells.addInt(((Column.Colors) column).at(element).rgb());
            }
        }
        cells.finish();
        return new Entry(
                column instanceof Column.Numbers
                        ? cells.floats(1, 0)
                        : column instanceof Column.Vectors ? cells.vectors(3, false) : cells.colors(1, 0),
                cells.bytes(),
                false);
    }

    /**
     * Collects rows from any number of tables, on one thread. The result has the union of their columns. Where a row's
     * source table lacks a column, the value is 0 or white.
     */
    public static final class Builder {
        private final RowSources sources;

        Builder(Set<String> skipped, Context context) {
            sources = new RowSources(skipped, context);
        }

        /** Preallocates for this total number of rows. */
        public Builder expect(long rows) {
            sources.expect(rows);
            return this;
        }

        /** Adds a copy of a row. */
        public Builder add(Attributes table, int row) {
            sources.add(table, row, row, 0, row, 0);
            return this;
        }

        /** Adds several copies of a row, as for a ring around one vertex. */
        public Builder repeat(Attributes table, int row, int times) {
            sources.repeat(table, row, times);
            return this;
        }

        /** Adds a row, which is interpolated if its index is fractional. */
        public Builder add(Row row) {
            int first = (int) row.place();
            sources.add(row.table(), first, first + 1, row.place() - first, first, 0);
            return this;
        }

        /** Adds a barycentric blend of three rows, as for a point on a triangle. The first row's weight is 1 minus the other two weights. */
        public Builder add(Attributes table, int first, int second, double secondShare, int third, double thirdShare) {
            sources.add(table, first, second, secondShare, third, thirdShare);
            return this;
        }

        /** Appends rows with no source, until the total is {@code rows}. */
        Builder padTo(int rows) {
            sources.padTo(rows);
            return this;
        }

        /** Finishes the table. The builder cannot be used again. */
        public Attributes build() {
            return sources.table(false).with(sources.frames());
        }

        /** Like {@link #build}, but copies no column and may omit wind frames. Use it only for a table that is discarded before the node finishes. */
        public Attributes view() {
            return sources.table(true);
        }
    }
}
