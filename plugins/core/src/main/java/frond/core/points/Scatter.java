package frond.core.points;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointGrid;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;

@Info(
        id = "scatter",
        category = "Points",
        keepsPlaces = true,
        doc = "Random points on a mesh, evenly by area: trees on a hill, or moss on a stone.")
public record Scatter(
        @In(doc = "The surface.") Mesh mesh,

        @In(
                value = "200",
                min = 0,
                softMax = 2000,
                card = true,
                costly = true,
                doc = "How many points, at a density of 1. More keep the first ones.")
        int count,

        @In(
                value = "0",
                min = 0,
                softMax = 10,
                unit = Unit.METRES,
                card = true,
                doc = "The least distance between two.")
        double spacing,

        @In(value = "0", min = 0, max = 1, doc = "From upright, as trees stand, to straight out of the surface.")
        double lean,

        @In(
                value = "1",
                softMin = 0,
                softMax = 1,
                doc = "The chance that a point stays, from 0 to 1. A field makes patches.")
        NumberField density,

        @In(value = "1", doc = "Decides where they fall.") Seed seed)
        implements Node<Points> {
    /** After this many misses in a row, the surface counts as full. */
    private static final int MOST_MISSES = 500;

    @Override
    public Points evaluate(Context context) {

        Elements vertices = Elements.of(mesh);
        Attributes.Builder rows = Attributes.builder(context).expect(count);

        Attributes inheritance = mesh.withOwnWindFrame().attributes().without(Attributes.COLOR);
        Attributes.Builder inherited = Attributes.builder(context).expect(count);
        Points.Builder points = Points.builder(context).expect(count);
        context.reserve(20L * mesh.triangleCount() + (spacing > 0 ? 180L * count : 0));
        IntBuffer corners = IntBuffer.allocate(3 * mesh.triangleCount());
        DoubleBuffer areas = DoubleBuffer.allocate(mesh.triangleCount() + 1).put(0);
        mesh.forEachTriangle((a, b, c) -> {
            corners.put(a).put(b).put(c);
            areas.put(areas.get(areas.position() - 1)
                    + mesh.position(b)
                            .minus(mesh.position(a))
                            .cross(mesh.position(c).minus(mesh.position(a)))
                            .length());
        });
        double total = areas.get(mesh.triangleCount());
        PointGrid taken = new PointGrid(mesh.bounds().min(), spacing);
        Dice dice = seed.dice();
        int found = 0;
        for (int misses = 0; found < count && misses < MOST_MISSES && total > 0; misses++) {
            context.checkpoint();
            int place = Arrays.binarySearch(areas.array(), total * dice.nextDouble());
            int first = 3 * Math.min(mesh.triangleCount() - 1, place < 0 ? -place - 2 : place);
            double away = Math.sqrt(dice.nextDouble());
            double across = dice.nextDouble();
            Function<IntFunction<Vec3>, Vec3> blend = of -> of.apply(corners.get(first))
                    .times(1 - away)
                    .along(of.apply(corners.get(first + 1)), away * (1 - across))
                    .along(of.apply(corners.get(first + 2)), away * across);
            Vec3 position = blend.apply(mesh::position);
            if (spacing == 0 || taken.addIfClear(found, position)) {
                Vec3 up = Vec3.Y
                        .times(1 - lean)
                        .along(blend.apply(mesh::normal), lean)
                        .unitOr(Vec3.Y);
                points.add(position).pose(Rotation.between(Vec3.Y, up), Vec3.ONE);

                BiConsumer<Attributes.Builder, Attributes> add = (to, table) -> to.add(
                        table,
                        corners.get(first),
                        corners.get(first + 1),
                        away * (1 - across),
                        corners.get(first + 2),
                        away * across);
                add.accept(rows, vertices.table());
                add.accept(inherited, inheritance);
                found++;
                misses = -1;
            }
        }
        if (found < count || count == 0) {
            context.warn(
                    total == 0
                            ? "The mesh has no area to put points on."
                            : count == 0
                                    ? "There are no points, because count is 0."
                                    : "Only " + found + " points fit at this spacing"
                                            + (density.isConstant() ? "." : ", before the density thins them."));
        }
        return thinned(
                points.build().withAttributes(inherited.build()),
                vertices.among(rows).renumbered(),
                context);
    }

    /** The density is taken on the surface, so its normal and its colour are the mesh's. */
    private Points thinned(Points all, Elements places, Context context) {
        Column.Numbers chances = places.numbers(density, context);
        Points kept = all.only(point -> seed.child(point).dice().nextDouble() < chances.at(point), context);
        if (kept.count() == 0 && all.count() > 0) {
            context.warn("No point stays, because the density is too low everywhere.");
        }
        return kept;
    }
}
