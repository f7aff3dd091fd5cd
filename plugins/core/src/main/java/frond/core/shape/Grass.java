package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "grass",
        category = "Shapes",
        keywords = "lawn meadow tuft",
        doc = "A tuft of blades that rise from the origin and arch outward. Give it to Instance with a Scatter.")
public record Grass(
        @In(
                value = "0.35",
                min = 0.0001,
                max = 1e6,
                softMax = 2,
                unit = Unit.METRES,
                card = true,
                doc = "How long the longest blade is.")
        double height,

        @In(value = "12", min = 1, softMax = 60, card = true, costly = true, doc = "How many blades.")
        int blades,

        @In(value = "0.012", min = 0.0001, max = 1e6, softMax = 0.05, unit = Unit.METRES, doc = "How wide a blade is.")
        double width,

        @In(
                value = "0.08",
                min = 0,
                max = 1e6,
                softMax = 0.5,
                unit = Unit.METRES,
                doc = "How far from the origin they start.")
        double spread,

        @In(value = "60", min = 0, max = 180, unit = Unit.DEGREES, doc = "How far a blade may arch over.")
        double curl,

        @In(value = "3", min = 1, max = 64, softMax = 8, doc = "How many pieces each has.")
        int detail,

        @In(value = "#35561f #6f9a36 #a9b857", card = true, doc = "Their colours, from foot to tip.")
        Gradient colors,

        @In(doc = "How it takes light and wind; like a leaf by default.")
        Optional<Material> material,

        @In(value = "1", doc = "Decides the blades.") Seed seed)
        implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        Mesh.Builder mesh = Mesh.builder(
                        Mesh.Topology.TRIANGLES, material.orElse(Material.LEAF.withName("grass")), context)
                .expect(blades * (2L * detail + 1), blades * (2L * detail - 1));
        for (int blade = 0; blade < blades; blade++) {
            blade(mesh, blade, seed.child(blade).dice());
        }
        return mesh.build();
    }

    private void blade(Mesh.Builder mesh, int blade, Dice dice) {
        Rotation bearing = Rotation.about(Vec3.Y, Arrangement.SPIRAL.roll(blade, 1));
        Vec3 place = bearing.apply(Vec3.Z).times(spread * Math.sqrt(dice.nextDouble()));
        Rotation facing = bearing.times(Rotation.about(Vec3.Y, dice.between(-60, 60)));
        double length = height * dice.between(0.5, 1);
        double arch = curl * dice.between(0.2, 1);
        for (int piece = 0; piece <= detail; piece++) {
            double along = piece / (double) detail;
            Rotation heading = facing.times(Rotation.about(Vec3.X, arch * (0.15 + along) * (0.5 + along / 2)));
            Vec3 across = heading.apply(Vec3.X).times(width / 2 * (1 - along * along));
            // A normal that leans up makes a lawn take light as the ground does, and not as a heap of splinters.
            Vec3 normal = Vec3.Y.along(heading.apply(Vec3.Z), -0.6).unitOr(Vec3.Y);
            Color color = colors.at(along * length / height);
            int left = mesh.vertex(place.minus(across), normal, piece == detail ? 0.5 : 0, along, color);
            if (piece > 0) {
                mesh.triangle(left - 2, left, left - 1);
            }
            if (piece < detail) {
                mesh.vertex(place.plus(across), normal, 1, along, color);
            }
            if (piece > 0 && piece < detail) {
                mesh.triangle(left - 1, left, left + 1);
            }
            place = place.along(heading.apply(Vec3.Y), length / detail);
        }
    }
}
