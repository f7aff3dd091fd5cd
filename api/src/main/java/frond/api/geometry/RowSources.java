package frond.api.geometry;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.value.Color;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records the source table and rows of each new element, and propagates every column from those rows. */
final class RowSources {
    private static final int NO_TABLE = -1;

    private final Set<String> skipped;
    private final Context context;
    private final List<Attributes> tables = new ArrayList<>();
    private final IdentityHashMap<Attributes, Integer> numbers = new IdentityHashMap<>();
    private final Picks picks;
    private final WindFrames.Builder frames = new WindFrames.Builder();
    private @Nullable Attributes last;
    private int lastNumber;
    private int count;
    private long expected;

    /** The number of leading elements that map one to one onto the first table's rows. While all elements do, no row index is stored. */
    private int inOrder;

    /**
     * The sources of each element. Each array omits its trailing zeros.
     *
     * @param rows each element's source row plus 1, or 0 for none
     * @param seconds a second row and its blend weight for each element; {@code thirds} holds a third in the same way
     */
    private record Picks(Cells tables, Cells rows, Cells seconds, Cells thirds) {
        Column.Numbers blend(List<Optional<Column.Numbers>> columns, double absent) {
            return element -> {
                int row = element < rows.size() ? rows.intAt(element) - 1 : -1;
                Optional<Column.Numbers> column = columns.get(element < tables.size() ? tables.intAt(element) : 0);
                if (row < 0 || column.isEmpty()) {
                    return absent;
                }
                double first = column.get().at(row);
                return first
                        + toward(seconds, element, column.get(), first)
                        + toward(thirds, element, column.get(), first);
            };
        }

        private static double toward(Cells others, int element, Column.Numbers column, double first) {
            double share = 2 * element < others.size() ? others.floatAt(2 * element + 1) : 0;
            return share == 0 ? 0 : share * (column.at(others.intAt(2 * element)) - first);
        }

        long finish() {
            return Stream.of(tables, rows, seconds, thirds)
                    .mapToLong(cells -> cells.finish().bytes())
                    .sum();
        }
    }

    /** {@code skipped} names the columns that the new geometry stores itself, which are not propagated. */
    RowSources(Set<String> skipped, Context context) {
        this.skipped = skipped;
        this.context = context;
        picks = new Picks(new Cells(context), new Cells(context), new Cells(context), new Cells(context));
    }

    void expect(long rows) {
        expected = rows;
    }

    void padTo(int rows) {
        if (rows > count) {
            frames.from(count, Optional.empty());
            count = rows;
        }
    }

    WindFrames frames() {
        return frames.build();
    }

    void repeat(Attributes table, int row, int times) {
        for (int left = times; left > 0; left--) {
            add(table, row, row, 0, row, 0);
            if (lastNumber == 0 && picks.rows().size() == count) {
                picks.rows().addCopies(row + 1, left - 1);
                count += left - 1;
                return;
            }
        }
    }

    void add(Attributes table, int first, int second, double secondShare, int third, double thirdShare) {
        int element = count++;
        frames.from(element, table.windFrame(first));
        if (!table.equals(last)) {
            last = table;
            lastNumber = skipped.containsAll(table.names()) ? NO_TABLE : numbers.computeIfAbsent(table, this::enlist);
        }
        if (lastNumber == NO_TABLE) {
            return;
        }
        Objects.checkIndex(first, table.count());
        if (element == inOrder && first == element && lastNumber == 0 && secondShare == 0 && thirdShare == 0) {
            inOrder++;
            return;
        }
        writeDownOrder();
        picks.rows().padTo(element);
        picks.rows().addInt(first + 1);
        if (lastNumber != 0) {
            picks.tables().padTo(element);
            picks.tables().addInt(lastNumber);
        }
        addShare(picks.seconds(), element, table, second, secondShare);
        addShare(picks.thirds(), element, table, third, thirdShare);
    }

    /**
     * A built-in column is borrowed as a view instead of copied, if its source table is not much longer than the new one.
     * Each vertex of a tube thus gets its age, level and radius at the cost of one row index.
     */
    Attributes table(boolean borrowAll) {
        boolean single = tables.size() == 1;
        if (single && inOrder == count && tables.get(0).count() == count) {
            // Borrowed columns are shared with the source table, which has already counted their memory.
            Map<String, Attributes.Entry> shared =
                    new LinkedHashMap<>(tables.get(0).only(name -> !skipped.contains(name)).entries);
            shared.replaceAll(
                    (name, entry) -> entry.borrowed() ? new Attributes.Entry(entry.column(), 0, true) : entry);
            return new Attributes(count, shared);
        }
        writeDownOrder();
        long unpaid = picks.finish();
        Map<String, Attributes.Entry> entries = new LinkedHashMap<>();
        for (Attributes table : tables) {
            for (Map.Entry<String, Attributes.Entry> source : table.entries.entrySet()) {
                String name = source.getKey();
                if (skipped.contains(name) || entries.containsKey(name)) {
                    continue;
                }
                Column column = blended(name, source.getValue().column());
                boolean borrow = borrowAll
                        || (single
                                && Attributes.BUILT_IN.contains(name)
                                && !source.getValue().borrowed()
                                && count >= table.count() / 4);
                entries.put(
                        name,
                        borrow ? new Attributes.Entry(column, unpaid, true) : Attributes.copy(column, count, context));
                unpaid = borrow ? 0 : unpaid;
            }
        }
        return borrowAll
                ? new Attributes(count, entries)
                : Attributes.none(count).given(new Attributes(count, entries));
    }

    private int enlist(Attributes table) {
        tables.add(table);
        return tables.size() - 1;
    }

    private void writeDownOrder() {
        if (picks.rows().size() == 0 && !tables.isEmpty()) {
            picks.rows().expect(expected);
            for (int row = 0; row < inOrder; row++) {
                picks.rows().addInt(row + 1);
            }
        }
    }

    private void addShare(Cells others, int element, Attributes table, int row, double share) {
        if (share != 0) {
            others.expect(2 * expected);
            others.padTo(2 * element);
            others.addInt(Objects.checkIndex(row, table.count()));
            others.addFloat(share);
        }
    }

    private Column blended(String name, Column model) {
        List<Optional<Column>> columns =
                tables.stream().map(table -> table.get(name)).toList();
        columns.stream()
                .flatMap(Optional::stream)
                .filter(column -> !column.kind().equals(model.kind()))
                .findFirst()
                .ifPresent(other -> {
                    throw new NodeException("The attribute \"" + name + "\" is a " + model.kind()
                            + " in one input and a " + other.kind() + " in another. Rename one.");
                });
        List<Column.Numbers> parts = IntStream.range(0, model.components().size())
                .mapToObj(part -> picks.blend(
                        columns.stream()
                                .map(column ->
                                        column.map(found -> found.components().get(part)))
                                .toList(),
                        model instanceof Column.Colors ? 1 : 0))
                .toList();
        if (model instanceof Column.Colors) {
            return (Column.Colors) element -> Color.of(
                    parts.get(0).at(element),
                    parts.get(1).at(element),
                    parts.get(2).at(element));
        }
        return parts.size() == 1 ? parts.get(0) : Column.Vectors.of(parts.get(0), parts.get(1), parts.get(2));
    }
}
