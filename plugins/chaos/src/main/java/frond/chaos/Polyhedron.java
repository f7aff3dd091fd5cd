package frond.chaos;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Bounds;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.value.Vec3;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(id = "polyhedron", category = "Points", doc = "The corners of a regular solid, on a sphere of radius 1.")
public record Polyhedron(
        @In(value = "tetrahedron", card = true, doc = "Which solid.")
        Solid solid) implements Node<Points> {
    private static final double GOLDEN = (1 + Math.sqrt(5)) / 2;

    public enum Solid {
        TETRAHEDRON,
        CUBE,
        OCTAHEDRON,
        DODECAHEDRON,
        ICOSAHEDRON
    }

    @Override
    public Points evaluate(Context context) {
        Stream<Vec3> corners = switch (solid) {
            case TETRAHEDRON ->
                Stream.concat(
                        Stream.of(Vec3.Y),
                        Stream.of(0, 120, 240)
                                .map(angle -> Rotation.about(Vec3.Y, angle).apply(new Vec3(0, -1, Math.sqrt(8)))));
            case CUBE -> mirrored(Vec3.ONE);
            case OCTAHEDRON -> cycled(Vec3.X);
            case DODECAHEDRON -> Stream.concat(mirrored(Vec3.ONE), cycled(new Vec3(0, 1 / GOLDEN, GOLDEN)));
            case ICOSAHEDRON -> cycled(new Vec3(0, 1, GOLDEN));
        };
        Points.Builder points = Points.builder(context);
        corners.forEach(corner -> points.add(corner.unitOr(Vec3.Y)));
        return points.build();
    }

    private static Stream<Vec3> cycled(Vec3 corner) {
        return Stream.iterate(corner, last -> new Vec3(last.z(), last.x(), last.y()))
                .limit(3)
                .flatMap(Polyhedron::mirrored);
    }

    /** With every choice of signs. Adding zero turns -0 into 0, so that equal corners are seen to be equal. */
    private static Stream<Vec3> mirrored(Vec3 corner) {
        Bounds box = new Bounds(corner.times(-1).plus(Vec3.ZERO), corner);
        return IntStream.range(0, 8).mapToObj(box::corner).distinct();
    }
}
