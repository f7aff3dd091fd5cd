package frond.core.tube;

import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The triangles that close a tube where it was sawn or broken off: bark around the rim, and bare wood within. */
final class Stump {
    /** The share of the radius that is within the bark. */
    private static final double WOOD = 0.9;

    private final Sleeve sleeve;
    private final Spot middle;
    private final double splinters;
    private final Dice dice;
    private final Vec3 slant;
    private final List<List<Spot>> bark = new ArrayList<>();
    private final List<List<Spot>> wood = new ArrayList<>();

    /** Takes the length of the splinters in radii, which is 0 for a sawn end. */
    Stump(Sleeve sleeve, double splinters, int detail, Seed seed) {
        this.sleeve = sleeve;
        this.splinters = splinters;
        middle = sleeve.tip(true);
        dice = seed.dice();
        slant = sleeve.spot(sleeve.ringCount() - 1, dice.nextInt(sleeve.sides()))
                .position()
                .minus(middle.position())
                .unitOr(Vec3.X);
        int split = splinters == 0 ? 1 : Math.max(1, Math.min(detail, 12 * detail / sleeve.sides()));
        int rings = splinters == 0 ? 1 : detail;
        List<Spot> flat = flatRim(split);
        double[] heights = heights(flat, 1);
        List<Spot> outer = row(flat, 1, heights);
        addTornBark(flat, outer, split);
        for (int ring = 0; ring < rings; ring++) {
            double share = WOOD * (rings - ring) / rings;
            List<Spot> inner = row(flat, share, ring == 0 ? heights : heights(flat, share));
            join(outer, inner, ring == 0 ? bark : wood);
            outer = inner;
        }
        join(
                outer,
                row(
                        flat,
                        0,
                        DoubleStream.generate(() -> 0.3 * splinters * radius())
                                .limit(flat.size())
                                .toArray()),
                wood);
    }

    double radius() {
        return sleeve.radius(sleeve.ringCount() - 1);
    }

    List<List<Spot>> bark() {
        return bark;
    }

    /** Their u and v go across the end, from 0 to 1. */
    List<List<Spot>> wood() {
        Vec3 side = middle.normal().cross(slant);
        return wood.stream()
                .map(corners -> corners.stream()
                        .map(spot -> {
                            Vec3 out = spot.position().minus(middle.position()).times(0.5 / radius());
                            return new Spot(
                                    spot.position(),
                                    spot.normal(),
                                    0.5 + out.dot(slant),
                                    0.5 + out.dot(side),
                                    spot.color(),
                                    spot.vertex());
                        })
                        .toList())
                .toList();
    }

    /** The tube's last ring, with each side split. Its last spot is its first again. */
    private List<Spot> flatRim(int split) {
        int last = sleeve.ringCount() - 1;
        return IntStream.rangeClosed(0, sleeve.sides() * split)
                .mapToObj(place -> place % split == 0
                        ? sleeve.spot(last, place / split)
                        : sleeve.spot(last, place / split)
                                .mix(sleeve.spot(last, place / split + 1), place % split / (double) split))
                .toList();
    }

    /** Wood tears longest on one side, and there a few splinters stand far out. */
    private double[] heights(List<Spot> flat, double share) {
        double[] heights = new double[flat.size()];
        for (int place = 0; place < heights.length - 1; place++) {
            double side = 0.5
                    + 0.5
                            * share
                            * Math.max(
                                    -1,
                                    Math.min(
                                            1,
                                            flat.get(place)
                                                            .position()
                                                            .minus(middle.position())
                                                            .dot(slant)
                                                    / radius()));
            double chance = dice.nextDouble();
            heights[place] =
                    splinters * radius() * (0.03 + 0.4 * side * side + (0.17 + 0.4 * side) * chance * chance * chance);
        }
        heights[heights.length - 1] = heights[0];
        return heights;
    }

    private List<Spot> row(List<Spot> flat, double share, double[] heights) {
        return IntStream.range(0, flat.size())
                .mapToObj(place -> {
                    Spot rim = flat.get(place);
                    Vec3 across =
                            share == 1 ? rim.position() : middle.position().mix(rim.position(), share);
                    return rim.moved(
                            across.along(middle.normal(), heights[place]),
                            rim.normal(),
                            rim.v() + sleeve.vPerMetreAtTheTip() * (heights[place] + (1 - share) * radius()));
                })
                .toList();
    }

    /** The bark goes on from each side of the tube to the torn rim. */
    private void addTornBark(List<Spot> flat, List<Spot> torn, int split) {
        for (int place = 0; place < flat.size() - 1 && splinters > 0; place++) {
            int first = place / split * split;
            int corner = 2 * (place - first) < split ? first : first + split;
            bark.add(List.of(flat.get(corner), torn.get(place + 1), torn.get(place)));
            if (place == first) {
                bark.add(List.of(flat.get(first), flat.get(first + split), torn.get(first + (split + 1) / 2)));
            }
        }
    }

    private static void join(List<Spot> outer, List<Spot> inner, List<List<Spot>> into) {
        for (int place = 0; place < outer.size() - 1; place++) {
            addFlat(List.of(outer.get(place), outer.get(place + 1), inner.get(place + 1)), into);
            addFlat(List.of(outer.get(place), inner.get(place + 1), inner.get(place)), into);
        }
    }

    private static void addFlat(List<Spot> corners, List<List<Spot>> into) {
        Vec3 first = corners.get(0).position();
        Vec3 normal = corners.get(1)
                .position()
                .minus(first)
                .cross(corners.get(2).position().minus(first));
        if (normal.length() > 0) {
            into.add(corners.stream()
                    .map(spot -> spot.moved(spot.position(), normal.unitOr(Vec3.Y), spot.v()))
                    .toList());
        }
    }
}
