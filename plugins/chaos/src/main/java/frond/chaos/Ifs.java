package frond.chaos;

import frond.api.Context;
import frond.api.Expandable;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.AffineMap;
import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.io.Blueprint;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Info(
        id = "ifs",
        title = "IFS",
        category = "Fractals",
        version = 2,
        keepsPlaces = true,
        keywords = "fern barnsley affine",
        doc = "An iterated function system: a walker goes through one weighted affine map after another.")
public record Ifs(
        @In(value = "1", doc = "Decides the choices. It changes the grain, not the figure.")
        Seed seed,

        @In(
                value = "0.5 0 0 0.5 0 0\n0.5 0 0 0.5 0.5 0\n0.5 0 0 0.5 0 0.5",
                code = true,
                when = "mapNodes=",
                doc =
                        "One map a line. Flat: a b c d e f weight, for x' = ax + by + e and y' = cx + dy + f. In 3D: a matrix row by row, an offset and a weight. Weights may be left out, and a table may be pasted with its header.")
        String maps,

        @In(doc = "Map nodes. If any are wired in, they take the place of the table.")
        List<AffineMap> mapNodes,

        @In(
                value = "0.5",
                min = 0,
                max = 1,
                doc = "How far each step draws the walker's colour toward its map's. At 1, only the last step counts.")
        double colorSpeed)
        implements Node<PointStream>, Expandable {
    /** A map that flattens the figure, such as a fern's stem, has no area but must still be drawn. */
    private static final double LEAST_SHARE = 0.01;

    @Override
    public PointStream evaluate(Context context) {
        List<AffineMap> all = mapNodes.isEmpty() ? new MapTable("maps", maps, context).maps() : flattened(mapNodes);
        double[] weights = weights(all);
        double heaviest = Arrays.stream(weights).max().orElse(0);
        if (heaviest == 0) {
            throw new NodeException(
                    "maps", all.isEmpty() ? "There are no maps." : "All the weights are 0, so no map can be chosen.");
        }
        return new IfsStream(
                all.stream().map(AffineMap::transform).toList(),
                Arrays.stream(weights).map(weight -> weight / heaviest).toArray(),
                new WalkColors(all.stream().map(AffineMap::color).toList(), colorSpeed),
                seed);
    }

    @Override
    public Blueprint expand(Context context) {
        List<AffineMap> typed = mapNodes.isEmpty() ? new MapTable("maps", maps, context).maps() : List.of();
        double[] weights = weights(typed);
        // Map nodes weigh by area if they all lie flat, and rounding would decide their weights if none has any size.
        boolean keepsWeights = Arrays.equals(weights, weights(flattened(typed)))
                && typed.stream().anyMatch(map -> size(map) > 1e-9);
        Map<String, Blueprint.Item> nodes = new HashMap<>();
        List<Object> wires = new ArrayList<>();
        for (int index = 0; index < typed.size(); index++) {
            AffineMap map = typed.get(index);
            nodes.put(
                    "map" + (index + 1),
                    (keepsWeights ? map : new AffineMap(map.transform(), Optional.of(weights[index]), map.color()))
                            .asNode(!typed.stream().allMatch(AffineMap::isFlat))
                            .withLabel("Map " + (index + 1)));
            wires.add(Blueprint.wire("map" + (index + 1)));
        }
        nodes.put("ifs", new Blueprint.Item("chaos/ifs", 2, Map.of("maps", "", "mapNodes", wires)));
        return new Blueprint(nodes, "ifs");
    }

    /** In a figure that lies flat, depth counts for nothing. */
    private static List<AffineMap> flattened(List<AffineMap> all) {
        return !all.stream().allMatch(AffineMap::isFlat)
                ? all
                : all.stream()
                        .map(map -> new AffineMap(
                                new Transform(
                                        map.transform().x(),
                                        map.transform().y(),
                                        Vec3.ZERO,
                                        map.transform().origin()),
                                map.weight(),
                                map.color()))
                        .toList();
    }

    /** A map without a weight has its area or, if it has depth, its volume. That lights the figure evenly. */
    private static double[] weights(List<AffineMap> all) {

        double largest = all.stream().mapToDouble(Ifs::size).max().orElse(0);
        return all.stream()
                .mapToDouble(map -> map.weight().orElse(largest == 0 ? 1 : Math.max(size(map), LEAST_SHARE * largest)))
                .toArray();
    }

    private static double size(AffineMap map) {
        Transform own = map.transform();
        return Math.abs(
                map.isFlat() && own.z().length() == 0 ? own.x().cross(own.y()).z() : own.determinant());
    }
}
