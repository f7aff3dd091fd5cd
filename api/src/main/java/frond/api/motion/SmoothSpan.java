package frond.api.motion;

import frond.api.Mixable;
import frond.api.PlainContext;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A moment between two keys with a smooth ease. Each number follows a monotone cubic Hermite spline, whose tangents come from the neighbouring
 * keys. A key that has no neighbour stands in for it, and has a flat tangent.
 */
record SmoothSpan<T>(Keys.Key<T> before, Keys.Key<T> from, Keys.Key<T> to, Keys.Key<T> after, double share) {
    /** Beyond this factor in size, a view's centre must follow its zoom, or the subject would leave the picture on the way. */
    private static final double DEEP_ZOOM = 4;

    @SuppressWarnings("unchecked")
    T value() {
        T start = from.value();
        Object value = start instanceof Double
                ? (Object) spline(Double.class::cast)
                : start instanceof Vec3
                        ? vector(Vec3.class::cast)
                        : start instanceof Camera ? camera() : mixed(share * share * (3 - 2 * share));
        return (T) value;
    }

    private T mixed(double eased) {
        return Mixable.between(from.value(), to.value(), eased, new PlainContext());
    }

    private Object camera() {
        ToDoubleFunction<T> logSize = view ->
                StrictMath.log(view instanceof Camera.Orbit orbit ? orbit.distance() : ((Camera.Flat) view).height());
        double start = logSize.applyAsDouble(from.value());
        double zoom = logSize.applyAsDouble(to.value()) - start;
        if (Math.abs(zoom) > StrictMath.log(DEEP_ZOOM)) {
            return mixed((spline(logSize) - start) / zoom);
        }
        Vec3 center = vector(view -> ((Camera) view).center());
        double size =
                zoom == 0 && from.value() instanceof Camera.Flat flat ? flat.height() : StrictMath.exp(spline(logSize));
        if (!(from.value() instanceof Camera.Orbit orbit)) {
            return new Camera.Flat(center.x(), center.y(), size);
        }
        double end = nearest(to, orbit.yaw());
        return new Camera.Orbit(
                center,
                size,
                spline(nearest(before, orbit.yaw()), orbit.yaw(), end, nearest(after, end)),
                spline(view -> ((Camera.Orbit) view).pitch()),
                spline(view -> ((Camera.Orbit) view).fov()));
    }

    /** A key's yaw, by whole turns as near as it can be to another. */
    private double nearest(Keys.Key<T> key, double yaw) {
        return yaw + Math.IEEEremainder(((Camera.Orbit) key.value()).yaw() - yaw, 360);
    }

    private Vec3 vector(Function<T, Vec3> part) {
        return new Vec3(
                spline(value -> part.apply(value).x()),
                spline(value -> part.apply(value).y()),
                spline(value -> part.apply(value).z()));
    }

    private double spline(ToDoubleFunction<T> part) {
        return spline(
                part.applyAsDouble(before.value()),
                part.applyAsDouble(from.value()),
                part.applyAsDouble(to.value()),
                part.applyAsDouble(after.value()));
    }

    private double spline(double earlier, double start, double end, double later) {
        double length = to.seconds() - from.seconds();
        double slope = (end - start) / length;
        double leaving = tangent(slope, start - earlier, from.seconds() - before.seconds());
        double arriving = tangent(slope, later - end, after.seconds() - to.seconds());
        double value = start
                + (end - start) * share * share * (3 - 2 * share)
                + length * share * (1 - share) * ((1 - share) * leaving - share * arriving);
        // Rounding must not take it past a key, which may be at the limit of an input's range.
        return Math.max(Math.min(start, end), Math.min(Math.max(start, end), value));
    }

    /** The harmonic mean of the two slopes, which keeps the cubic from overshooting. */
    private static double tangent(double slope, double rise, double seconds) {
        return seconds <= 0 || slope * rise <= 0 ? 0 : 2 * slope * rise / (slope * seconds + rise);
    }
}
