package frond.headless.check;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.image.Image;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.stream.Stream;

/** Outputs a small sample of each of the API's wire-only kinds, or empty samples for the test that sweeps extreme inputs. */
@Info(id = "samples", category = "", doc = "")
record SampleValues(@In(value = "false", doc = "") boolean empty) implements Node<SampleValues.All> {
    private static final Color GREEN = new Color(0x55aa44);

    @Outputs
    record All(
            Skeleton skeleton,
            Points points,
            Mesh mesh,
            Material material,
            PointStream stream,
            Scene scene,
            Image image) {}

    /** Points that fill a cube evenly. */
    private record Cube(Bounds bounds, int colors) implements PointStream {
        @Override
        public Sampler sampler(View view) {
            return (index, batch) -> {
                Dice dice = new Seed(index).dice();
                Vec3 corner = bounds.min().minus(view.center());
                double side = bounds.size().x();
                for (int point = 0; point < Batch.SIZE; point++) {
                    Vec3 at = corner.along(new Vec3(dice.nextDouble(), dice.nextDouble(), dice.nextDouble()), side);
                    batch.set(point, at.x(), at.y(), at.z(), point % colors);
                }
                return 1;
            };
        }
    }

    @Override
    public All evaluate(Context context) {
        Mesh mesh = tetrahedron(context);
        return new All(
                fork(context),
                helix(context),
                mesh,
                Material.BARK,
                new Cube(new Bounds(Vec3.ZERO, empty ? Vec3.ZERO : Vec3.ONE), 2),
                Scene.of(mesh),
                Image.builder(empty ? 1 : 6, empty ? 1 : 4, context)
                        .fill((x, y) -> x == y ? 0 : 0xff000000 | GREEN.rgb())
                        .build());
    }

    private Skeleton fork(Context context) {
        Skeleton.Builder skeleton = Skeleton.builder(context);
        for (int limb = 0; limb < (empty ? 0 : 3); limb++) {
            int branch = limb == 0 ? skeleton.branch(0, Skeleton.ROOT, 0) : skeleton.branch(1, 0, limb);
            Vec3 heading = limb == 0 ? Vec3.Y : new Vec3(limb - 1.5, 0.5, 0.3);
            for (int step = 0; step < 4; step++) {
                skeleton.vertex(
                        branch, Vec3.Y.times(limb).along(heading, step), 0.1 / (1 + limb + step), GREEN, limb + step);
            }
        }
        return skeleton.build();
    }

    private Points helix(Context context) {
        Points.Builder points = Points.builder(context);
        for (int point = 0; point < (empty ? 0 : 12); point++) {
            points.add(new Vec3(StrictMath.cos(point), 1 + point / 6.0, StrictMath.sin(point)));
        }
        return points.build();
    }

    private Mesh tetrahedron(Context context) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, context);
        if (!empty) {
            Stream.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z)
                    .forEach(corner ->
                            mesh.vertex(corner, corner.along(Vec3.ONE, -0.25).unitOr(Vec3.Y), 0, 0, GREEN));
            mesh.triangle(0, 2, 1);
            mesh.triangle(0, 1, 3);
            mesh.triangle(0, 3, 2);
            mesh.triangle(1, 2, 3);
        }
        return mesh.build();
    }
}
