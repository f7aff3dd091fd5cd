package frond.growth;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Force;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "trunk",
        category = "Plants",
        keepsPlaces = true,
        version = 2,
        keywords = "tree bush stem stalk cactus",
        doc = "The start of a tree or a bush: one stem or several. Follow it with a Branches node for each level.")
public record Trunk(
        @In(
                value = "8",
                min = 0,
                max = 1e6,
                softMax = 30,
                unit = Unit.METRES,
                card = true,
                when = "path=",
                otherwise = GUIDED,
                doc = "How long a stem is.")
        double height,

        @In(
                value = "0.22",
                min = 0,
                max = 1e6,
                softMax = 1,
                unit = Unit.METRES,
                card = true,
                doc = "Its radius above the flare.")
        double radius,

        @In(value = "0.1", min = 0, max = 1, doc = "Its radius at the tip, as a share of that.")
        double tip,

        @In(value = "0.6", min = 0, max = 10, softMax = 2, doc = "How much wider it is where it meets the ground.")
        double flare,

        @In(
                value = "14",
                min = 1,
                softMax = 40,
                costly = true,
                doc = "How many segments a stem has. More give the same wood, smoother.")
        int segments,

        @In(
                value = "14",
                min = 1,
                softMax = 40,
                costly = true,
                doc =
                        "How many times a stem changes its direction, by chance or by a force. Another number gives other wood.")
        int bends,

        @In(
                value = "0.15",
                min = 0,
                max = 1,
                when = "path=|leaders!=1",
                otherwise = GUIDED,
                doc = "How far it may deviate at each bend.")
        double crookedness,

        @In(
                value = "1",
                min = 0,
                softMax = 12,
                costly = true,
                section = "Stems",
                doc = "How many stems rise from the ground.")
        int stems,

        @In(
                value = "0",
                min = 0,
                max = 90,
                unit = Unit.DEGREES,
                when = "path=",
                otherwise = GUIDED,
                doc = "How far the outermost stem leans.")
        double spread,

        @In(
                value = "0",
                min = -10,
                max = 10,
                softMin = -1,
                softMax = 1,
                when = "path=|leaders!=1",
                otherwise = GUIDED,
                doc = "How far a leaning stem turns up again; below 0 it arches over.")
        double light,

        @In(value = "#6b5a48", section = "Colour and shape", doc = "The colour of the bark. Branches inherit it.")
        Color color,

        @In(
                handle = Handle.PLACE,
                doc =
                        "Points to grow through, from the foot on. They take the place of height, crookedness, spread and light. One point only says where the foot is.")
        Optional<Points> path,

        @In(doc = "What steers the growth: Direction, Attract, Avoid or Cling.")
        List<Force> forces,

        @In(value = "1", card = true, doc = "Decides the bends.")
        Seed seed,

        @In(
                value = "[[0, 1], [1, 1]]",
                doc = "Multiplies its radius from foot to tip. A hump makes a bottle, as a baobab has.")
        Curve profile,

        @In(
                value = "1",
                min = 1,
                max = 100,
                softMax = 5,
                costly = true,
                section = "Fork",
                doc = "Into how many leaders a stem forks.")
        int leaders,

        @In(value = "0.35", min = 0, max = 1, when = "leaders!=1", doc = "Where along a stem that is.")
        double forkAt,

        @In(
                value = "22",
                min = 0,
                max = 90,
                unit = Unit.DEGREES,
                when = "leaders!=1",
                doc = "How far each leader turns aside there.")
        double forkAngle)
        implements Node<Skeleton> {
    /** Where the flare gets rings of its own, in radii from the ground. */
    private static final List<Double> FLARE_RINGS = List.of(0.35, 0.9, 1.8);

    /** Leaders are numbered apart from the limbs that Branches adds. */
    private static final int FIRST_LEADER = 9 * Branches.NUMBERS_EACH;

    static final String GUIDED = "It has no effect while Path has two points or more.";

    /** Version 1 had a bend for each segment. */
    static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent("bends", inputs.getOrDefault("segments", 14));
    }

    @Override
    public Skeleton evaluate(Context context) {
        Skeleton.Builder wood = Skeleton.builder(context).expect((double) stems * segments * leaders);
        Limit.SEGMENTS.check((double) stems * bends * leaders);
        context.reserve(2L
                * Shoot.BYTES_PER_JOINT
                * ((long) segments + bends + path.map(Points::count).orElse(0)));
        List<Vec3> guide = path.map(points -> Spline.through(
                        IntStream.range(0, points.count())
                                .mapToObj(points::position)
                                .toList(),
                        bends))
                .orElse(List.of());
        Vec3 origin = guide.isEmpty() ? Vec3.ZERO : guide.get(0);
        boolean guided = guide.size() > 1;
        if (stems == 0 || (height == 0 && !guided)) {
            context.warn("Nothing grows, because " + (stems == 0 ? "stems" : "height") + " is 0.");
        }
        for (int stem = 0; stem < stems && (height > 0 || guided); stem++) {
            Dice dice = seed.child(stem).dice();
            double outward = Math.sqrt((stem + 1.0) / stems);
            double roll = Arrangement.SPIRAL.roll(stem, 1) + 360 * seed.dice().nextDouble();
            double size = dice.between(stem == 0 ? 1 : 0.7, 1);
            Vec3 foot = stems == 1
                    ? Vec3.ZERO
                    : Arrangement.bud(Rotation.NONE, roll, 90).apply(Vec3.Y).times(radius * Math.sqrt(stem + 0.5));
            Habit habit = new Habit(radius * size, tip, crookedness, 0, light, forces);
            Vec3 aside = new Vec3(foot.x(), 0, foot.z());
            Starts.require(
                    origin.plus(aside), guided ? guide.get(1).minus(origin).unitOr(Vec3.Y) : Vec3.Y, forces);
            Shoot shoot = guided
                    ? Shoot.through(guide.stream().map(aside::plus).toList(), habit, dice)
                    : Shoot.ofLength(
                            origin.plus(aside),
                            Arrangement.bud(Rotation.NONE, roll, spread * outward),
                            bends,
                            height * size,
                            habit,
                            dice);
            if (shoot.segments() > 0) {
                add(wood, shoot, habit, seed.child(stem).child(0));
            } else {
                context.warn(
                        "A stem does not grow, because an obstacle stops its first segment. Move it, or raise the bends.");
            }
        }
        return wood.build();
    }

    private void add(Skeleton.Builder wood, Shoot shoot, Habit habit, Seed own) {
        double length = shoot.distance(shoot.segments());
        int fork = leaders == 1 || shoot.segments() == 1
                ? shoot.segments()
                : IntStream.range(1, shoot.segments())
                        .boxed()
                        .min(Comparator.comparingDouble(joint -> Math.abs(shoot.distance(joint) - forkAt * length)))
                        .orElseThrow();
        int branch = wood.branch(0, Skeleton.ROOT, 0);
        Shoot bole = shoot.resampled(fork, segments / (double) bends);
        Stream<Skeleton.Vertex> rings = FLARE_RINGS.stream()
                .map(radii -> radii * radius / bole.distance(1))
                .filter(share -> flare > 0 && share > 0 && share < 0.8)
                .map(share -> joint(bole, 0, 0).mix(joint(bole, 1, 0), share));
        int top = 0;
        for (Skeleton.Vertex vertex : Stream.of(
                        Stream.of(joint(bole, 0, 0)),
                        rings,
                        IntStream.rangeClosed(1, bole.segments()).mapToObj(index -> joint(bole, index, 0)))
                .flatMap(part -> part)
                .toList()) {
            top = wood.vertex(branch, shaped(vertex, length));
        }
        // The first leader goes on as the stem, and the others are its children on the same level, so Branches treats
        // all alike.
        for (int leader = 0; leader < leaders && fork < shoot.segments(); leader++) {
            Shoot fresh = leader(shoot, fork, habit, leader, own).resampled(segments / (double) bends);
            int stem =
                    leader == 0 || fresh.segments() == 0 ? branch : wood.branch(0, branch, top, FIRST_LEADER + leader);
            for (int index = stem == branch ? 1 : 0; index <= fresh.segments(); index++) {
                // A leader starts nearly as thick as the stem, or the fork would have a waist.
                double swelling = Math.max(0, 0.95 * shoot.radius(fork) - fresh.radius(0))
                        * StrictMath.exp(-fresh.distance(index) / (2.5 * shoot.radius(fork) + 1e-30));
                wood.vertex(
                        stem,
                        shaped(
                                joint(fresh, index, shoot.distance(fork)).withRadius(fresh.radius(index) + swelling),
                                length));
            }
        }
    }

    private Shoot leader(Shoot stem, int fork, Habit habit, int leader, Seed own) {
        Dice dice = own.child(leader).dice();
        double roll = 360 * (own.dice().nextDouble() + (leader + dice.between(-0.1, 0.1)) / leaders);
        double rest = stem.distance(stem.segments()) - stem.distance(fork);
        return Shoot.ofLength(
                stem.position(fork),
                Arrangement.bud(stem.rotation(fork), roll, forkAngle * dice.between(0.75, 1.25)),
                stem.segments() - fork,
                rest * (leader == 0 ? 1 : dice.between(0.85, 1)),
                new Habit(
                        stem.radius(fork) * StrictMath.pow(leaders, -1 / 3.0),
                        tip / Math.max(1e-9, stem.radius(fork) / Math.max(1e-9, habit.radius())),
                        crookedness,
                        0,
                        light,
                        forces),
                dice);
    }

    private Skeleton.Vertex joint(Shoot shoot, int index, double before) {
        return new Skeleton.Vertex(
                shoot.position(index), shoot.radius(index), color, before + shoot.distance(index), Optional.empty());
    }

    private Skeleton.Vertex shaped(Skeleton.Vertex vertex, double length) {
        return vertex.withRadius(
                vertex.radius() * widening(vertex.age()) * Math.max(0, profile.at(vertex.age() / length)));
    }

    private double widening(double distance) {
        return radius == 0 ? 1 : 1 + flare * StrictMath.exp(-distance / radius);
    }
}
