package frond.formats;

import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds out whether one model is another that has only been moved, turned or scaled. */
final class Pose {
    /** Four vertices fix where an instance is, unless they lie in one plane. */
    private static final int VERTICES_PER_INSTANCE = 6;

    /** As a share of the model's size. Positions are stored as floats. */
    private static final double TOLERANCE = 1e-4;

    private Pose() {}

    static Optional<Transform> between(GlbTree.Model from, GlbTree.Model to) {
        if (from.equals(to)) {
            return Optional.of(Transform.NONE);
        }
        if (!sizes(from).equals(sizes(to))) {
            return Optional.empty();
        }
        List<Vec3> before = positions(from);
        List<Vec3> after = positions(to);
        if (before.equals(after)) {
            return Optional.of(Transform.NONE);
        }
        Vec3 origin = before.get(0);
        int first = farthest(before, place -> place.minus(origin).length());
        Vec3 along = before.get(first).minus(origin);
        int second = farthest(before, place -> place.minus(origin).cross(along).length());
        Vec3 normal = along.cross(before.get(second).minus(origin)).unitOr(Vec3.ZERO);
        int third = farthest(before, place -> Math.abs(place.minus(origin).dot(normal)));
        boolean flat = Math.abs(before.get(third).minus(origin).dot(normal)) < TOLERANCE * along.length();
        Function<List<Vec3>, Transform> axes = places -> {
            Vec3 x = places.get(first).minus(places.get(0));
            Vec3 y = places.get(second).minus(places.get(0));
            Vec3 z = flat
                    ? x.cross(y).unitOr(Vec3.ZERO).times(x.length())
                    : places.get(third).minus(places.get(0));
            return new Transform(x, y, z, places.get(0));
        };
        Transform pose = axes.apply(after).times(axes.apply(before).inverse());
        double reach = TOLERANCE * pose.direction(along).length();
        return Optional.of(pose)
                .filter(any -> GlbTree.fitsANode(pose, TOLERANCE * TOLERANCE * 100)
                        && IntStream.range(0, before.size())
                                .allMatch(row -> pose.apply(before.get(row))
                                                .minus(after.get(row))
                                                .length()
                                        <= reach));
    }

    /** Whether two models of one shape also have the same materials and colours. */
    static boolean looksAlike(GlbTree.Model from, GlbTree.Model to) {
        return from.equals(to)
                || (from.tint().equals(to.tint())
                        && IntStream.range(0, from.parts().size())
                                .allMatch(part -> looksAlike(
                                        from.parts().get(part), to.parts().get(part))));
    }

    private static List<List<Integer>> sizes(GlbTree.Model model) {
        return model.parts().stream()
                .map(part -> List.of(
                        part.mesh().vertexCount(),
                        part.mesh().indexCount(),
                        part.instances().count()))
                .toList();
    }

    private static boolean looksAlike(Part from, Part to) {
        Mesh before = from.mesh();
        Mesh after = to.mesh();
        return before.material().equals(after.material())
                && IntStream.range(0, before.vertexCount())
                        .allMatch(vertex -> before.color(vertex).equals(after.color(vertex))
                                && before.u(vertex) == after.u(vertex)
                                && before.v(vertex) == after.v(vertex))
                && IntStream.range(0, from.instances().count())
                        .allMatch(instance -> from.instances()
                                .tint(instance)
                                .equals(to.instances().tint(instance)));
    }

    /** Every vertex of each part's first instance, and a few of each other instance. */
    private static List<Vec3> positions(GlbTree.Model model) {
        List<Vec3> positions = new ArrayList<>();
        for (Part part : model.parts()) {
            int vertices = part.mesh().vertexCount();
            for (int instance = 0; instance < part.instances().count(); instance++) {
                Transform place = part.instances().transform(instance);
                int stride = instance == 0 ? 1 : Math.max(1, vertices / VERTICES_PER_INSTANCE);
                for (int vertex = 0; vertex < vertices; vertex += stride) {
                    positions.add(place.apply(part.mesh().position(vertex)));
                }
            }
        }
        return positions;
    }

    private static int farthest(List<Vec3> places, ToDoubleFunction<Vec3> distance) {
        int best = 0;
        double most = -1;
        for (int row = 0; row < places.size(); row++) {
            double own = distance.applyAsDouble(places.get(row));
            if (own > most) {
                best = row;
                most = own;
            }
        }
        return best;
    }
}
