package frond.growth;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.Unit;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Course;
import frond.api.geometry.Force;
import frond.api.geometry.Fronds;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Curve;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "branches",
        category = "Plants",
        keepsPlaces = true,
        version = 2,
        keywords = "tree limb twig bough spruce whorl",
        doc = "Adds one level of branches to any skeleton. A tree is a Trunk and three or four of these.")
public record Branches(
        @In(doc = "What they grow on.") Skeleton skeleton,

        @In(value = "1", min = 1, softMax = 4, section = "Where", doc = "How many of its deepest levels bear them.")
        int parentLevels,

        @In(
                value = "12",
                min = 0,
                softMax = 60,
                card = true,
                costly = true,
                doc = "How many grow on the longest parent. Shorter ones bear fewer, and each bears whole tiers.")
        int count,

        @In(
                value = "0.3",
                min = 0,
                max = 1,
                doc = "Where the stretch of the parent that bears them starts. The first stands one gap beyond it.")
        double from,

        @In(value = "0.98", min = 0, max = 1, doc = "Where along the parent they end.")
        double to,

        @In(value = "spiral", doc = "How they stand around the parent.")
        Arrangement arrangement,

        @In(
                value = "5",
                min = 1,
                max = 100,
                softMax = 8,
                when = "arrangement=whorled",
                doc = "How many stand in one whorl.")
        int whorl,

        @In(
                min = 0,
                softMax = 6,
                doc =
                        "Each branch of this level is the midrib of a flat frond. Alternate branches on it, and on its branches, stay in its plane.")
        Optional<Integer> frondLevel,

        @In(
                value = "60",
                min = 0,
                max = 180,
                softMax = 120,
                unit = Unit.DEGREES,
                card = true,
                section = "Angle and length",
                doc = "The angle at which they leave the parent, at the start of that stretch.")
        NumberField angle,

        @In(value = "35", min = 0, max = 180, softMax = 120, unit = Unit.DEGREES, doc = "The angle at its end.")
        NumberField tipAngle,

        @In(
                value = "0.5",
                min = 0,
                max = 1e3,
                softMax = 1.5,
                card = true,
                doc = "Their length, as a share of their parent's.")
        NumberField length,

        @In(
                value = "[[0, 1], [1, 0.45]]",
                doc = "Their length from the first to the last, which is the outline of the crown.")
        Curve profile,

        @In(value = "0.3", min = 0, max = 1, doc = "How far their places, angles and lengths vary by chance.")
        double variation,

        @In(
                value = "0.6",
                min = 0,
                max = 1,
                section = "Wood",
                doc = "Their radius, as a share of their parent's where they leave it. Short ones are thinner.")
        double radius,

        @In(value = "0.15", min = 0, max = 1, doc = "Their radius at the tip, as a share of that.")
        double tip,

        @In(
                value = "6",
                min = 1,
                softMax = 20,
                costly = true,
                doc = "How many segments each has. More give the same wood, smoother.")
        int segments,

        @In(
                value = "6",
                min = 1,
                softMax = 20,
                costly = true,
                section = "Bending",
                doc =
                        "How many times each changes its direction, by chance or by a force. Another number gives other wood.")
        int bends,

        @In(value = "0.3", min = 0, max = 1, doc = "How far they may deviate at each bend.")
        double crookedness,

        @In(
                value = "0",
                min = -100,
                max = 100,
                softMin = -1,
                softMax = 3,
                doc = "How far they sag. Thin wood sags more than thick.")
        double gravity,

        @In(
                value = "0.2",
                min = -100,
                max = 100,
                softMin = 0,
                softMax = 2,
                doc = "How far their ends turn up to the light.")
        double light,

        @In(doc = "What steers the growth: Direction, Attract, Avoid or Cling.")
        List<Force> forces,

        @In(value = "1", doc = "Decides the chances.") Seed seed)
        implements Node<Skeleton> {

    /** Each Branches node numbers its children on one parent from another multiple of this. */
    static final int NUMBERS_EACH = 10_000;

    private static final int BYTES_PER_PARENT = 52;
    private static final int BYTES_PER_TIER = 320;

    /** The buds at one place on a parent: which such place it is, and how far along the stretch that bears them. */
    private record Tier(
            int parent,
            int firstNumber,
            double parentLength,
            Seed family,
            double firstRoll,
            int number,
            double along,
            Course.Spot spot) {}

    /** Version 1 had a bend for each segment. */
    static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent("bends", inputs.getOrDefault("segments", 6));
    }

    @Override
    public Skeleton evaluate(Context context) {
        context.reserve((long) BYTES_PER_PARENT * skeleton.branchCount());
        int shallowest = skeleton.deepestLevel() - parentLevels + 1;
        double[] lengths = IntStream.range(0, skeleton.branchCount())
                .mapToDouble(branch -> skeleton.level(branch) < shallowest ? 0 : skeleton.length(branch))
                .toArray();
        // Each level is measured against its own longest, or the twigs of a deeper one would bear next to nothing.
        Map<Integer, Double> longest = new HashMap<>();
        IntStream.range(0, lengths.length)
                .forEach(branch -> longest.merge(skeleton.level(branch), lengths[branch], Math::max));
        int tierSize = arrangement.tierSize(whorl);
        int[] tiers = IntStream.range(0, lengths.length)
                .map(branch -> lengths[branch] == 0
                        ? 0
                        : (int) Math.ceil(count
                                * (lengths[branch] / longest.getOrDefault(skeleton.level(branch), 1.0))
                                / tierSize))
                .toArray();
        double added = Arrays.stream(tiers).asDoubleStream().sum() * tierSize * segments;
        if (added == 0) {
            context.warn(
                    "No branch is added, because " + (count == 0 ? "count is 0." : "the skeleton has no segments."));
            return skeleton;
        }
        Skeleton.Builder wood = Skeleton.builder(context).expect(skeleton.segmentCount() + added);
        Limit.SEGMENTS.check(added / segments * bends);
        context.reserve(Shoot.BYTES_PER_JOINT * ((long) segments + bends));
        wood.copy(skeleton);
        Fronds fronds = new Fronds(skeleton, frondLevel, context);
        Seed[] seeds = skeleton.seeds(seed);
        Elements vertices = Elements.of(skeleton);
        Attributes.Builder rows = Attributes.builder(context);
        context.reserve((long) (BYTES_PER_TIER * added / segments / tierSize));
        int[] taken = takenBlocks();
        List<Tier> all = new ArrayList<>();
        for (int parent = 0; parent < tiers.length; parent++) {
            if (tiers[parent] > 0) {
                place(
                        parent,
                        fronds.course(parent),
                        NUMBERS_EACH * Integer.numberOfTrailingZeros(~taken[parent]),
                        tiers[parent],
                        seeds[parent],
                        all);
            }
        }
        all.forEach(tier -> rows.add(new Attributes.Row(
                vertices.table(), tier.spot().vertex().row().orElseThrow().place())));
        Elements feet = vertices.among(rows).renumbered();
        Column.Numbers angles = feet.numbers(angle, context);
        Column.Numbers tipAngles = feet.numbers(tipAngle, context);
        Column.Numbers shares = feet.numbers(length, context);
        int inside = 0;
        for (int at = 0; at < all.size(); at++) {
            Tier tier = all.get(at);
            if (Starts.allowed(tier.spot().vertex().position(), forces)) {
                bear(wood, tier, angles.at(at) + (tipAngles.at(at) - angles.at(at)) * tier.along(), shares.at(at));
            } else {
                inside += tierSize;
            }
        }
        if (inside > 0) {
            context.warn(
                    inside
                            + " branches would start inside the obstacle, and are left out. Wire the force into the nodes before this one too.");
        }
        if (IntStream.range(0, all.size()).allMatch(at -> shares.at(at) == 0)) {
            context.warn("No branch is added, because length is 0.");
        }
        return wood.build().withNewSegmentIds(skeleton.vertexCount(), context);
    }

    /** For each branch, a bit for each block of numbers that its children use. The first free block does not depend on how many of those there are. */
    private int[] takenBlocks() {
        int[] taken = new int[skeleton.branchCount()];
        for (int branch = 0; branch < taken.length; branch++) {
            if (skeleton.parent(branch) != Skeleton.ROOT && skeleton.number(branch) >= 0) {
                taken[skeleton.parent(branch)] |= 1 << (skeleton.number(branch) / NUMBERS_EACH);
            }
        }
        return taken;
    }

    private void place(int parent, Course course, int firstNumber, int tiers, Seed family, List<Tier> all) {
        int tierSize = arrangement.tierSize(whorl);
        // A flat spray must stay level, and anything else starts at any side, so that no two parents look alike.
        double firstRoll = arrangement == Arrangement.ALTERNATE
                ? 180 * family.dice().nextInt(2)
                : 360 * family.dice().nextDouble();
        for (int tier = 0; tier < tiers; tier++) {
            double along = Math.min(
                    1,
                    (tier
                                    + 1
                                    - variation
                                            * family.child((long) tier * tierSize)
                                                    .child(0)
                                                    .dice()
                                                    .nextDouble())
                            / tiers);
            Course.Spot spot = course.at(Math.min(from, to) + Math.abs(to - from) * along);
            all.add(new Tier(parent, firstNumber, course.length(), family, firstRoll, tier, along, spot));
        }
    }

    private void bear(Skeleton.Builder wood, Tier tier, double meanAngle, double meanLength) {
        int tierSize = arrangement.tierSize(whorl);
        Skeleton.Vertex foot = tier.spot().vertex();
        for (int bud = tier.number() * tierSize; bud < (tier.number() + 1) * tierSize; bud++) {
            Dice dice = tier.family().child(bud).dice();
            double roll = tier.firstRoll() + arrangement.roll(bud, whorl) + 60 * variation * dice.between(-1, 1);
            double leaving = meanAngle + 30 * variation * dice.between(-1, 1);
            double share = Math.max(0, profile.at(tier.along())) * (1 - variation * dice.between(-0.4, 0.8));
            Habit habit = new Habit(
                    radius * foot.radius() * Math.sqrt(Math.min(1, share)), tip, crookedness, gravity, light, forces);
            if (share > 0 && meanLength > 0) {
                Rotation heading = Arrangement.bud(tier.spot().frame(), roll, leaving);
                Shoot shoot = Shoot.ofLength(
                                foot.position(), heading, bends, share * meanLength * tier.parentLength(), habit, dice)
                        .resampled(segments / (double) bends);
                if (shoot.segments() > 0) {
                    int branch = wood.branch(
                            skeleton.level(tier.parent()) + 1,
                            tier.parent(),
                            tier.spot().joint(),
                            tier.firstNumber() + bud);
                    shoot.addTo(wood, branch, foot);
                }
            }
        }
    }
}
