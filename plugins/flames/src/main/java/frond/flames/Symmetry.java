package frond.flames;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "symmetry",
        category = "Flames",
        doc = "Transforms that turn and mirror a flame about the origin. Each weighs 1 and keeps the walker's colour.")
public record Symmetry(
        @In(
                value = "5",
                min = 1,
                max = Symmetry.MOST_TURNS,
                softMax = 12,
                card = true,
                doc = "How many times the figure repeats in a whole turn.")
        int turns,

        @In(value = "false", card = true, doc = "Whether it is also mirrored, left to right.")
        boolean mirror)
        implements Node<List<FlameTransform>>, FlamePart {
    public static final int MOST_TURNS = 100;

    @Override
    public List<FlameTransform> transforms() {
        Stream<Transform> mirrored = Stream.of(Transform.of(Vec3.ZERO, Rotation.NONE, new Vec3(-1, 1, 1)))
                .filter(any -> mirror);
        Stream<Transform> turned = IntStream.range(1, turns)
                .mapToObj(turn -> Transform.of(Vec3.ZERO, Rotation.about(Vec3.Z, 360.0 * turn / turns), Vec3.ONE));
        return Stream.concat(mirrored, turned)
                .map(map -> FlameTransform.linear(new AffineMap(map), 0).still())
                .toList();
    }

    @Override
    public List<FlameTransform> evaluate(Context context) {
        return transforms();
    }
}
