package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.function.ToDoubleFunction;

/** Applies one transform to each kind of element, and to the wind frames that the elements carry. */
record TransformEdit(Transform transform, Context context) implements ElementEdit {
    /** Points without poses get none, so that what is instanced on them later is neither rotated nor scaled. */
    @Override
    public Points edit(Points points) {
        Points.Builder moved = Points.builder(context).expect(points.count());
        for (int point = 0; point < points.count(); point++) {
            moved.add(transform.apply(points.position(point))).like(points, point);
            if (points.hasPoses()) {
                moved.pose(turned(points.rotation(point)), stretched(points.scale(point), points.rotation(point)));
            }
        }
        return moved.build().withAttributes(movedFrames(points.attributes()));
    }

    @Override
    public Skeleton edit(Skeleton skeleton) {
        double scale = StrictMath.cbrt(Math.abs(transform.determinant()));
        return skeleton.withVertices(index -> moved(skeleton.vertex(index), scale), context)
                .withAttributes(movedFrames(skeleton.attributes()));
    }

    private Skeleton.Vertex moved(Skeleton.Vertex vertex, double scale) {
        return new Skeleton.Vertex(
                transform.apply(vertex.position()),
                vertex.radius() * scale,
                vertex.color(),
                vertex.age(),
                vertex.rotation().map(this::turned),
                vertex.row());
    }

    @Override
    public Mesh edit(Mesh mesh) {
        Mesh framed = mesh.withOwnWindFrame();
        Mesh moved = Mesh.builder(mesh.topology(), mesh.material(), context)
                .expect(mesh.vertexCount(), mesh.triangleCount())
                .add(framed, vertex -> transform, Color.WHITE, vertex -> true)
                .build();
        return moved.withAttributes(movedFrames(moved.attributes()));
    }

    @Override
    public Instances edit(Instances instances) {
        return instances
                .moved(instance -> transform.times(instances.transform(instance)), context)
                .withAttributes(movedFrames(instances.attributes()));
    }

    private Attributes movedFrames(Attributes table) {
        return table.only(name -> false).withWindFrames(frame -> frame.moved(transform));
    }

    /** Multiplies a point's scale by the factor by which the transform stretches each of the point's local axes. */
    private Vec3 stretched(Vec3 scale, Rotation rotation) {
        ToDoubleFunction<Vec3> factor =
                axis -> transform.direction(rotation.apply(axis)).length()
                        / rotation.apply(axis).length();
        return new Vec3(
                scale.x() * factor.applyAsDouble(Vec3.X),
                scale.y() * factor.applyAsDouble(Vec3.Y),
                scale.z() * factor.applyAsDouble(Vec3.Z));
    }

    private Rotation turned(Rotation rotation) {
        return Rotation.along(
                transform.direction(rotation.apply(Vec3.Y)).unitOr(Vec3.Y), transform.normal(rotation.apply(Vec3.Z)));
    }
}
