package frond.chaos;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;

@Info(
        id = "ifs",
        title = "IFS",
        category = "Fractals",
        doc = "An iterated function system: a walker goes through one weighted affine map after another.")
public record Ifs(
        @In(value = "1", doc = "Decides the choices. It changes the grain, not the figure.")
        Seed seed,

        @In(
                value = "0.5 0 0 0.5 0 0 1\n0.5 0 0 0.5 1 0 1\n0.5 0 0 0.5 0 1 1",
                code = true,
                doc =
                        "One map a line. Flat: a b c d e f weight, for x' = ax + by + e and y' = cx + dy + f. In 3D: a matrix row by row, an offset and a weight.")
        String maps)
        implements Node<PointStream> {
    static final int FLAT_ROW = 7;
    static final int SOLID_ROW = 13;

    @Override
    public PointStream evaluate(Context context) {
        context.reserve(NumberRow.BYTES_PER_CHARACTER * maps.length());
        List<NumberRow> rows = NumberRow.all("maps", maps);
        List<Transform> transforms = rows.stream().map(Ifs::transform).toList();
        double[] weights = rows.stream()
                .mapToDouble(row -> row.numbers().get(row.numbers().size() - 1))
                .toArray();
        for (int map = 0; map < weights.length; map++) {
            if (weights[map] < 0) {
                context.warn(
                        "The map on line " + rows.get(map).line() + " has a negative weight, so it gets no points.");
                weights[map] = 0;
            }
        }
        double heaviest = Arrays.stream(weights).max().orElse(0);
        if (heaviest == 0) {
            throw new NodeException(
                    "maps", rows.isEmpty() ? "There are no maps." : "All the weights are 0, so no map can be chosen.");
        }
        return new IfsStream(
                transforms,
                Arrays.stream(weights).map(weight -> weight / heaviest).toArray(),
                seed);
    }

    static Transform transform(NumberRow row) {
        return switch (row.numbers().size()) {
            case FLAT_ROW -> new Transform(row.vector(0, 2, -1), row.vector(1, 3, -1), Vec3.ZERO, row.vector(4, 5, -1));
            case SOLID_ROW ->
                new Transform(row.vector(0, 3, 6), row.vector(1, 4, 7), row.vector(2, 5, 8), row.vector(9, 10, 11));
            default ->
                throw row.error("A map is 7 numbers, or 13 in 3D, but this row has "
                        + row.numbers().size() + ".");
        };
    }
}
