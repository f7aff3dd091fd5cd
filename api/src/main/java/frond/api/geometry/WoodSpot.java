package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A point on the centre line of one particular skeleton.
 *
 * @param place along the branch, counted in segments from its foot
 */
public record WoodSpot(Skeleton skeleton, int branch, double place) {
    /** How near a ray must pass the bark, in ray widths. */
    private static final double TOLERANCE = 0.008;

    /** The wood whose bark is nearest to a position, among some branches. */
    public static Optional<WoodSpot> nearest(Skeleton skeleton, Vec3 position, IntPredicate among) {
        Optional<WoodSpot> best = Optional.empty();
        double least = Double.POSITIVE_INFINITY;
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            int last = among.test(branch) ? skeleton.end(branch) - 1 : 0;
            for (int from = skeleton.start(branch); from < last; from++) {
                Vec3 start = skeleton.position(from);
                Vec3 segment = skeleton.position(from + 1).minus(start);
                double along = position.minus(start).dot(segment);
                double share = along > 0 ? Math.min(1, along / segment.dot(segment)) : 0;
                double gap = start.along(segment, share).minus(position).length()
                        - (1 - share) * skeleton.radius(from)
                        - share * skeleton.radius(from + 1);
                if (gap < least) {
                    least = gap;
                    best = Optional.of(new WoodSpot(skeleton, branch, from - skeleton.start(branch) + share));
                }
            }
        }
        return best;
    }

    /** The wood that a camera's ray meets first or, if it meets none, passes most closely. */
    public static Optional<WoodSpot> seen(Skeleton skeleton, Ray ray) {
        Optional<WoodSpot> best = Optional.empty();
        double least = Double.POSITIVE_INFINITY;
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            for (int from = skeleton.start(branch); from < skeleton.end(branch) - 1; from++) {
                Vec3 start = skeleton.position(from);
                Vec3 segment = skeleton.position(from + 1).minus(start);
                double share = Math.max(0, Math.min(1, ray.alongLine(start, segment)));
                Vec3 way = start.along(segment, share).minus(ray.start());
                double distance = way.dot(ray.direction());
                double aside = way.cross(ray.direction()).length();
                double radius = (1 - share) * skeleton.radius(from) + share * skeleton.radius(from + 1);
                // Any hit ranks before any miss. Among the segments of one limb, that nearest to the ray wins.
                double rank = aside < radius
                        ? distance - 4 * Math.sqrt(radius * radius - aside * aside)
                        : 1e12 * (1 + (aside - radius) / ray.spanAt(distance));
                if (rank < least
                        && (distance > 0 || ray.spread() == 0)
                        && aside - radius < TOLERANCE * ray.spanAt(distance)) {
                    least = rank;
                    best = Optional.of(new WoodSpot(skeleton, branch, from - skeleton.start(branch) + share));
                }
            }
        }
        return best;
    }

    /** The index within the branch of the vertex at which its segment starts, as {@link Skeleton.Builder#branch} takes it. */
    public int joint() {
        return Math.max(0, Math.min((int) place, skeleton.end(branch) - skeleton.start(branch) - 2));
    }

    /** The position, radius, colour and attributes there. */
    public Skeleton.Vertex vertex() {
        int from = skeleton.start(branch) + joint();
        return skeleton.vertex(from)
                .mix(skeleton.vertex(Math.min(from + 1, skeleton.end(branch) - 1)), place - joint());
    }

    /** How far a position is outside the bark here. */
    public double gapTo(Vec3 position) {
        Skeleton.Vertex here = vertex();
        return here.position().minus(position).length() - here.radius();
    }
}
