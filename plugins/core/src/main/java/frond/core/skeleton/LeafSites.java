package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.field.Elements;
import frond.api.field.NumberField;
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
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "leaf-sites",
        category = "Skeleton",
        keepsPlaces = true,
        keywords = "foliage leaves needles",
        doc = "Points along the twigs of any skeleton, turned as leaves stand. Give them to Instance with a Leaf.")
public record LeafSites(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(
                value = "0.08",
                min = 0.0001,
                softMin = 0.01,
                softMax = 0.5,
                unit = Unit.METRES,
                card = true,
                doc = "The distance from one tier of leaves to the next.")
        NumberField spacing,

        @In(
                value = "0.5",
                min = 0,
                softMax = 3,
                unit = Unit.METRES,
                card = true,
                costly = true,
                doc = "How far back from each tip they reach.")
        double reach,

        @In(value = "0", min = 0, softMax = 6, doc = "The first level that bears any.")
        int fromLevel,

        @In(value = "spiral", section = "How they stand", doc = "How they stand around the twig.")
        Arrangement arrangement,

        @In(
                value = "3",
                min = 1,
                max = 100,
                softMax = 8,
                costly = true,
                when = "arrangement=whorled",
                doc = "How many stand in one whorl.")
        int whorl,

        @In(
                value = "55",
                min = 0,
                max = 180,
                softMax = 120,
                unit = Unit.DEGREES,
                doc = "The angle at which they leave the twig.")
        double angle,

        @In(value = "0.1", softMin = -1, softMax = 3, doc = "How far they hang down.")
        double droop,

        @In(value = "0.7", min = 0, max = 1, doc = "How firmly they turn their faces up and outward, to the light.")
        double facing,

        @In(
                min = 0,
                softMax = 6,
                doc =
                        "Each branch of this level is the midrib of a flat frond. Leaves on it, and on its branches, lie in its plane instead of facing the light.")
        Optional<Integer> frondLevel,

        @In(value = "0.4", min = 0, max = 1, doc = "How far their places, angles and sizes vary by chance.")
        double variation,

        @In(value = "1", doc = "Decides the chances.") Seed seed)
        implements Node<Points> {
    /** In metres. A grammar from a book may give its lengths in any unit. */
    private static final double LARGEST_PLANT = 200;

    @Override
    public Points evaluate(Context context) {
        context.reserve(40L * skeleton.branchCount());
        Column.Numbers spacings = Elements.of(skeleton).numbers(spacing, context);
        Fronds fronds = new Fronds(skeleton, frondLevel, context);
        Points sites = Foliage.of(skeleton)
                .map(foliage -> new SegmentLeaves(this, foliage, fronds, spacings, context).sites())
                .orElseGet(() -> fromTips(fronds, spacings, context));
        if (sites.count() == 0
                && (reach == 0
                        || skeleton.branchCount() == 0
                        || skeleton.deepestLevel() < fromLevel
                        || Foliage.of(skeleton).isEmpty())) {
            context.warn("There are no sites, because "
                    + (reach == 0 ? "reach is 0." : "no branch has level " + fromLevel + " or deeper."));
        }
        return sites;
    }

    private Points fromTips(Fronds fronds, Column.Numbers spacings, Context context) {
        double[] beyond = Tips.beyond(skeleton);
        int tierSize = arrangement.tierSize(whorl);
        double total = IntStream.range(0, skeleton.branchCount())
                        .mapToDouble(branch -> tiers(branch, beyond[branch], new Spacing(skeleton, branch, spacings)))
                        .sum()
                * tierSize;
        double size = skeleton.bounds().size().length();
        if (total > 0 && size > LARGEST_PLANT && size > 500 * reach) {
            context.warn(
                    "The plant is " + Math.round(size)
                            + " m across, so leaves of a usual size will not show. Scale it down with a Transform before this node.");
        }
        Points.Builder sites = Points.builder(context).expect((long) total);
        Seed[] seeds = skeleton.seeds(seed);
        for (int branch = 0; branch < seeds.length; branch++) {
            Course course = fronds.course(branch);
            Dice dice = seeds[branch].dice();
            double firstRoll = arrangement == Arrangement.ALTERNATE ? 0 : 360 * dice.nextDouble();
            Spacing gaps = new Spacing(skeleton, branch, spacings);
            int tiers = (int) tiers(branch, beyond[branch], gaps);
            for (int tier = 0; tier < tiers; tier++) {
                double fromTip = gaps.metres(tiers - 1 - tier + variation * dice.nextDouble());
                Course.Spot spot = course.at(1 - fromTip / course.length());
                for (int bud = tier * tierSize; bud < (tier + 1) * tierSize; bud++) {
                    add(sites, spot, fronds.contains(branch), firstRoll + arrangement.roll(bud, whorl), 1, dice);
                }
            }
        }
        return sites.build();
    }

    private double tiers(int branch, double beyond, Spacing gaps) {
        double leafy = Math.min(Math.max(0, reach - beyond), skeleton.length(branch));
        return skeleton.level(branch) < fromLevel ? 0 : Math.ceil(gaps.gaps(leafy));
    }

    void add(Points.Builder sites, Course.Spot spot, boolean onFrond, double roll, double size, Dice dice) {
        Rotation bud = Arrangement.bud(
                spot.frame(),
                roll + 70 * variation * dice.between(-1, 1),
                angle + 45 * variation * dice.between(-1, 1));
        Vec3 direction = bud.apply(Vec3.Y).along(Vec3.Y, -droop).unitOr(Vec3.Y);
        Vec3 position = spot.vertex().position();
        Vec3 fromMiddle = position.minus(skeleton.bounds().center());
        Vec3 toLight = onFrond
                ? spot.frame().apply(Vec3.Z)
                : Vec3.Y.along(new Vec3(fromMiddle.x(), 0, fromMiddle.z()).unitOr(Vec3.Z), 0.7);
        Vec3 chance = new Vec3(dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1));
        sites.add(position)
                .pose(
                        Rotation.along(direction, toLight.times(facing).along(chance, 1.5 * (1 - facing))),
                        Vec3.ONE.times(size * (1 + 0.6 * variation * dice.between(-1, 1))))
                .on(spot.vertex());
    }
}
