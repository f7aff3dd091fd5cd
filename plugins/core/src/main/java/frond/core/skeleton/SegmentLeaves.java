package frond.core.skeleton;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Column;
import frond.api.geometry.Course;
import frond.api.geometry.Fronds;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;

/**
 * Places the sites of {@link LeafSites} on a skeleton that changes over time. Each leaf belongs to a segment, and grows and shrinks instead of
 * appearing, so that the leaves of a growing tree do not flicker.
 */
record SegmentLeaves(LeafSites node, Foliage foliage, Fronds fronds, Column.Numbers spacings, Context context) {
    Points sites() {
        Skeleton skeleton = node.skeleton();
        context.reserve((long) Float.BYTES * skeleton.vertexCount());
        float[] beyond = foliage.beyond(skeleton);
        Points.Builder sites = Points.builder(context);
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            for (int end = skeleton.start(branch) + 1;
                    end < skeleton.end(branch) && skeleton.level(branch) >= node.fromLevel();
                    end++) {
                if (foliage.sizes().at(end) > 0 && beyond[end] < node.reach()) {
                    add(sites, end, fronds.contains(branch), node.reach() - beyond[end]);
                }
            }
        }
        return sites.build();
    }

    /** {@code leafy} is how far back from the segment's end the leaves reach. */
    private void add(Points.Builder sites, int end, boolean onFrond, double leafy) {
        Skeleton.Vertex last = node.skeleton().vertex(end);
        Vec3 segment = last.position().minus(node.skeleton().position(end - 1));
        Rotation frame = onFrond
                ? Rotation.along(segment.unitOr(Vec3.Y), fronds.normal(end - 1))
                : Rotation.between(Vec3.Y, segment.unitOr(Vec3.Y));
        Dice dice = node.seed().child((long) foliage.ids().at(end)).dice();
        int tierSize = node.arrangement().tierSize(node.whorl());
        double firstRoll =
                node.arrangement() == Arrangement.ALTERNATE ? 180 * dice.nextInt(2) : 360 * dice.nextDouble();
        double gap = spacings.at(end);
        Limit.POINTS.check(segment.length() / gap);
        double first = segment.length() - gap * dice.nextDouble();
        for (int bud = 0; first > gap * Math.floorDiv(bud, tierSize); bud++) {
            double back = first - gap * Math.floorDiv(bud, tierSize);
            double grown =
                    Math.min(back / Math.min(0.25 * gap, 0.02 * node.reach()), (leafy - back) / (0.1 * node.reach()));
            Dice own = new Seed(dice.nextLong()).dice();
            if (grown > 0) {
                Skeleton.Vertex wood = last.withPosition(last.position().along(segment, -back / segment.length()));
                node.add(
                        sites,
                        new Course.Spot(wood, frame, 0),
                        onFrond,
                        firstRoll + node.arrangement().roll(bud, node.whorl()),
                        Math.min(1, foliage.sizes().at(end)) * Math.min(1, grown),
                        own);
            }
        }
    }
}
