package frond.flames;

import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link FlameTransform} made ready for the hot loop: plain numbers and arrays. */
final class Step {
    /** The share of its points that show. */
    final double strength;

    private final Transform map;
    private final double xx;
    private final double xy;
    private final double yx;
    private final double yy;
    private final double right;
    private final double up;
    private final Optional<Transform> post;
    private final Variation[] first;
    private final Variation[] summed;
    private final Variation[] last;
    private final double color;
    private final double colorSpeed;

    Step(FlameTransform transform, double color) {
        this.color = color;
        map = transform.map().transform();
        xx = map.x().x();
        xy = map.x().y();
        yx = map.y().x();
        yy = map.y().y();
        right = map.origin().x();
        up = map.origin().y();
        post = Optional.of(transform.post()).filter(other -> !other.equals(Transform.NONE));
        colorSpeed = transform.colorSpeed();
        strength = transform.shareShown();
        Bends bends = transform.bends();
        first = drawn(
                Stream.concat(bends.before().stream(), bends.summed().stream().filter(Variation::comesFirst)));
        summed = drawn(bends.summed().stream().filter(variation -> !variation.comesFirst()));
        last = drawn(bends.after().stream());
    }

    private static Variation[] drawn(Stream<Variation> variations) {
        return variations
                .filter(variation -> !(variation instanceof Undrawn
                        || (variation instanceof StandardVariation standard && standard.amount() == 0)))
                .toArray(Variation[]::new);
    }

    /** Puts a place through its map. */
    void enter(double x, double y, Places places, int index) {
        places.xs[index] = xx * x + yx * y + right;
        places.ys[index] = xy * x + yy * y + up;
    }

    /** Leaves where some places that have entered go as their sums, which must be 0. */
    void bend(Places places, int from, int to) {
        for (Variation variation : first) {
            variation.apply(places.point.before(from, to, map));
            for (int index = from; index < to; index++) {
                places.xs[index] += places.sumXs[index];
                places.ys[index] += places.sumYs[index];
                places.sumXs[index] = 0;
                places.sumYs[index] = 0;
            }
        }
        for (Variation variation : summed) {
            variation.apply(places.point.before(from, to, map));
        }
        for (Variation variation : last) {
            System.arraycopy(places.sumXs, from, places.xs, from, to - from);
            System.arraycopy(places.sumYs, from, places.ys, from, to - from);
            variation.apply(places.point.before(from, to, map));
        }
        if (post.isPresent()) {
            Transform after = post.get();
            for (int index = from; index < to; index++) {
                double x = places.sumXs[index];
                double y = places.sumYs[index];
                places.sumXs[index] =
                        after.x().x() * x + after.y().x() * y + after.origin().x();
                places.sumYs[index] =
                        after.x().y() * x + after.y().y() * y + after.origin().y();
            }
        }
    }

    double color(double before) {
        return before + colorSpeed * (color - before);
    }
}
