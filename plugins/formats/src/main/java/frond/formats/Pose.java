package frond.formats;

import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Finds out, from a sample of their vertices, whether one model is another that has only been moved, turned or scaled. */
final class Pose {
    private static final int SAMPLES = 1024;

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
        return from.equals(to) || look(from).equals(look(to));
    }

    private static List<List<Integer>> sizes(GlbTree.Model model) {
        return model.parts().stream()
                .map(part -> List.of(
                        part.mesh().vertexCount(),
                        part.mesh().indexCount(),
                        part.instances().count()))
                .toList();
    }

    private static List<Object> look(GlbTree.Model model) {
        List<Object> look = new ArrayList<>(List.of(model.tint()));
        for (Part part : model.parts()) {
            Mesh mesh = part.mesh();
            look.add(mesh.material());
            sample(
                    part,
                    (instance, vertex) -> look.add(List.of(
                            mesh.color(vertex), part.instances().tint(instance), mesh.u(vertex), mesh.v(vertex))));
        }
        return look;
    }

    private static List<Vec3> positions(GlbTree.Model model) {
        List<Vec3> positions = new ArrayList<>();
        model.parts()
                .forEach(part -> sample(
                        part,
                        (instance, vertex) -> positions.add(part.instances()
                                .transform(instance)
                                .apply(part.mesh().position(vertex)))));
        return positions;
    }

    private static void sample(Part part, BiConsumer<Integer, Integer> visitor) {
        int vertices = part.mesh().vertexCount();
        long all = (long) vertices * part.instances().count();
        Dice dice = new Seed(0).dice();
        for (int index = 0; index < Math.min(all, SAMPLES); index++) {
            long row = all <= SAMPLES ? index : (long) (dice.nextDouble() * all);
            visitor.accept((int) (row / vertices), (int) (row % vertices));
        }
    }

    private static int farthest(List<Vec3> places, ToDoubleFunction<Vec3> distance) {
        return IntStream.range(0, places.size())
                .boxed()
                .max(Comparator.comparingDouble(row -> distance.applyAsDouble(places.get(row))))
                .orElseThrow();
    }
}
