package frond.flames;

import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A {@link FlameTransform} made ready for the hot loop: plain numbers and arrays. */
final class Step {
    /** How strongly its points show, from 0 to 1. Half the opacity is a tenth of the points. */
    final double strength;

    private final Transform map;
    private final Optional<Transform> post;
    private final Variation[] first;
    private final Variation[] summed;
    private final double color;
    private final double colorSpeed;

    Step(FlameTransform transform, double color) {
        this.color = color;
        map = transform.map().transform();
        post = Optional.of(transform.post()).filter(other -> !other.equals(Transform.NONE));
        colorSpeed = transform.colorSpeed();
        strength = StrictMath.pow(transform.opacity(), StrictMath.log(10) / StrictMath.log(2));
        Map<Boolean, List<Variation>> variations = transform.variations().stream()
                .filter(variation -> !(variation instanceof Undrawn
                        || (variation instanceof StandardVariation standard && standard.amount() == 0)))
                .collect(Collectors.partitioningBy(Variation::comesFirst));
        first = variations.getOrDefault(true, List.of()).toArray(Variation[]::new);
        summed = variations.getOrDefault(false, List.of()).toArray(Variation[]::new);
    }

    /** Leaves where a place goes as the point's sum. */
    void apply(Variation.Point point, double x, double y) {
        point.comeThrough(map);
        start(point, map, x, y);
        for (Variation variation : first) {
            variation.apply(point);
            point.start(point.x() + point.sumX(), point.y() + point.sumY());
        }
        for (Variation variation : summed) {
            variation.apply(point);
        }
        if (post.isPresent()) {
            start(point, post.get(), point.sumX(), point.sumY());
            point.add(point.x(), point.y());
        }
    }

    private static void start(Variation.Point point, Transform map, double x, double y) {
        point.start(
                map.x().x() * x + map.y().x() * y + map.origin().x(),
                map.x().y() * x + map.y().y() * y + map.origin().y());
    }

    double color(double before) {
        return before + colorSpeed * (color - before);
    }
}
