package frond.api.geometry;

import frond.api.value.Vec3;

/**
 * The way along one branch, for placing things on it. It carries a frame that grows along the branch, starts out facing
 * the sky, and twists as little as it can. Ask for spots in their order from foot to tip.
 */
public final class Course {
    /**
     * A place on the branch.
     *
     * @param joint the place along the branch of the last vertex before it, as a child's joint is given
     */
    public record Spot(Skeleton.Vertex vertex, Rotation frame, int joint) {}

    private final Skeleton skeleton;
    private final int branch;
    private final double length;
    private int from;
    private double passed;
    private Rotation frame;

    /** Starts at the foot of a branch. */
    public Course(Skeleton skeleton, int branch) {
        this.skeleton = skeleton;
        this.branch = branch;
        length = skeleton.length(branch);
        from = skeleton.start(branch);
        Vec3 heading = segment().unitOr(Vec3.Y);
        frame = Rotation.along(heading, Math.abs(heading.y()) < 0.98 ? Vec3.Y : Vec3.Z);
    }

    /** How long the branch is. */
    public double length() {
        return length;
    }

    /** The spot at a fraction of the length, which must not lie before the last one. */
    public Spot at(double fraction) {
        double wanted = fraction * length;
        while (from < skeleton.end(branch) - 2 && passed + segment().length() < wanted) {
            passed += segment().length();
            from++;
            Vec3 heading = frame.apply(Vec3.Y);
            frame = Rotation.between(heading, segment().unitOr(heading)).times(frame);
        }
        double span = segment().length();
        double share = span == 0 ? 0 : Math.max(0, Math.min(1, (wanted - passed) / span));
        return new Spot(
                skeleton.vertex(from).mix(skeleton.vertex(next()), share), frame, from - skeleton.start(branch));
    }

    private int next() {
        return Math.min(from + 1, skeleton.end(branch) - 1);
    }

    private Vec3 segment() {
        return skeleton.position(next()).minus(skeleton.position(from));
    }
}
