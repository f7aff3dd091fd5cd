package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.GradientNoise;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

@Info(
        id = "stone",
        category = "Shapes",
        keywords = "rock boulder pebble",
        doc =
                "A closed stone with broken faces and worn edges, which lies a little sunk into the ground at the origin.")
public record Stone(
        @In(
                value = "1 0.7 0.85",
                unit = Unit.METRES,
                card = true,
                doc = "Its width, height and depth before it is broken.")
        Vec3 size,

        @In(value = "0.6", min = 0, max = 1, card = true, doc = "From a round pebble to a block with flat faces.")
        double broken,

        @In(value = "0.4", min = 0, max = 1, doc = "How lumpy its surface is.")
        double roughness,

        @In(
                value = "12",
                min = 1,
                softMax = 80,
                costly = true,
                doc = "How many triangles it has: 12 times the square of this.")
        int detail,

        @In(value = "#6f6c66 #a29d92", doc = "The colours of its patches.")
        Gradient colors,

        @In(doc = "How it takes light and wind; matt and still by default.")
        Optional<Material> material,

        @In(value = "1", card = true, doc = "Decides its shape.")
        Seed seed)
        implements Node<Mesh> {
    private static final Material ROCK = Material.PLAIN.withName("stone").withSurface(0.9, 0);
    private static final int BREAKS = 22;
    private static final double STEP = 0.01;

    @Override
    public Mesh evaluate(Context context) {
        Dice dice = seed.dice();
        // Each break is a plane, given as its outward direction over its distance from the middle.
        List<Vec3> breaks = IntStream.range(0, BREAKS)
                .mapToObj(plane -> new Vec3(dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1))
                        .unitOr(Vec3.Y)
                        .times(1 / (1 - broken * dice.between(0.1, 0.45))))
                .toList();
        GradientNoise noise = new GradientNoise(seed.child(0), 5);
        Vec3 half = new Vec3(Math.abs(size.x()), Math.abs(size.y()), Math.abs(size.z())).times(0.5);
        Transform place = Transform.of(Vec3.Y.times(0.45 * half.y()), Rotation.NONE, half);
        UnaryOperator<Vec3> surface = toward -> {
            Vec3 way = toward.unitOr(Vec3.Y);
            return place.apply(
                    way.times(reach(way, breaks) * (1 + 0.2 * roughness * (noise.at(way.times(1.6)) - 0.5))));
        };
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material.orElse(ROCK), context);
        CubeGrid.add(mesh, detail, (onCube, side, u, v) -> {
            Vec3 way = onCube.unitOr(side);
            Vec3 across = way.perpendicular();
            Vec3 here = surface.apply(way);
            Vec3 normal = surface.apply(way.along(across, STEP))
                    .minus(here)
                    .cross(surface.apply(way.along(way.cross(across), STEP)).minus(here));
            return mesh.vertex(
                    here,
                    normal.unitOr(way),
                    u,
                    v,
                    colors.at(0.6 * noise.at(way.times(2.3).plus(Vec3.ONE)) + 0.4 * noise.at(way.times(0.4 * detail))));
        });
        return mesh.build();
    }

    /** How far the surface is from the middle: the nearest of the ball and the planes, with the corners between them rounded. */
    private static double reach(Vec3 way, List<Vec3> breaks) {
        double sum = 1;
        for (Vec3 plane : breaks) {
            sum += StrictMath.pow(Math.max(0, plane.dot(way)), 40);
        }
        return StrictMath.pow(sum, -1 / 40.0);
    }
}
