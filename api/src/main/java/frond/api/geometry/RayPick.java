package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Optional;

/** Tests one ray against every primitive of each instance near the ray. For a single ray, this is faster than building a BVH. */
final class RayPick {
    /** A near miss ranks as this many ray widths farther away, so that it does not beat a direct hit on the same surface. */
    private static final double HANDICAP = 0.03;

    /** How near a line or a thin triangle must pass, in ray widths. */
    private static final double TOLERANCE = 0.006;

    private final Ray ray;
    private double nearest = Double.POSITIVE_INFINITY;
    Optional<Hit> found = Optional.empty();

    RayPick(Ray ray) {
        this.ray = ray;
    }

    void test(ElementSet set, Instances instances) {
        Column.Vectors positions = set.positions();
        for (int index = 0; index < instances.count(); index++) {
            int instance = index;
            Transform place = instances.transform(instance);
            if (mayMeet(place.apply(set.bounds()))) {
                set.forEachPrimitive((a, b, c) -> {
                    Triangle triangle =
                            new Triangle(positions.at(a), positions.at(b), positions.at(c)).moved(place, false);
                    double crossing = triangle.crossing(ray.start(), ray.direction());
                    boolean missed = Double.isNaN(crossing);
                    Vec3 position =
                            missed ? triangle.passedBy(ray) : ray.start().along(ray.direction(), crossing);
                    if (isNearest(position, missed)) {
                        found = Optional.of(Hit.on(position, ray.start(), set, instance, place, a, b, c));
                    }
                });
            }
        }
    }

    private boolean mayMeet(Bounds box) {
        Vec3 middle = box.center().minus(ray.start());
        double radius = box.size().length() / 2;
        double distance = middle.dot(ray.direction());
        return middle.cross(ray.direction()).length() <= radius + TOLERANCE * ray.spanAt(distance + radius)
                && distance - radius <= nearest;
    }

    /** A ray with a width but no spread comes from a flat camera, which also sees what is behind the ray's start. */
    private boolean isNearest(Vec3 position, boolean missed) {
        Vec3 way = position.minus(ray.start());
        double distance = way.dot(ray.direction());
        double rank = distance + (missed ? HANDICAP * ray.spanAt(distance) : 0);
        boolean better = rank < nearest
                && (distance > 0 || (ray.spread() == 0 && ray.width() > 0))
                && (!missed || way.cross(ray.direction()).length() < TOLERANCE * ray.spanAt(distance));
        nearest = better ? rank : nearest;
        return better;
    }
}
