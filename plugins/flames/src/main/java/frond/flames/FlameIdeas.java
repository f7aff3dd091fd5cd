package frond.flames;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.util.List;
import java.util.Optional;

/** Makes up flames of one of a few families that mostly look well. */
final class FlameIdeas {
    record Idea(List<FlamePart> parts, Optional<FlameTransform> last) {}

    private static final List<Simple> BENDS = List.of(
            Simple.SPHERICAL,
            Simple.SPHERICAL,
            Simple.JULIA,
            Simple.EYEFISH,
            Simple.BUBBLE,
            Simple.DISC,
            Simple.POLAR,
            Simple.HORSESHOE,
            Simple.ELLIPTIC,
            Simple.SWIRL);

    private final Dice dice;
    private final int family;

    FlameIdeas(Dice dice) {
        this.dice = dice;
        family = dice.nextInt(5);
    }

    Idea next() {
        return switch (family) {
            case 0 -> new Idea(rings(), lens(0.4));
            case 1 -> new Idea(spiral(), lens(0.5));
            case 2 ->
                new Idea(
                        List.of(bent(0, 1.5), bent(1, 1.5), new Symmetry(2 + dice.nextInt(5), dice.nextInt(2) == 0)),
                        lens(0.3));
            case 3 -> new Idea(discs(), lens(0.4));
            default ->
                new Idea(
                        List.of(
                                root(0, 2),
                                bent(1, 1),
                                FlameTransform.linear(map(between(0.6, 0.9), 0.6, 1.5, 0.55), 0.3)),
                        lens(0.4));
        };
    }

    /** Roots that repeat a small bubble in rings. */
    private List<FlamePart> rings() {
        return List.of(
                FlameTransform.of(
                                map(1, 0, 0.35, 1),
                                0.9,
                                simple(Simple.PRE_BLUR, 1),
                                simple(Simple.BUBBLE, between(0.12, 0.3)))
                        .still(),
                FlameTransform.of(
                        map(between(0.7, 1.3), 0.5, between(2, 5), 0), 0.25, Variations.of("julian", 1, 2, -1)),
                FlameTransform.of(
                        map(1, 0.25, 0.7, 0.7),
                        0.6,
                        Variations.of("julian", between(0.35, 0.6), 5 + dice.nextInt(14), -1)));
    }

    /** One map that hardly shrinks winds what the other makes. */
    private List<FlamePart> spiral() {
        return List.of(
                FlameTransform.linear(map(between(0.88, 0.97), 0.4, between(5, 10), 1), 0.07),
                FlameTransform.of(
                                map(between(0.6, 1.4), 1, 1, 0),
                                0.8,
                                simple(BENDS.get(dice.nextInt(6)), between(0.25, 0.6)))
                        .withPost(Transform.of(new Vec3(between(0.6, 1.2), 0, 0), Rotation.NONE, Vec3.ONE)));
    }

    private List<FlamePart> discs() {
        return List.of(
                FlameTransform.of(
                        map(between(0.8, 1.3), 0.5, between(4, 8), 1), 0.15, simple(Simple.DISC, between(0.8, 1.1))),
                FlameTransform.of(
                        map(1, 0.3, 1, 0),
                        0.8,
                        Variations.of(
                                "julian", between(0.6, 1), 12 + dice.nextInt(40), dice.nextInt(2) == 0 ? -1 : 1)));
    }

    private FlameTransform root(double color, double weight) {
        double power = 2 + dice.nextInt(4);
        double dist = dice.nextInt(2) == 0 ? -1 : 1;
        return FlameTransform.of(
                map(between(0.8, 1.3), 0.9, weight, color),
                0.5,
                dice.nextInt(2) == 0
                        ? Variations.of("julian", 1, power, dist)
                        : Variations.of("juliascope", 1, power, dist));
    }

    private FlameTransform bent(double color, double weight) {
        return FlameTransform.of(
                map(between(0.5, 1.2), 1.2, weight, color),
                0.5,
                simple(BENDS.get(dice.nextInt(BENDS.size())), between(0.4, 1)));
    }

    private Optional<FlameTransform> lens(double chance) {
        Variation lens = dice.nextInt(3) == 0
                ? simple(Simple.EYEFISH, 1)
                : Variations.of("julian", 1, 2 + dice.nextInt(4), dice.nextInt(2) == 0 ? -1 : 1);
        return Optional.of(FlameTransform.of(map(1, 0.5, 1, 0), 0, lens)).filter(any -> dice.nextDouble() < chance);
    }

    private AffineMap map(double scale, double reach, double weight, double color) {
        Vec3 move = new Vec3(between(-reach, reach), between(-reach, reach), 0);
        return new AffineMap(
                Transform.of(move, Rotation.about(Vec3.Z, Math.rint(dice.between(-180, 180))), Vec3.ONE.times(scale)),
                Optional.of(weight),
                Optional.of(color));
    }

    private static Variation simple(Simple kind, double amount) {
        return Variations.of(kind, amount);
    }

    /** With few digits, since the user may come to see it. */
    private double between(double low, double high) {
        return Math.rint(100 * dice.between(low, high)) / 100;
    }
}
