package frond.engine.catalog;

import frond.api.field.ColorField;
import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Column;
import frond.api.geometry.Force;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Variation;
import frond.api.geometry.WoodPlace;
import frond.api.image.Image;
import frond.api.scene.FlameTone;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The kinds of value, and which can be wired into which. {@code Object} stands for a kind that is not yet known. */
public final class Kinds {
    /** The type of a bypassed item in a list. It converts to any kind that has a placeholder. */
    public static final Class<?> BYPASSED = Void.class;

    private static final Color GREY = Literals.NUMBER.color();

    static final Kinds BUILT_IN = new Kinds(
            Stream.concat(
                            Literals.ALL.stream()
                                    .map(literal -> new Kind(literal.name(), literal.type(), literal.color())),
                            Stream.of(
                                    new Kind("time", Moment.class, GREY),
                                    new Kind("skeleton", Skeleton.class, new Color(0xd99a6c)),
                                    new Kind("points", Points.class, new Color(0xf5b94f)),
                                    new Kind("mesh", Mesh.class, new Color(0x5fb8e8)),
                                    new Kind("material", Material.class, new Color(0xe87a66)),
                                    new Kind("image", Image.class, new Color(0xe88ac4)),
                                    new Kind("stream", PointStream.class, new Color(0xbf8af2)),
                                    new Kind("scene", Scene.class, new Color(0x6fcf8f)),
                                    new Kind("map", AffineMap.class, new Color(0xe0c060)),
                                    new Kind("variation", Variation.class, new Color(0xf09a70)),
                                    new Kind("tone", FlameTone.class, new Color(0xd9a0e0)),
                                    new Kind("force", Force.class, new Color(0x5fd0c5)),
                                    new Kind("color field", ColorField.class, Literals.COLOR.color()),
                                    new Kind("vector field", VectorField.class, Literals.VECTOR.color()),
                                    new Kind("number field", NumberField.class, new Color(0xb5c95a))))
                    .toList(),
            List.of(
                    builtIn(Integer.class, Double.class, Integer::doubleValue),
                    builtIn(Double.class, Integer.class, Kinds::rounded),
                    builtIn(Boolean.class, Double.class, truth -> truth ? 1.0 : 0.0),
                    builtIn(Boolean.class, Integer.class, truth -> truth ? 1 : 0),
                    builtIn(Number.class, Boolean.class, number -> number.doubleValue() != 0),
                    builtIn(Number.class, Seed.class, number -> new Seed(Math.round(number.doubleValue()))),
                    builtIn(Number.class, Vec3.class, number -> Vec3.ONE.times(number.doubleValue())),
                    builtIn(Vec3.class, WoodPlace.class, WoodPlace::at),
                    builtIn(
                            Number.class,
                            WoodPlace.class,
                            number -> WoodPlace.at(Vec3.ONE.times(number.doubleValue()))),
                    builtIn(Color.class, Gradient.class, Gradient::of),
                    builtIn(Number.class, NumberField.class, number -> new NumberField.Constant(number.doubleValue())),
                    builtIn(Boolean.class, NumberField.class, truth -> new NumberField.Constant(truth ? 1 : 0)),
                    builtIn(Vec3.class, VectorField.class, VectorField.Constant::new),
                    builtIn(
                            Number.class,
                            VectorField.class,
                            number -> new VectorField.Constant(Vec3.ONE.times(number.doubleValue()))),
                    builtIn(NumberField.class, VectorField.class, field -> (elements, context) -> {
                        Column.Numbers numbers = elements.numbers(field, context);
                        return Column.Vectors.of(numbers, numbers, numbers);
                    }),
                    builtIn(Color.class, ColorField.class, ColorField.Constant::new)));

    private final List<Kind> kinds;
    private final List<Conversion> conversions;

    private Kinds(List<Kind> kinds, List<Conversion> conversions) {
        this.kinds = kinds;
        this.conversions = conversions;
    }

