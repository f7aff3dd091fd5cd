package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "blossom",
        category = "Shapes",
        keywords = "flower petal bloom",
        doc = "A flower that opens upward from the origin, each petal a fan.")
public record Blossom(
        @In(value = "0.05", min = 0.0001, softMax = 1, unit = Unit.METRES, card = true, doc = "How long a petal is.")
        double size,

        @In(value = "5", min = 3, max = 200, softMax = 24, card = true, doc = "How many petals.")
        int petals,

        @In(value = "25", min = 0, max = 80, unit = Unit.DEGREES, doc = "How far the petals rise from flat.")
        double cup,

        @In(value = "#e8578a #ffc4d6 #fff2f5", doc = "The petals' colours, from the middle outward.")
        Gradient colors,

        @In(value = "#f2c94c", doc = "The colour of the middle.")
        Color heart,

        @In(doc = "How it takes light and wind; like a leaf by default.")
        Optional<Material> material)
        implements Node<Mesh> {
    /** One side of a petal, from its foot to its tip: how far along, and how far out as a share of its width. */
    private static final double[][] OUTLINE = {{0.35, 0.62}, {0.68, 1}, {0.93, 0.68}};

    @Override
    public Mesh evaluate(Context context) {
        Mesh.Builder mesh =
                Mesh.builder(Mesh.Topology.FANS, material.orElse(Material.LEAF.withName("blossom")), context);
        for (int petal = 0; petal < petals; petal++) {
            // Each petal is rolled a little, so that neighbours overlap like tiles instead of sharing a plane.
            petal(
                    mesh,
                    Rotation.about(Vec3.Y, 360.0 * petal / petals)
                            .times(Rotation.about(Vec3.X, -cup))
                            .times(Rotation.about(Vec3.Z, 7)));
        }
        Circle circle = new Circle(5);
        int[] fan = new int[circle.sides() + 2];
        fan[0] = mesh.vertex(Vec3.Y.times(0.2 * size), Vec3.Y, 0.5, 0, heart);
        for (int corner = 0; corner <= circle.sides(); corner++) {
            Vec3 out = circle.corner(corner, Vec3.Z, Vec3.X);
            fan[corner + 1] = mesh.vertex(
                    out.times(0.15 * size).along(Vec3.Y, 0.1 * size),
                    out.along(Vec3.Y, 2).unitOr(Vec3.Y),
                    0.5,
                    0,
                    heart);
        }
        mesh.fan(fan);
        return mesh.build();
    }

    private void petal(Mesh.Builder mesh, Rotation rotation) {
        int[] fan = new int[2 * OUTLINE.length + 2];
        fan[0] = vertex(mesh, rotation, 0, 0);
        for (int point = 0; point < OUTLINE.length; point++) {
            fan[1 + point] = vertex(mesh, rotation, OUTLINE[point][0], -OUTLINE[point][1]);
            fan[fan.length - 1 - point] = vertex(mesh, rotation, OUTLINE[point][0], OUTLINE[point][1]);
        }
        fan[OUTLINE.length + 1] = vertex(mesh, rotation, 1, 0);
        mesh.fan(fan);
    }

    private int vertex(Mesh.Builder mesh, Rotation rotation, double along, double across) {
        double width = Math.min(0.45, 2.1 / petals);
        Vec3 position = new Vec3(across * width, 0.25 * width * across * across, along).times(size);
        Vec3 normal = new Vec3(-0.5 * across, 1, 0).unitOr(Vec3.Y);
        return mesh.vertex(rotation.apply(position), rotation.apply(normal), 0.5 + across / 2, along, colors.at(along));
    }
}
