package frond.growth;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Force;
import frond.api.geometry.PointGrid;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Space colonisation, after Runions, Lane and Prusinkiewicz (2007). Each point remembers its nearest bud, and a new bud
 * tells only the points around it, so the work grows with the tree and not with its square.
 */
final class Colony {
    /** The share of its distance from the foot by which a weak pull of 1 carries a point along. */
    private static final double DRIFT = 0.3;

    private static final int NONE = -1;
    private static final int REACHED = -2;
    private static final int SPACING_SAMPLES = 64;
    private static final int BYTES_PER_POINT = 160;

    /** A shoot that forces have turned is worth growing only if it comes at least this share of a step nearer to its point. */
    private static final double LEAST_PROGRESS = 0.35;

    /** What the points that are nearest to one bud ask of it. */
    private static final class Pull {
        Vec3 sum = Vec3.ZERO;
        int nearestPoint = NONE;
    }

    private final Colonize plant;
    private final Context context;
    private final Points points;
    private final double step;
    private final PointGrid grid;
    private final Buds buds;
    private final int[] nearestBud;
    private final double[] squaredDistance;
    private final Dice dice;

    /** The points that are in reach of a bud, and some that have been reached since. */
    private final List<Integer> drawing = new ArrayList<>();

    Colony(Colonize plant, Context context) {
        this.plant = plant;
        this.context = context;
        points = plant.forces().isEmpty() ? plant.points() : drifted(plant, context);
        context.reserve((long) BYTES_PER_POINT * points.count());
        step = plant.step() * spacing();
        double reach = step * Math.max(plant.reach(), plant.clearance());
        grid = new PointGrid(points.bounds().min(), reach);

        buds = new Buds(new PointGrid(points.bounds().min(), 2 * reach), context);
        nearestBud = new int[points.count()];
        squaredDistance = new double[points.count()];
        Arrays.fill(nearestBud, NONE);
        Arrays.fill(squaredDistance, Double.POSITIVE_INFINITY);
        for (int point = 0; point < points.count(); point++) {
            if (Starts.allowed(points.position(point), plant.forces())) {
                grid.add(point, points.position(point));
            } else {
                nearestBud[point] = REACHED;
            }
        }
        dice = plant.seed().dice();
    }

    /** Wood that is only turned would still fill the same crown, so pulls also carry the points along, the farthest most. */
    private static Points drifted(Colonize plant, Context context) {
        Points.Builder moved = Points.builder(context).expect(plant.points().count());
        for (int point = 0; point < plant.points().count(); point++) {
            Vec3 place = plant.points().position(point);
            Vec3 way = place.minus(plant.origin());
            Force.Stride there = new Force.Stride(place, way.unitOr(Vec3.Y), 0, 0, 0);
            Vec3 pull = plant.forces().stream().map(force -> force.pull(there)).reduce(Vec3.ZERO, Vec3::plus);
            moved.add(place.along(pull, DRIFT * way.length() / (1 + DRIFT * pull.length())));
        }
        return moved.build();
    }

    Buds grow() {
        add(plant.origin(), Skeleton.ROOT);
        // Where no point is in reach, wood goes straight for the nearest that is left. That is also how the trunk
        // forms.
        double[] fromOrigin = IntStream.range(0, points.count())
                .mapToDouble(
                        point -> points.position(point).minus(plant.origin()).length())
                .toArray();
        List<Integer> targets = IntStream.range(0, points.count())
                .boxed()
                .sorted(Comparator.comparingDouble(point -> fromOrigin[point]))
                .toList();
        for (int target : targets) {
            while (nearestBud[target] != REACHED) {
                context.checkpoint();
                if (drawing.isEmpty()) {
                    bridge(target);
                }
                growOnce();
            }
        }
        return buds;
    }

    /** The median distance from a point to its nearest neighbour, from a sample. */
    private double spacing() {
        int samples = Math.min(SPACING_SAMPLES, points.count());
        double[] nearest = IntStream.range(0, samples)
                .mapToDouble(sample -> {
                    context.checkpoint();
                    Vec3 here = points.position((int) ((long) sample * points.count() / samples));
                    return IntStream.range(0, points.count())
                            .mapToDouble(
                                    other -> points.position(other).minus(here).length())
                            .filter(apart -> apart > 0)
                            .min()
                            .orElse(0);
                })
                .sorted()
                .toArray();
        double extent = points.bounds()
                .union(new Bounds(plant.origin(), plant.origin()))
                .size()
                .length();
        // A handful of points still gets a tree, and a fine dust gets no more than can be seen.
        return extent == 0
                ? 1
                : Math.max(
                        extent / 2000,
                        Math.min(extent / 25, 1.5 * nearest[samples / 2] + (nearest[samples / 2] == 0 ? extent : 0)));
    }

