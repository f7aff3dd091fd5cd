package frond.flames;

import frond.api.Facts;
import frond.api.Value;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Vec3;
import frond.flames.variation.Simple;
import frond.flames.variation.SimpleVariation;
import java.util.List;

/**
 * One of a flame's transforms, which its files call xforms.
 *
 * @param map comes first, and has the transform's weight and colour
 * @param xaos for each transform in turn, a factor on its weight when it is to follow this one
 */
public record FlameTransform(
        AffineMap map,
        List<Variation> variations,
        Transform post,
        double colorSpeed,
        double opacity,
        List<Double> xaos,
        boolean spins)
        implements Value, FlamePart {
    /** With nothing but a map and variations. */
    public static FlameTransform of(AffineMap map, double colorSpeed, Variation... variations) {
        return new FlameTransform(map, List.of(variations), Transform.NONE, colorSpeed, 1, List.of(), true);
    }

    public static FlameTransform linear(AffineMap map, double colorSpeed) {
        return of(map, colorSpeed, new SimpleVariation(Simple.LINEAR, 1));
    }

    public double weight() {
        return map.weight().orElse(1.0);
    }

    /** Takes its place among so many transforms. */
    public double color(int index, int count) {
        return map.color().orElse(index / (double) count);
    }

    public FlameTransform withPost(Transform other) {
        return new FlameTransform(map, variations, other, colorSpeed, opacity, xaos, spins);
    }

    FlameTransform still() {
        return new FlameTransform(map, variations, post, colorSpeed, opacity, xaos, false);
    }

    /** With its axes turned about its own corner, if it spins. */
    FlameTransform spun(double degrees) {
        Transform own = map.transform();
        Rotation turn = Rotation.about(Vec3.Z, spins ? Math.IEEEremainder(degrees, 360) : 0);
        return new FlameTransform(
                new AffineMap(
                        new Transform(turn.apply(own.x()), turn.apply(own.y()), own.z(), own.origin()),
                        map.weight(),
                        map.color()),
                variations,
                post,
                colorSpeed,
                opacity,
                xaos,
                spins);
    }

    @Override
    public List<FlameTransform> transforms() {
        return List.of(this);
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("variations", variations.size()).with("weight", weight());
    }

    @Override
    public long bytes() {
        return 32L * (xaos.size() + variations.size());
    }
}
