package frond.core.tube;

import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The start of a limb: it leaves out what is inside the parent, and curves from the parent's surface into its own. */
final class Collar {
    static final int ROWS = 4;

    /** How far a collar of 1 reaches along the limb and along its parent, in radii of the limb. */
    private static final double WIDTH = 0.8;

    private static final int MOST_SEGMENTS_EACH_WAY = 64;
    private static final int STEPS = 24;
    private static final int HALVINGS = 7;

    /** The place on the parent's centre line whose bark is nearest to some other place. */
    private record Core(Vec3 center, double radius, double gap, int vertex, boolean atEnd) {}

    private final Skeleton skeleton;
    private final Column.Numbers radii;
    private final Sleeve sleeve;
    private final int parent;
    private final double parentRadius;
    private final double depth;
    private int first;
    private int last;

    Collar(Skeleton skeleton, Column.Numbers radii, int branch, int parentSides, Sleeve sleeve) {
        this.skeleton = skeleton;
        this.radii = radii;
        this.sleeve = sleeve;
        parent = skeleton.parent(branch);
        int joint = skeleton.joint(branch);
        parentRadius = radii.at(joint);
        // The collar starts just below the flats of the parent's sides, so that no gap shows.
        depth = 0.98 * StrictMath.cos(Math.PI / parentSides);
        first = joint;
        last = joint;
        Vec3 foot = skeleton.position(skeleton.start(branch));
        while (first > Math.max(skeleton.start(parent), joint - MOST_SEGMENTS_EACH_WAY) && isNear(first, foot)) {
            first--;
        }
        while (last < Math.min(skeleton.end(parent) - 1, joint + MOST_SEGMENTS_EACH_WAY)
                && (last == joint || isNear(last, foot))) {
            last++;
        }
    }

    /** A limb that does not start in its parent, or that hardly leaves it, stays plain. */
    Sleeve.Start start(double size) {
        double width = size * WIDTH * Math.min(sleeve.radius(0), parentRadius);
        double[] exits =
                IntStream.range(0, sleeve.sides()).mapToDouble(this::exit).toArray();
        double end = Arrays.stream(exits).max().orElseThrow() + 1.2 * width;
        boolean apart = core(skeleton.position(sleeve.vertex(0))).gap() > 0;
        if (apart
                || end >= 0.8 * sleeve.length()
                || sleeve.radius(0) > 1.2 * parentRadius
                || width < 0.02 * sleeve.radius(0)) {
            return Sleeve.Start.PLAIN;
        }
        int count = sleeve.sides() < 7 ? ROWS - 1 : ROWS;
        List<List<Spot>> edges = IntStream.rangeClosed(0, sleeve.sides())
                .mapToObj(corner -> edge(corner, exits[corner % exits.length], width, count))
                .toList();
        return new Sleeve.Start(
                IntStream.range(0, count)
                        .mapToObj(
                                row -> edges.stream().map(edge -> edge.get(row)).toList())
                        .toList(),
                sleeve.ringAfter(end));
    }

    /** A parabola from the parent to the limb, whose tangents meet where the plain tube would have come out. */
    private List<Spot> edge(int corner, double exit, double width, int count) {
        Spot crease = sleeve.at(exit, corner);
        Spot top = sleeve.at(exit + width, corner);
        Vec3 facing = crease.position().minus(core(crease.position()).center()).unitOr(crease.normal());
        double leaning = crease.normal().dot(facing);
        Vec3 away = crease.normal().along(sleeve.heading(), -0.2 * Math.max(0, leaning));
        Vec3 beside =
                crease.position().along(away.along(facing, -away.dot(facing)).unitOr(Vec3.ZERO), width);
        Core core = core(beside);
        Vec3 normal = beside.minus(core.center()).unitOr(facing);
        Vec3 base = core.center().along(normal, core.radius() * (core.atEnd() ? 0.4 : depth));
        Spot foot = new Spot(
                base,
                normal,
                crease.u(),
                top.v() - 1.6 * width * sleeve.vPerMetre(),
                skeleton.color(core.vertex()),
                crease.vertex());
        return IntStream.range(0, count)
                .mapToObj(row -> {
                    double share = row / (count - 1.0);
                    Spot straight = foot.mix(top, share);
                    Vec3 bulge =
                            crease.position().minus(base.plus(top.position()).times(0.5));
                    return straight.moved(
                            straight.position().along(bulge, 2 * share * (1 - share)),
                            foot.mix(top, share * share).normal(),
                            straight.v());
                })
                .toList();
    }

    /** How far from the foot one corner's edge comes out of the parent; the limb's length if it never does. */
    private double exit(int corner) {
        double step = 8 * parentRadius / STEPS;
        double outside = 0;
        while (isInside(outside, corner)) {
            outside += step;
            if (outside > Math.min(sleeve.length(), 2 * STEPS * step)) {
                return sleeve.length();
            }
        }
        for (int halving = 0; halving < HALVINGS && outside > 0; halving++) {
            step /= 2;
            outside -= isInside(outside - step, corner) ? 0 : step;
        }
        return outside;
    }

    private boolean isInside(double distance, int corner) {
        return core(sleeve.at(distance, corner).position()).gap() < 0;
    }

    private boolean isNear(int vertex, Vec3 foot) {
        return skeleton.position(vertex).minus(foot).length() < 10 * parentRadius;
    }

    private Core core(Vec3 place) {
        Core best = new Core(place, 0, Double.POSITIVE_INFINITY, first, true);
        for (int from = first; from < Math.max(last, first + 1); from++) {
            int to = Math.min(from + 1, last);
            Vec3 start = skeleton.position(from);
            Vec3 segment = skeleton.position(to).minus(start);
            double along = place.minus(start).dot(segment);
            double share = along > 0 ? Math.min(1, along / segment.dot(segment)) : 0;
            double radius = radii.at(from) + (radii.at(to) - radii.at(from)) * share;
            double gap = start.along(segment, share).minus(place).length() - radius;
            if (gap < best.gap()) {
                boolean atEnd = (share == 1 && to == skeleton.end(parent) - 1)
                        || (share == 0 && from == skeleton.start(parent));
                best = new Core(start.along(segment, share), radius, gap, share < 0.5 ? from : to, atEnd);
            }
        }
        return best;
    }
}
