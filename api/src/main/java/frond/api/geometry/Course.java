package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Optional;

/**
 * A cursor along one branch, for placing things on it. It carries a rotation-minimising frame, whose +Y is the tangent and
 * whose +Z starts out facing up (or toward world +Z, on a vertical branch). Request spots in order from base to tip.
 */
public final class Course {
    /**
     * A point on the branch, with the frame at that point.
     *
     * @param joint the index within the branch of the last vertex before this spot, as {@link Skeleton.Builder#branch} takes it
     */
    public record Spot(Skeleton.Vertex vertex, Rotation frame, int joint) {}

    private final Skeleton skeleton;
    private final int branch;
    private final double length;
    private int from;
    private double passed;
    private Rotation frame;

    /** Starts at the base of a branch. */
    public Course(Skeleton skeleton, int branch) {
        this(skeleton, branch, Optional.empty());
    }

    Course(Skeleton skeleton, int branch, Optional<Vec3> facing) {
        this.skeleton = skeleton;
        this.branch = branch;
        length = skeleton.length(branch);
        from = skeleton.start(branch);
        Vec3 heading = segment().unitOr(Vec3.Y);
        frame = Rotation.along(heading, facing.orElse(Math.abs(heading.y()) < 0.98 ? Vec3.Y : Vec3.Z));
    }

    /** The arc length of the branch. */
    public double length() {
        return length;
    }

    /** The spot at a fraction of the branch's length. The fraction must not be less than in the previous call. */
    public Spot at(double fraction) {
        double wanted = fraction * length;
        while (from < skeleton.end(branch) - 2 && passed + segment().length() < wanted) {
            advance();
        }
        double span = segment().length();
        double share = span == 0 ? 0 : Math.max(0, Math.min(1, (wanted - passed) / span));
        return new Spot(
                skeleton.vertex(from).mix(skeleton.vertex(next()), share), frame, from - skeleton.start(branch));
    }

    /** The frame of the segment that starts at a vertex. */
    Rotation frameAfter(int vertex) {
        while (from < Math.min(vertex, skeleton.end(branch) - 2)) {
            advance();
        }
        return frame;
    }

    private void advance() {
        passed += segment().length();
        from++;
        Vec3 heading = frame.apply(Vec3.Y);
        frame = Rotation.between(heading, segment().unitOr(heading)).times(frame);
    }

    private int next() {
        return Math.min(from + 1, skeleton.end(branch) - 1);
    }

    private Vec3 segment() {
        return skeleton.position(next()).minus(skeleton.position(from));
    }
}
