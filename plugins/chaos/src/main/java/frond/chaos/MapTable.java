package frond.chaos;

import frond.api.Context;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the maps of an IFS from a table. */
final class MapTable {
    static final String FLAT = "abcdefp";
    static final String SOLID = "abcdefghijklp";

    private static final Columns COLUMNS = new Columns("map", List.of("abcdef", FLAT, "abcdefghijkl", SOLID), false);

    private final List<Row> rows;
    private final Context context;

    MapTable(String port, String text, Context context) {
        rows = Table.read(port, text, COLUMNS, context);
        this.context = context;
    }

    /** With weights if the table has them. */
    List<AffineMap> maps() {
        boolean weighted = rows.stream().anyMatch(row -> row.has(Columns.WEIGHT));
        if (weighted) {
            checkWeights();
        }
        return rows.stream()
                .map(row -> new AffineMap(
                        transform(row),
                        weighted ? Optional.of(Math.max(0, row.get(Columns.WEIGHT))) : Optional.empty(),
                        Optional.empty()))
                .toList();
    }

    private void checkWeights() {
        for (Row row : rows) {
            if (!row.has(Columns.WEIGHT)) {
                throw row.line()
                        .error("This map has " + row.layout().length()
                                + " numbers and so no weight, but others have one.");
            }
            if (row.get(Columns.WEIGHT) < 0) {
                context.warn(
                        "The map on line " + row.line().number() + " has a negative weight, so it gets no points.");
            }
        }
        double[] weights =
                rows.stream().mapToDouble(row -> row.get(Columns.WEIGHT)).toArray();
        if (weights.length > 2
                && weights[weights.length - 1] == 1
                && IntStream.range(1, weights.length).allMatch(map -> weights[map] > weights[map - 1])) {
            context.warn("The weights rise to 1, as cumulative probabilities do, but each is taken as its map's own."
                    + " If they are cumulative, subtract the one before from each.");
        }
    }

    private static Transform transform(Row row) {
        return row.has('l')
                ? new Transform(row.vector("adg"), row.vector("beh"), row.vector("cfi"), row.vector("jkl"))
                : new Transform(row.vector("ac"), row.vector("bd"), Vec3.ZERO, row.vector("ef"));
    }
}
