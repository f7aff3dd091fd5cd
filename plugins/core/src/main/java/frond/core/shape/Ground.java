package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "ground",
        category = "Shapes",
        keywords = "terrain hill floor landscape",
        doc = "A round piece of uneven land. Its rim sinks to the level of the floor.")
public record Ground(
        @In(
                value = "40",
                min = 0.001,
                max = 1e6,
                softMax = 200,
                unit = Unit.METRES,
                card = true,
                doc = "How far it reaches from the origin.")
        double radius,

        @In(
                value = "4",
                min = 0,
                max = 1e6,
                softMax = 30,
                unit = Unit.METRES,
                card = true,
                doc = "How high its hills may be.")
        double height,

        @In(value = "30", min = 0.001, softMax = 200, unit = Unit.METRES, doc = "How far apart its hills are.")
        double hillSize,

        @In(value = "48", min = 2, softMax = 200, costly = true, doc = "How many rings of triangles it has.")
        int detail,

        @In(value = "#66783c #7b8546", doc = "Its colours, from the lowest to the highest.")
        Gradient colors,

        @In(doc = "How it takes light; mottled and still by default.")
        Optional<Material> material,

        @In(value = "1", doc = "Decides the hills.") Seed seed)
        implements Node<Mesh> {
    private static final Material SOIL = Material.PLAIN.withName("ground").withSurface(1, 0.3);

    /** Ring k has 6k vertices, so all triangles are about equally large. */
    @Override
    public Mesh evaluate(Context context) {
        Limit.TRIANGLES.check(6.0 * detail * detail);
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material.orElse(SOIL), context)
                .expect(1 + 3L * detail * (detail + 1), 6L * detail * detail);
        int inner = vertex(mesh, Vec3.ZERO);
        for (int ring = 1; ring <= detail; ring++) {
            Circle circle = new Circle(6 * ring);
            int outer = 0;
            for (int corner = 0; corner < circle.sides(); corner++) {
                outer = vertex(mesh, circle.corner(corner, Vec3.Z, Vec3.X).times(radius * ring / detail)) - corner;
            }
            int innerCount = Math.max(1, 6 * (ring - 1));
            for (int corner = 0; corner < circle.sides(); corner++) {
                int below = corner - corner / ring;
                mesh.triangle(inner + below % innerCount, outer + corner, outer + (corner + 1) % circle.sides());
                if (corner % ring < ring - 1) {
                    mesh.triangle(inner + below, outer + corner + 1, inner + (below + 1) % innerCount);
                }
            }
            inner = outer;
        }
        return mesh.build();
    }

    private int vertex(Mesh.Builder mesh, Vec3 place) {
        double step = radius / detail;
        double rise = rise(place);
        Vec3 normal = new Vec3(
                height * (rise(place.along(Vec3.X, -step)) - rise(place.along(Vec3.X, step))),
                2 * step,
                height * (rise(place.along(Vec3.Z, -step)) - rise(place.along(Vec3.Z, step))));
        return mesh.vertex(
                place.along(Vec3.Y, height * rise),
                normal.unitOr(Vec3.Y),
                0.5 + place.x() / (2 * radius),
                0.5 + place.z() / (2 * radius),
                colors.at(rise));
    }

    /** From 0 to 1. Octaves finer than the mesh are left out, since they would only make it jagged. */
    private double rise(Vec3 place) {
        double sum = 0;
        for (int octave = 0; octave < 4 && (octave == 0 || hillSize / (1 << octave) > 2 * radius / detail); octave++) {
            sum += noise(seed.child(octave), place.times((1 << octave) / hillSize)) * 0.6 * StrictMath.pow(0.4, octave);
        }
        return sum * eased(Math.max(0, Math.min(1, 3 * (1 - place.length() / radius))));
    }

    private static double noise(Seed seed, Vec3 place) {
        long x = (long) Math.floor(place.x());
        long z = (long) Math.floor(place.z());
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            double weight = eased(Math.max(0, 1 - Math.abs(place.x() - x - corner % 2)))
                    * eased(Math.max(0, 1 - Math.abs(place.z() - z - (corner >> 1))));
            sum += weight
                    * seed.child(x + corner % 2).child(z + (corner >> 1)).dice().nextDouble();
        }
        return sum;
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }
}
