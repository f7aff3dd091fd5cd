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
 * The table of named columns that points, the vertices of a skeleton or a mesh, and instances each carry. A node that makes
 * new elements from old ones says, through a {@link Builder}, which row each comes from, and so hands on every column
 * without naming one. {@code Points.Builder.like}, {@link Skeleton.Vertex} and {@code Mesh.Builder.add} do that by themselves.
 * A row may also have a {@link WindFrame}, which is inherited in the same way.
 */
public final class Attributes {
    /** The colour of a point or a vertex, or the tint of an instance. */
    public static final String COLOR = "color";
    /** When growth reaches an element. */
    public static final String AGE = "age";
    /** How thick the wood is. */
    public static final String RADIUS = "radius";
    /** How deep a branch is: 0 for a trunk. */
    public static final String LEVEL = "level";
    /** From 0 at the foot of a branch to 1 at its tip. */
    public static final String ALONG = "along";
    /** Which of several things belongs at a point. */
    public static final String VARIANT = "variant";
    /** The names that Frond's own columns have. All others are stored ones. */
    public static final Set<String> BUILT_IN = Set.of(COLOR, AGE, RADIUS, LEVEL, ALONG, VARIANT);

    /** A place in a table: a row or, with a fraction, a blend of that row and the next. */
    public record Row(Attributes table, double place) {
        /** The place {@code share} of the way to another or, if the two are not within one step, the nearer of them. */
        Row mix(Row next, double share) {
            return table.equals(next.table)
                            && Math.ceil(Math.max(place, next.place)) - Math.floor(Math.min(place, next.place)) <= 1
                    ? new Row(table, place + (next.place - place) * share)
                    : share < 0.5 ? this : next;
        }
    }

    /**
     * A column as it is held.
     *
     * @param bytes what it takes beyond the geometry's own arrays
     * @param borrowed whether it reads through another table. Such a column is not borrowed again, so no chain can form.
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

    /** A table of this many rows and no column. */
    public static Attributes none(int count) {
        return new Attributes(count, Map.of());
    }

    /** Starts a table that is made of the rows of others. */
    public static Builder builder(Context context) {
        return new Builder(Set.of(), context);
    }

    /** How many rows it has. */
    public int count() {
        return count;
    }

    /** The names of its columns. */
    public Set<String> names() {
        return entries.keySet();
    }

    /** The column of this name, if it has one. */
    public Optional<Column> get(String name) {
        return Optional.ofNullable(entries.get(name)).map(Entry::column);
    }

    /** Every column as numbers: a vector {@code a} as {@code a_x}, {@code a_y} and {@code a_z}, and a colour as {@code a_r}, {@code a_g} and {@code a_b}. */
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

    /** This table with a copy of a column, in place of any of that name. Numbers are kept in single precision. */
    public Attributes with(String name, Column column, Context context) {

        return with(new Attributes(count, Map.of(name, copy(column, count, context))));
    }

    /** This table with a column that is not copied, and so keeps all that it reads from alive. */
    public Attributes withView(String name, Column column) {
        return with(new Attributes(count, Map.of(name, new Entry(column, 0, false))));
    }

    /** This table with all the columns of another that is equally long, in place of any of their names. */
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

    /** The plant that a row's element belongs to, if any. */
    public Optional<WindFrame> windFrame(int row) {
        return frames.at(row);
    }

    /** The wind frames that its rows have. One may occur several times. */
    public Stream<WindFrame> windFrames() {
        return frames.all();
    }

    /** This table with one wind frame for all rows. A generator uses it to tie leaves or sites to the skeleton that it also makes. */
    public Attributes withWindFrame(WindFrame frame) {
        WindFrames.Builder one = new WindFrames.Builder();
        one.from(0, Optional.of(frame));
        return with(one.build());
    }

    /** This table with each of its wind frames changed. */
    public Attributes withWindFrames(UnaryOperator<WindFrame> change) {
        return with(frames.map(change));
    }

    /** This table less one column. */
    public Attributes without(String name) {
        return only(other -> !other.equals(name));
    }

    /** The columns that are not built in. */
    public Attributes stored() {
        return only(Attributes::isStored);
    }

    /** A table of {@code length} rows, each a copy of the row of this one that {@code row} gives for it. */
    public Attributes gathered(int length, IntUnaryOperator row, Context context) {
        Builder rows = builder(context);
        for (int element = 0; element < length && !(entries.isEmpty() && frames.isEmpty()); element++) {
            rows.add(this, row.applyAsInt(element));
        }
        return rows.padTo(length).build();
    }

    /** Roughly how much memory it holds. */
    public long bytes() {
        return entries.values().stream().mapToLong(Entry::bytes).sum() + frames.bytes();
    }

    /** The table of some geometry, with the columns that it is given. */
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

    /** A built-in column, which the geometry reads itself. */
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
     * Collects rows from any tables, on one thread. The result has every column that one of those has; where a row's own table
     * lacks it, it holds 0 or white.
     */
    public static final class Builder {
        private final RowSources sources;

        Builder(Set<String> skipped, Context context) {
            sources = new RowSources(skipped, context);
        }

        /** Makes room for this many rows in all. */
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

        /** Adds a row that may lie between two. */
        public Builder add(Row row) {
            int first = (int) row.place();
            sources.add(row.table(), first, first + 1, row.place() - first, first, 0);
            return this;
        }

        /** Adds a blend of three rows, as for a place on a triangle. The first has the share that the others leave. */
        public Builder add(Attributes table, int first, int second, double secondShare, int third, double thirdShare) {
            sources.add(table, first, second, secondShare, third, thirdShare);
            return this;
        }

        /** Adds rows that come from no table, until there are this many. */
        Builder padTo(int rows) {
            sources.padTo(rows);
            return this;
        }

        /** Finishes the table. The builder cannot be used again. */
        public Attributes build() {
            return sources.table(false).with(sources.frames());
        }

        /** The same, but no column is copied. It is for a table that is dropped before its node ends. */
        public Attributes view() {
            return sources.table(true);
        }
    }
}
