package frond.core.scene;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointSource;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.skeleton.SkeletonCopy;
import java.util.function.ToDoubleFunction;

/** Takes each kind of geometry through one transform. */
record GeometryTransformer(Transform transform, Context context) {
    Geometry move(Geometry geometry) {
        if (geometry instanceof Mesh mesh) {
            return Mesh.builder(mesh.topology(), mesh.material(), context)
                    .expect(mesh.vertexCount(), mesh.triangleCount())
                    .add(mesh, vertex -> transform, Color.WHITE, vertex -> true)
                    .build();
        }
        if (geometry instanceof Skeleton skeleton) {
            return SkeletonCopy.vertices(skeleton, context, vertex -> move(skeleton.vertex(vertex)));
        }
        if (geometry instanceof Points points) {
            return move(points);
        }
        if (geometry instanceof PointStream stream) {
            return stream.moved(transform);
        }
        if (geometry instanceof Scene scene) {
            return scene.withItems(scene.items().stream().map(this::move).toList())
                    .withGlows(scene.glows().stream()
                            .map(glow -> glow.withPoints((PointSource) move((Geometry) glow.points())))
                            .toList());
        }
        throw new NodeException("geometry", "This kind belongs to another plugin. Wire it through a Scene node first.");
    }

    /** What a length becomes, on average over all directions. */
    private double scale() {
        return StrictMath.cbrt(Math.abs(transform.determinant()));
    }

    /** A scale along a thing's own axes, each of which the transform lengthens by its own amount. */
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

    private Skeleton.Vertex move(Skeleton.Vertex vertex) {
        return new Skeleton.Vertex(
                transform.apply(vertex.position()),
                vertex.radius() * scale(),
                vertex.color(),
                vertex.age(),
                vertex.rotation().map(this::turned),
                vertex.row());
    }

    /** Bare positions stay bare, so that what is put on them later is neither turned nor scaled. */
    private Points move(Points points) {
        Points.Builder moved = Points.builder(context).expect(points.count());
        for (int point = 0; point < points.count(); point++) {
            moved.add(transform.apply(points.position(point))).like(points, point);
            if (points.hasPoses()) {
                moved.pose(turned(points.rotation(point)), stretched(points.scale(point), points.rotation(point)));
            }
        }
        return moved.build();
    }

    private SceneItem move(SceneItem item) {
        // Exporters prefer a part's bare skeleton or points, and only the part itself can move those along.
        if (item instanceof SceneObject object
                && object.parts().stream().anyMatch(part -> part.source().isPresent())) {
            return object.withLevels(level -> (Scene) move(level), context);
        }
        Instances before = item.instances();
        Instances after = before.moved(instance -> transform.times(before.transform(instance)), context);
        return item instanceof Part part
                ? new Part(part.mesh(), after, part.source().map(source -> move(source)), part.isOnPlant())
                : item.withInstances(after, context);
    }
}