    /** Grows toward a point until that or another is in reach. A point that the forces keep it from is given up. */
    private void bridge(int point) {
        Vec3 target = points.position(point);
        int bud = buds.nearest(target);
        // A trunk makes for the middle of the crown until it is level with the nearest point, so it follows no outlier.
        Vec3 axis = points.bounds().center().minus(plant.origin()).unitOr(Vec3.Y);
        Vec3 aim = buds.count() == 1
                ? plant.origin().along(axis, target.minus(plant.origin()).dot(axis))
                : target;
        double left = plant.forces().isEmpty()
                ? Double.POSITIVE_INFINITY
                : leadsTo(buds.position(bud), target) ? mostSteps(buds.position(bud), target) : 0;
        while (drawing.isEmpty() && target.minus(buds.position(bud)).length() > plant.clearance() * step) {
            aim = aim.minus(buds.position(bud)).length() < 2 * step ? target : aim;
            Vec3 straight = aim.minus(buds.position(bud)).unitOr(Vec3.Y);
            Optional<Vec3> next =
                    next(buds.position(bud), straight.along(jitter(), 0.4).unitOr(straight));
            if (next.isEmpty() || left-- <= 0) {
                // Its neighbours go with it, since each would take as long to find no way.
                grid.forEachNear(target, 1, (near, squared) -> {
                    boolean stays = nearestBud[near] != NONE;
                    nearestBud[near] = stays ? nearestBud[near] : REACHED;
                    return stays;
                });
                nearestBud[point] = REACHED;
                return;
            }
            bud = add(next.get(), bud);
        }
    }

    /** Whether wood that made straight for a place would come within reach of it. */
    private boolean leadsTo(Vec3 from, Vec3 target) {
        Optional<Vec3> here = Optional.of(from);
        for (int steps = 0; here.isPresent() && steps < mostSteps(from, target); steps++) {
            Vec3 way = target.minus(here.get());
            if (way.length() <= plant.reach() * step) {
                return true;
            }
            here = next(here.get(), way.unitOr(Vec3.Y));
        }
        return false;
    }

    private double mostSteps(Vec3 from, Vec3 target) {
        return 20 + 4 * target.minus(from).length() / step;
    }

    private void growOnce() {

        Map<Integer, Pull> pulls = new LinkedHashMap<>();
        drawing.removeIf(point -> nearestBud[point] == REACHED);
        for (int point : drawing) {
            Pull pull = pulls.computeIfAbsent(nearestBud[point], bud -> new Pull());
            pull.sum = pull.sum.plus(points.position(point)
                    .minus(buds.position(nearestBud[point]))
                    .unitOr(Vec3.ZERO));
            if (pull.nearestPoint == NONE || squaredDistance[point] < squaredDistance[pull.nearestPoint]) {
                pull.nearestPoint = point;
            }
        }
        Set<Integer> stuck = new HashSet<>();
        pulls.forEach((bud, pull) -> {
            Vec3 straight =
                    points.position(pull.nearestPoint).minus(buds.position(bud)).unitOr(Vec3.Y);
            Vec3 wish = pull.sum
                    .unitOr(straight)
                    .along(Vec3.Y, plant.light())
                    .plus(jitter())
                    .unitOr(straight);
            // Points on opposite sides can cancel out for ever. A bud that has tried twice goes for one of them.
            Vec3 from = buds.position(bud);
            Vec3 heading = buds.children(bud) < 2 ? wish : straight;
            next(from, heading)
                    .filter(to -> to.minus(from.along(heading, step)).length() < 1e-9 * step
                            || isProgress(from, to, pull.nearestPoint))
                    .or(() -> toward(from, pull.nearestPoint))
                    .ifPresentOrElse(to -> add(to, bud), () -> stuck.add(bud));
        });
        for (int point : stuck.isEmpty() ? List.<Integer>of() : drawing) {
            if (stuck.contains(nearestBud[point])
                    && toward(buds.position(nearestBud[point]), point).isEmpty()) {
                nearestBud[point] = REACHED;
            }
        }
    }

    private Optional<Vec3> toward(Vec3 from, int point) {
        return next(from, points.position(point).minus(from).unitOr(Vec3.Y)).filter(to -> isProgress(from, to, point));
    }

    private boolean isProgress(Vec3 from, Vec3 to, int point) {
        double before = points.position(point).minus(from).length();
        return points.position(point).minus(to).length()
                <= Math.max(plant.clearance() * step, before - LEAST_PROGRESS * step);
    }

    /** Pulls bend each step but never outweigh its heading. No wood is thicker than the trunk, so that is the room that it keeps. */
    private Optional<Vec3> next(Vec3 from, Vec3 heading) {
        if (plant.forces().isEmpty()) {
            return Optional.of(from.along(heading, step));
        }
        Force.Stride free = new Force.Stride(from, heading, step, plant.radius(), 0);
        double pulls = plant.forces().stream()
                .mapToDouble(force -> force.pull(free).length())
                .sum();
        return new Force.Stride(from, heading, step, plant.radius(), 0.6 / (1 + pulls))
                .taken(plant.forces())
                .map(Force.Stride::to);
    }

    private Vec3 jitter() {
        return new Vec3(dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)).times(plant.crookedness());
    }

    private int add(Vec3 position, int parent) {
        int bud = buds.add(position, parent);
        double reached = plant.clearance() * step * plant.clearance() * step;
        grid.forEachNear(position, 1, (point, squared) -> {
            if (squared <= reached || nearestBud[point] == REACHED) {
                nearestBud[point] = REACHED;
                return false;
            }
            if (squared < squaredDistance[point]) {
                if (nearestBud[point] == NONE) {
                    drawing.add(point);
                }
                nearestBud[point] = bud;
                squaredDistance[point] = squared;
            }
            return true;
        });
        return bud;
    }
}
