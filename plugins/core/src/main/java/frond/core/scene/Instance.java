package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.Space;
import frond.api.Unit;
import frond.api.field.ColorField;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

@Info(
        id = "instance",
        category = "Scene",
        keepsPlaces = true,
        keywords = "copy place forest scatter repeat fruit",
        doc = "Puts an object at every point. Its meshes are held once, however many the points are.")
public record Instance(
        @In(
                space = Space.OTHER,
                doc =
                        "The variants. A point takes the one that choice or the point itself names, or else one by chance.")
        List<Scene> objects,

        @In(doc = "Where they stand, how they are turned and how large they are.")
        Points points,

        @In(value = "1", min = 0, softMax = 4, card = true, doc = "Multiplies the size of each.")
        NumberField size,

        @In(value = "0", min = 0, max = 1, doc = "How much smaller or larger each may be, by chance.")
        double sizeVariation,

        @In(
                value = "0",
                min = 0,
                max = 180,
                unit = Unit.DEGREES,
                doc = "How far each may turn about its own axis, either way.")
        double turn,

        @In(value = "0", min = 0, max = 180, unit = Unit.DEGREES, doc = "How far each may lean.")
        NumberField tilt,

        @In(value = "#ffffff", doc = "Each is tinted by a colour from this, by chance.")
        Gradient tints,

        @In(value = "#ffffff", doc = "Each is also tinted by this.")
        ColorField tint,

        @In(
                softMin = 0,
                softMax = 8,
                doc = "Which of the objects each point takes, from 0. Past the last, it starts again.")
        Optional<NumberField> choice,

        @In(value = "1", doc = "Decides the chances.") Seed seed)
        implements Node<Scene> {

    /** Merging lifts the limit on instances of instances only as far as the result could still be drawn. */
    private static final double MOST_TRIANGLES_DRAWN = 200e6;

    @Override
    public Scene evaluate(Context context) {
        if (objects.isEmpty()) {
            context.warn("Wire in an object to put at the points.");
            return Scene.EMPTY;
        }
        if (objects.stream().anyMatch(object -> !object.glows().isEmpty())) {
            context.warn("Glowing points cannot be instanced, and are left out.");
        }
        SceneSettings.warnBeyond(0, objects, "An object's {} is left out. Wire it into the Scene instead.", context);
        Elements elements = Elements.of(points);
        Column.Numbers sizes = elements.numbers(size, context);
        Column.Numbers tilts = elements.numbers(tilt, context);
        Column.Colors colors = elements.colors(tint, context);
        Optional<Column.Numbers> choices = choice.map(field -> elements.numbers(field, context));
        long[] uses = new long[objects.size()];
        for (int point = 0; point < points.count(); point++) {
            uses[variant(point, choices, seed.child(point).dice())]++;
        }
        if (total(uses, variant -> objects.get(variant).triangleCount()) > MOST_TRIANGLES_DRAWN) {
            Limit.INSTANCES.check(
                    total(uses, variant -> instances(objects.get(variant).parts())));
        }
        Attributes inheritance = points.attributes().without(Attributes.COLOR);
        List<Instances.Builder> places = Arrays.stream(uses)
                .mapToObj(count -> Instances.builder(context).expect(count))
                .toList();
        List<Attributes.Builder> inherited = Arrays.stream(uses)
                .mapToObj(count -> Attributes.builder(context).expect(count))
                .toList();
        for (int point = 0; point < points.count(); point++) {
            Dice dice = seed.child(point).dice();
            int variant = variant(point, choices, dice);
            Transform place = place(point, sizes.at(point), tilts.at(point), dice);
            Color color = points.color(point).times(tints.at(dice.nextDouble())).times(colors.at(point));
            places.get(variant).add(place, color);
            inherited.get(variant).add(inheritance, point);
        }
        return Scene.EMPTY.withItems(IntStream.range(0, uses.length)
                .mapToObj(variant -> placed(
                        objects.get(variant),
                        places.get(variant)
                                .build()
                                .withAttributes(inherited.get(variant).build()),
                        context))
                .toList());
    }

    /** A variant that is one object, where it was made, keeps its name and its levels. */
    private SceneObject placed(Scene variant, Instances places, Context context) {
        return variant.items().size() == 1
                        && variant.items().get(0) instanceof SceneObject object
                        && object.instances().equals(Instances.ONCE)
                ? new SceneObject(object.name(), object.levels(), places, false, context)
                : new SceneObject("", List.of(variant), places, false, context);
    }

    private static double total(long[] uses, IntToDoubleFunction each) {
        return IntStream.range(0, uses.length)
                .mapToDouble(variant -> uses[variant] * each.applyAsDouble(variant))
                .sum();
    }

    private static double instances(List<Part> parts) {
        return parts.stream().mapToDouble(part -> part.instances().count()).sum();
    }

    private int variant(int point, Optional<Column.Numbers> choices, Dice dice) {
        int drawn = dice.nextInt(objects.size());
        if (choices.isPresent()) {
            return Math.floorMod((long) Math.floor(choices.get().at(point)), objects.size());
        }
        return points.variantCount() > 0 ? points.variant(point) % objects.size() : drawn;
    }

    private Transform place(int point, double ownSize, double ownTilt, Dice dice) {
        double scale = ownSize * (1 + sizeVariation * dice.between(-1, 1));
        Vec3 leanAxis = new Vec3(dice.between(-1, 1), 0, dice.between(-1, 1)).unitOr(Vec3.X);
        Rotation rotation = points.rotation(point)
                .times(Rotation.about(leanAxis, ownTilt * dice.nextDouble()))
                .times(Rotation.about(Vec3.Y, turn * dice.between(-1, 1)));
        return Transform.of(
                points.position(point), rotation, points.scale(point).times(scale));
    }
}
