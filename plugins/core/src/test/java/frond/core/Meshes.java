package frond.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must hold of any mesh, and small skeletons to make meshes of. */
public final class Meshes {
    private Meshes() {}

    /** Every triangle has an area and faces the way of its unit normals. Gives the total area. */
    public static double assertSound(Mesh mesh) {
        DoubleAdder area = new DoubleAdder();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            assertThat(mesh.normal(vertex).length()).isCloseTo(1, within(1e-5));
            assertThat(mesh.u(vertex) + mesh.v(vertex)).isFinite();
        }
        mesh.forEachTriangle((a, b, c) -> {
            Vec3 face = mesh.position(b)
                    .minus(mesh.position(a))
                    .cross(mesh.position(c).minus(mesh.position(a)));
            assertThat(face.dot(mesh.normal(a).plus(mesh.normal(b)).plus(mesh.normal(c))))
                    .isPositive();
            area.add(face.length() / 2);
        });
        return area.sum();
    }

    /** Every edge is run once in each direction, so the surface has no hole. Gives the volume inside. */
    public static double assertClosed(Mesh mesh) {
        Map<List<Vec3>, Integer> balance = new HashMap<>();
        DoubleAdder volume = new DoubleAdder();
        mesh.forEachTriangle((a, b, c) -> {
            List<Vec3> corners = Stream.of(a, b, c, a)
                    .map(vertex -> mesh.position(vertex).plus(Vec3.ZERO))
                    .toList();
            for (int edge = 0; edge < 3; edge++) {
                balance.merge(List.of(corners.get(edge), corners.get(edge + 1)), 1, Integer::sum);
                balance.merge(List.of(corners.get(edge + 1), corners.get(edge)), -1, Integer::sum);
            }
            volume.add(corners.get(0).dot(corners.get(1).cross(corners.get(2))) / 6);
        });
        assertThat(balance.values()).containsOnly(0);
        return volume.sum();
    }

    /** One branch through some places, with one radius. */
    public static Skeleton path(double radius, Vec3... places) {
        Skeleton.Builder builder = Skeleton.builder(new PlainContext());
        addBranch(builder, 0, Skeleton.ROOT, 0, radius, 0, places);
        return builder.build();
    }

    /** A trunk 4 high. At height 1 a limb goes 2 along X, and from its middle a twig 1 along Z. */
    public static Skeleton tree() {
        Skeleton.Builder builder = Skeleton.builder(new PlainContext());
        addBranch(
                builder,
                0,
                Skeleton.ROOT,
                0,
                0.2,
                0,
                IntStream.rangeClosed(0, 4).mapToObj(Vec3.Y::times).toArray(Vec3[]::new));
        addBranch(builder, 1, 0, 1, 0.1, 1, Vec3.Y, new Vec3(1, 1, 0), new Vec3(2, 1, 0));
        addBranch(builder, 2, 1, 1, 0.05, 2, new Vec3(1, 1, 0), Vec3.ONE);
        return builder.build();
    }

    private static void addBranch(
            Skeleton.Builder builder, int level, int parent, int joint, double radius, double age, Vec3... places) {
        int branch = builder.branch(level, parent, joint);
        for (int place = 0; place < places.length; place++) {
            age += places[place].minus(places[Math.max(0, place - 1)]).length();
            builder.vertex(branch, places[place], radius, Color.WHITE, age);
        }
    }
}
