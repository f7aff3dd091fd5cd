package frond.api;

import frond.api.field.Field;
import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of {@link Mixable#between}. */
final class Mixing {
    /** A curve through the knots of both curves alone would not have the shape of either. */
    private static final int CURVE_SAMPLES = 32;

    private Mixing() {}

    @SuppressWarnings("unchecked")
    static <T> T between(T a, T b, double share, Context context) {
        if (a.equals(b)) {
            return a;
        }
        DoubleFunction<Object> rule = rule(a, b, context);
        return share <= 0 ? a : share >= 1 ? b : (T) rule.apply(share);
    }

    @SuppressWarnings("unchecked")
    private static DoubleFunction<Object> rule(Object a, Object b, Context context) {
        if (a instanceof Double from && b instanceof Double to) {
            return share -> Mixable.between(from, to, share);
        } else if (a instanceof Integer from && b instanceof Integer to) {
            return share -> (int) Math.round(Mixable.between(from, to, share));
        } else if (a instanceof Vec3 from && b instanceof Vec3 to) {
            return share -> from.mix(to, share);
        } else if (a instanceof Color from && b instanceof Color to) {
            return share -> from.mix(to, share);
        } else if (a instanceof Gradient from && b instanceof Gradient to) {
            return share -> gradient(from, to, share);
        } else if (a instanceof Curve from && b instanceof Curve to) {
            return share -> curve(from, to, share);
        }
        Object from = movedLike(a, b);
        Object to = movedLike(b, from);
        if (from instanceof Mixable && from.getClass() == to.getClass()) {
            return share -> ((Mixable<Object>) from).mix(to, share, context);
        }
        throw new NodeException(
                "These two cannot be mixed: " + name(a) + " and " + name(b)
                        + ". Numbers, vectors, colours, gradients, curves, maps, cameras, tones, two flames, two IFSs and their glows can.");
    }

    /** A stream that has not been transformed gets the identity transform, if that gives it the other stream's class. */
    private static Object movedLike(Object value, Object other) {
        return value instanceof PointStream stream
                        && value.getClass() != other.getClass()
                        && stream.moved(Transform.NONE).getClass() == other.getClass()
                ? stream.moved(Transform.NONE)
                : value;
    }

    private static String name(Object value) {
        return value instanceof String
                ? "text"
                : value instanceof Field
                        ? "field"
                        : value.getClass()
                                .getSimpleName()
                                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                                .toLowerCase(Locale.ROOT);
    }

    /** Where either gradient has a hard step, the result has one too. */
    private static Gradient gradient(Gradient a, Gradient b, double share) {
        DoubleFunction<Color> blend = position -> a.at(position).mix(b.at(position), share);
        return new Gradient(Stream.concat(a.stops().stream(), b.stops().stream())
                .mapToDouble(Gradient.Stop::position)
                .distinct()
                .boxed()
                .flatMap(position -> Stream.of(Math.nextDown(position), position)
                        .map(side -> new Gradient.Stop(position, blend.apply(side)))
                        .distinct())
                .toList());
    }

    private static Curve curve(Curve a, Curve b, double share) {
        double[] knots = Stream.concat(a.knots().stream(), b.knots().stream())
                .mapToDouble(Curve.Knot::x)
                .sorted()
                .toArray();
        DoubleStream even = IntStream.range(1, CURVE_SAMPLES)
                .mapToDouble(
                        sample -> Mixable.between(knots[0], knots[knots.length - 1], sample / (double) CURVE_SAMPLES));
        return new Curve(DoubleStream.concat(DoubleStream.of(knots), even)
                .distinct()
                .mapToObj(x -> new Curve.Knot(x, Mixable.between(a.at(x), b.at(x), share)))
                .toList());
    }
}
