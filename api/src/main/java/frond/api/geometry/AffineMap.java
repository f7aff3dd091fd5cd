package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Mixable;
import frond.api.Value;
import frond.api.io.Blueprint;
import frond.api.value.Vec3;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * One affine map of an iterated function system (IFS).
 *
 * @param weight the relative probability that a chaos-game walker picks this map. If empty, the node that uses the map chooses a weight.
 * @param color the palette position, from 0 to 1, toward which this map blends a walker's colour. If empty, map k of n uses k/n.
 */
public record AffineMap(Transform transform, Optional<Double> weight, Optional<Double> color)
        implements Value, Mixable<AffineMap> {
    /** A map with no weight or colour set. */
    public AffineMap(Transform transform) {
        this(transform, Optional.empty(), Optional.empty());
    }

    /** A weight or colour that only one of the maps has is taken as it is. */
    @Override
    public AffineMap mix(AffineMap other, double share, Context context) {
        BinaryOperator<Optional<Double>> blend = (own, theirs) ->
                own.or(() -> theirs).map(number -> Mixable.between(number, theirs.orElse(number), share));
        return new AffineMap(
                transform.mix(other.transform, share),
                blend.apply(weight, other.weight),
                blend.apply(color, other.color));
    }

    /** Whether this map takes the XY plane into itself. */
    public boolean isFlat() {
        return transform.x().z() == 0
                && transform.y().z() == 0
                && transform.origin().z() == 0;
    }

    /** The factor by which this map scales areas of the XY plane. */
    public double area() {
        return transform.x().cross(transform.y()).length();
    }

    /**
     * A blueprint node that outputs this map, to twelve significant digits, for an importer or an
     * {@link frond.api.Expandable}. The node's type is the kind name {@code map}, which the host resolves to a node.
     *
     * @param solid whether the map is 3D, so that the node must also reproduce its Z axis
     */
    public Blueprint.Item asNode(boolean solid) {
        Vec3 x = transform.x();
        Vec3 y = transform.y();
        Vec3 longer = x.length() > y.length() ? x : y;
        Vec3 normal = area() > 1e-12 * longer.dot(longer)
                ? x.cross(y)
                : Rotation.between(Vec3.X, longer.unitOr(Vec3.X)).apply(Vec3.Z);
        Vec3 facing = isFlat() ? Vec3.Z : normal.unitOr(Vec3.Z);
        Vec3 tilt = new Vec3(
                Math.toDegrees(-StrictMath.asin(Math.max(-1, Math.min(1, facing.y())))),
                Math.toDegrees(StrictMath.atan2(facing.x(), facing.z())),
                0);
        Transform level = Transform.of(Vec3.ZERO, Rotation.ofDegrees(tilt), Vec3.ONE)
                .inverse()
                .times(transform);
        Vec3 across = level.x().unitOr(level.y().cross(Vec3.Z).unitOr(Vec3.X));
        double turn = Math.toDegrees(StrictMath.atan2(across.y(), across.x()));
        Transform upright =
                Transform.of(Vec3.ZERO, Rotation.about(Vec3.Z, -turn), Vec3.ONE).times(level);
        double longest = Math.max(x.length(), Math.abs(upright.y().y()));
        double scale = longest > 0 ? longest : 1;
        Map<String, Object> inputs = new HashMap<>(Map.of(
                "move",
                plain(transform.origin(), 0),
                "turn",
                plain(turn, 1),
                "scale",
                plain(scale, 0),
                "stretch",
                plain(new Vec3(upright.x().x() / scale, upright.y().y() / scale, 1), 1),
                "shear",
                plain(upright.y().x() / scale, 1),
                "tilt",
                plain(tilt, 1),
                "depthAxis",
                plain(solid ? upright.z().times(1 / scale) : Vec3.Z, 1)));
        weight.ifPresent(given -> inputs.put("weight", given));
        color.ifPresent(given -> inputs.put("color", given));
        return new Blueprint.Item("map", inputs);
    }

    private static List<Double> plain(Vec3 vector, double unit) {
        return List.of(plain(vector.x(), unit), plain(vector.y(), unit), plain(vector.z(), unit));
    }

    /** Rounds to twelve significant digits, and to 0 if the number is only a rounding error relative to {@code unit}. */
    private static double plain(double number, double unit) {
        return Math.abs(number) <= 1e-13 * unit ? 0 : new BigDecimal(number, new MathContext(12)).doubleValue();
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("area", area());
    }

    @Override
    public long bytes() {
        return 0;
    }
}
