package frond.flames;

import frond.api.Facts;
import frond.api.Value;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Vec3;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.util.List;

/**
 * One of a flame's transforms, which its files call xforms.
 *
 * @param map comes first, and has the transform's weight and colour
 * @param bends its variations
 * @param xaos for each transform in turn, a factor on its weight when it is to follow this one
 */
public record FlameTransform(
        AffineMap map, Bends bends, Transform post, double colorSpeed, double opacity, List<Double> xaos, boolean spins)
        implements Value, FlamePart {
    /** Keeps the position of a bypassed transform, so that the xaos of the others still refers to the right ones. */
    static final FlameTransform BYPASSED = of(new AffineMap(Transform.NONE), 0);

    /** With nothing but a map and variations. */
    public static FlameTransform of(AffineMap map, double colorSpeed, Variation... variations) {
        return new FlameTransform(
                map,
                new Bends(List.of(), List.of(variations), List.of()),
                Transform.NONE,
                colorSpeed,
                1,
                List.of(),
                true);
    }

    public static FlameTransform linear(AffineMap map, double colorSpeed) {
        return of(map, colorSpeed, Variations.of(Simple.LINEAR, 1));
    }

    /** The opacity at which this share of a transform's points show. */
    public static double opacityToShow(double share) {
        return StrictMath.pow(share, StrictMath.log10(2));
    }

    /** The share of its points that show. Half the opacity is a tenth of them. */
    double shareShown() {
        return StrictMath.pow(opacity, StrictMath.log(10) / StrictMath.log(2));
    }

    public double weight() {
        return map.weight().orElse(1.0);
    }

    /** Takes its place among so many transforms. */
    public double color(int index, int count) {
        return map.color().orElse(index / (double) count);
    }

    public FlameTransform withPost(Transform other) {
        return new FlameTransform(map, bends, other, colorSpeed, opacity, xaos, spins);
    }

    FlameTransform withXaos(List<Double> other) {
        return new FlameTransform(map, bends, post, colorSpeed, opacity, other, spins);
    }

    FlameTransform still() {
        return new FlameTransform(map, bends, post, colorSpeed, opacity, xaos, false);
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
                bends,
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
        return Facts.NONE.with("variations", bends.all().size()).with("weight", weight());
    }

    @Override
    public long bytes() {
        return 32L * (xaos.size() + bends.all().size());
    }
}