    Kinds with(List<Kind> moreKinds, List<Conversion> moreConversions) {
        List<Kind> all = new ArrayList<>(kinds);
        for (Kind kind : moreKinds) {
            if (all.stream().anyMatch(other -> other.type() == kind.type())) {
                throw new BadInputException("The kind " + Words.quote(kind.name()) + " is already registered.");
            }
            all.add(kind);
        }
        return new Kinds(
                List.copyOf(all),
                Stream.concat(conversions.stream(), moreConversions.stream()).toList());
    }

    /** Whether an output can be of this type. */
    boolean isKind(Class<?> type) {
        return kinds.stream().anyMatch(kind -> kind.type() == type);
    }

    /** Whether anything could be wired into an input of this type. */
    boolean isPortType(Class<?> type) {
        return type.isEnum() || kinds.stream().anyMatch(kind -> type.isAssignableFrom(kind.type()));
    }

    /** The kind of a port. A supertype is named after the kinds that it takes. */
    public Kind of(Class<?> type) {
        List<Kind> taken = kinds.stream()
                .filter(kind -> type.isAssignableFrom(kind.type()))
                .toList();
        if (type == Object.class || taken.isEmpty()) {
            return new Kind(type.isEnum() ? "choice" : "any", type, GREY);
        }
        String name = Words.either(taken.stream().map(Kind::name).toList());
        return new Kind(name, type, taken.get(taken.size() - 1).color());
    }

    /** How a value of one type becomes a value of another, if it can. */
    public Optional<Conversion> conversion(Class<?> from, Class<?> to) {
        if (to.isAssignableFrom(from) || from == Object.class) {
            return Optional.of(Conversion.NONE);
        }
        if (to.isEnum() && (from == String.class || Number.class.isAssignableFrom(from))) {
            return Optional.of(new Conversion(from, to, (value, context) -> choose(to, value), 0));
        }
        return conversions.stream()
                .filter(conversion -> conversion.from().isAssignableFrom(from) && to.isAssignableFrom(conversion.to()))
                .findFirst();
    }

    /** Whether a plugin has registered a {@link frond.api.Registry#placeholder} for this type. */
    public boolean hasPlaceholder(Class<?> type) {
        return conversions.stream().anyMatch(conversion -> conversion.from() == BYPASSED && conversion.to() == type);
    }

    /** Whether a value of this type can be shown. */
    public boolean hasPicture(Class<?> type) {
        return conversion(type, Scene.class).isPresent();
    }

    /** What a type variable stands for: a kind within its bound that all of the wired types can become. */
    public Class<?> unify(List<Class<?>> wired, Class<?> bound) {
        if (wired.isEmpty()) {
            return bound;
        }

        // A scene can become a mesh, but loses its materials, so the two meet as a scene.
        Stream<Class<?>> own = kinds.stream()
                .<Class<?>>map(Kind::type)
                .filter(wired::contains)
                .sorted(Comparator.comparing(type -> type != Scene.class));
        return Stream.concat(own, kinds.stream().map(Kind::type))
                .filter(bound::isAssignableFrom)
                .filter(type ->
                        wired.stream().allMatch(from -> conversion(from, type).isPresent()))
                .findFirst()
                .orElse(bound.isAssignableFrom(wired.get(0)) ? wired.get(0) : bound);
    }

    private static <A, B> Conversion builtIn(Class<A> from, Class<B> to, Function<A, B> function) {
        return Conversion.of(from, to, (value, context) -> function.apply(value), 0);
    }

    private static int rounded(double number) {
        if (Math.abs(number) > Integer.MAX_VALUE) {
            throw new BadInputException(Json.number(number) + " is too large for a whole number.");
        }
        return (int) Math.round(number);
    }

    /** A choice is wired by its name, or by its place in the list from 0. */
    private static Object choose(Class<?> type, Object value) {
        Object[] constants = type.getEnumConstants();
        if (value instanceof Number place) {
            return constants[(int) Math.floorMod(Math.round(place.doubleValue()), (long) constants.length)];
        }
        return Literals.of(type).orElseThrow().parse(value.toString());
    }
}
