package frond.flames;

import frond.api.Mixable;
import frond.api.PlainContext;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Seed;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Blends two flames. Transforms are paired in their order. The shorter list is padded with identity transforms of weight 0, and a variation that only one
 * transform of a pair has fades out, so the way from one flame to the other has no jump.
 */
record Morph(double share) {
    private static final FlameTransform IDENTITY = FlameTransform.linear(new AffineMap(Transform.NONE), 0);

    /** Each flame's spin is applied after the blend. Otherwise a pair that turns apart would flip to the shorter way round. */
    Flame flame(Flame a, Flame b) {
        List<FlameTransform> transforms = IntStream.range(
                        0, Math.max(a.transforms().size(), b.transforms().size()))
                .mapToObj(index -> {
                    FlameTransform from = padded(a, b, index);
                    FlameTransform to = padded(b, a, index);
                    return transform(from, to, true)
                            .spun(number(from.spins() ? a.spin() : 0, to.spins() ? b.spin() : 0));
                })
                .toList();
        Optional<FlameTransform> last = a.finalTransform()
                .or(b::finalTransform)
                .map(either -> transform(
                        explicit(
                                a.finalTransform().orElse(IDENTITY),
                                1,
                                a.finalTransform().orElse(either).color(0, 1)),
                        explicit(
                                b.finalTransform().orElse(IDENTITY),
                                1,
                                b.finalTransform().orElse(either).color(0, 1)),
                        false));
        return new Flame(transforms, last, 0, a.stepped() && b.stepped(), a.seed(), "");
    }

    /** A transform with its colour set, and its weight as a share of the flame's. */
    private static FlameTransform padded(Flame flame, Flame other, int index) {
        List<FlameTransform> own = flame.transforms();
        if (index >= own.size()) {
            FlameTransform partner = other.transforms().get(index);
            return explicit(
                    IDENTITY.still(), 0, partner.color(index, other.transforms().size()));
        }
        double sum = own.stream().mapToDouble(FlameTransform::weight).sum();
        return explicit(
                own.get(index), own.get(index).weight() / sum, own.get(index).color(index, own.size()));
    }

    private static FlameTransform explicit(FlameTransform own, double weight, double color) {
        return new FlameTransform(
                new AffineMap(own.map().transform(), Optional.of(weight), Optional.of(color)),
                own.bends(),
                own.post(),
                own.colorSpeed(),
                own.opacity(),
                own.xaos(),
                own.spins());
    }

    private FlameTransform transform(FlameTransform a, FlameTransform b, boolean spins) {
        return new FlameTransform(
                a.map().mix(b.map(), share, new PlainContext()),
                new Bends(
                        variations(a.bends().before(), b.bends().before()),
                        variations(a.bends().summed(), b.bends().summed()),
                        variations(a.bends().after(), b.bends().after())),
                a.post().mix(b.post(), share),
                number(a.colorSpeed(), b.colorSpeed()),
                number(a.opacity(), b.opacity()),
                IntStream.range(0, Math.max(a.xaos().size(), b.xaos().size()))
                        .mapToObj(next -> number(factor(a, next), factor(b, next)))
                        .toList(),
                spins);
    }

    private static double factor(FlameTransform transform, int next) {
        return next < transform.xaos().size() ? transform.xaos().get(next) : 1;
    }

    private List<Variation> variations(List<Variation> a, List<Variation> b) {
        List<Variation> unpaired = new ArrayList<>(b);
        List<Variation> all = new ArrayList<>();
        for (Variation own : a) {
            Optional<Variation> partner =
                    unpaired.stream().filter(other -> pairs(own, other)).findFirst();
            partner.ifPresent(unpaired::remove);
            all.add(partner.map(other -> paired(own, other)).orElseGet(() -> faded(own, 1 - share)));
        }
        unpaired.forEach(other -> all.add(faded(other, share)));
        return all;
    }

    /** A parameter that changes its sign would pass through 0, which many variations divide by. Those two fade into each other instead. */
    private static boolean pairs(Variation a, Variation b) {
        return a.equals(b)
                || (a instanceof StandardVariation from
                        && b instanceof StandardVariation to
                        && from.text().equals(to.text())
                        && IntStream.range(1, from.values().size())
                                .allMatch(place ->
                                        from.values().get(place) * to.values().get(place) >= 0));
    }

    private Variation paired(Variation a, Variation b) {
        return a instanceof StandardVariation from && b instanceof StandardVariation to
                ? new StandardVariation(
                        from.text(),
                        IntStream.range(0, from.values().size())
                                .mapToObj(place -> number(
                                        from.values().get(place), to.values().get(place)))
                                .toList())
                : a;
    }

    private static Variation faded(Variation variation, double factor) {
        if (variation instanceof StandardVariation standard && addsNothing(standard.withAmount(0))) {
            return standard.withAmount(factor * standard.amount());
        }
        return variation instanceof Undrawn ? variation : new Faded(variation, factor);
    }

    /** Most variations vanish with their amount, and then the morph can still be exported as a flame file. */
    private static boolean addsNothing(Variation variation) {
        Places probe = new Places(1, new Seed(0).dice());
        probe.xs[0] = 0.3;
        probe.ys[0] = 0.7;
        variation.apply(probe.point.before(0, 1, Transform.NONE));
        return !(Math.abs(probe.sumXs[0]) + Math.abs(probe.sumYs[0]) > 1e-6);
    }

    /** A share of what a variation adds. */
    private record Faded(Variation variation, double factor) implements Variation {
        @Override
        public void apply(Point point) {
            int first = point.first();
            double[] sumXs = point.columns()[2];
            double[] sumYs = point.columns()[3];
            double[] oldXs = Arrays.copyOfRange(sumXs, first, point.end());
            double[] oldYs = Arrays.copyOfRange(sumYs, first, point.end());
            variation.apply(point);
            for (int index = 0; index < oldXs.length; index++) {
                sumXs[first + index] = oldXs[index] + factor * (sumXs[first + index] - oldXs[index]);
                sumYs[first + index] = oldYs[index] + factor * (sumYs[first + index] - oldYs[index]);
            }
        }

        @Override
        public boolean comesFirst() {
            return variation.comesFirst();
        }
    }

    private double number(double a, double b) {
        return Mixable.between(a, b, share);
    }
}
