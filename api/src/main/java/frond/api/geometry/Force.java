package frond.api.geometry;

import frond.api.Facts;
import frond.api.Value;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;

/** Steers a branch while it grows, as a tropism or an obstacle does. A generator applies its forces to each new segment with {@link Stride#taken}. */
public interface Force extends Value {
    /**
     * A segment that is about to grow.
     *
     * @param heading the segment's unit direction
     * @param radius the branch's radius at the segment
     * @param give the weight of a pull on this segment. The weights along a branch sum to about 1, however many segments it has.
     */
    record Stride(Vec3 from, Vec3 heading, double length, double radius, double give) {
        /** The end position of the segment. */
        public Vec3 to() {
            return from.along(heading, length);
        }

        /** A copy that heads in another direction, which need not be normalised. */
        public Stride turned(Vec3 direction) {
            return new Stride(from, direction.unitOr(heading), length, radius, give);
        }

        /** The segment after all forces have pulled and then steered it, or empty if any force stops it. The order of the forces matters little. */
        public Optional<Stride> taken(List<Force> forces) {
            Stride stride = this;
            for (Force force : forces) {
                stride = stride.turned(stride.heading.along(force.pull(this), give));
            }
            for (Force force : forces) {
                stride = stride.turned(force.steer(stride));
            }
            for (Force force : forces) {
                if (force.stops(stride)) {
                    return Optional.empty();
                }
            }
            return Optional.of(stride);
        }
    }

    /** The pull on a segment. A pull of length 1, perpendicular to a branch, bends the branch by about 50 degrees from base to tip. */
    default Vec3 pull(Stride stride) {
        return Vec3.ZERO;
    }

    /** The direction that a segment must take. This is called after all pulls have been applied. */
    default Vec3 steer(Stride stride) {
        return stride.heading();
    }

    /** Whether the branch ends before this segment. */
    default boolean stops(Stride stride) {
        return false;
    }

    /** Whether this force forbids growth to start at a position. */
    default boolean excludes(Vec3 place) {
        return false;
    }

    @Override
    default Facts facts() {
        return Facts.NONE;
    }

    @Override
    default long bytes() {
        return 0;
    }
}
