package frond.core.scene;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "map",
        title = "Map",
        category = "Fractals",
        doc =
                "One affine map of a fractal: where a copy of the whole figure goes. Once it is wired in, drag its frame in the picture.")
public record MapNode(
        @In(value = "0.5", softMin = 0, softMax = 1, card = true, handle = Handle.SCALE, doc = "How large the copy is.")
        double scale,

        @In(
                value = "0",
                softMin = -180,
                softMax = 180,
                card = true,
                unit = Unit.DEGREES,
                handle = Handle.TURN,
                doc = "Turns the copy anticlockwise.")
        double turn,

        @In(value = "0.3 0.3 0", handle = Handle.PLACE, doc = "Where the origin goes.")
        Vec3 move,

        @In(value = "1 1 1", handle = Handle.SCALE, doc = "A further factor along each axis. A negative one mirrors.")
        Vec3 stretch,

        @In(value = "0", softMin = -1, softMax = 1, handle = Handle.SHEAR, doc = "Leans the Y axis toward X.")
        double shear,

        @In(
                min = 0,
                softMax = 2,
                doc = "How often it is chosen, beside the others. Left empty in an IFS, it is the copy's area.")
        Optional<Double> weight,

        @In(softMin = 0, softMax = 1, doc = "Its place in the palette, from 0 to 1. Left empty, map k of n has k/n.")
        Optional<Double> color,

        @In(
                value = "0 0 0",
                unit = Unit.DEGREES,
                handle = Handle.TURN,
                doc =
                        "Turns the copy about X, then Z, then Y. In a flame, which has no depth, this only foreshortens the copy.")
        Vec3 tilt,

        @In(
                value = "0 0 1",
                doc =
                        "For an IFS in 3D: where the Z axis points, before the copy is scaled and turned. A flame ignores it.")
        Vec3 depthAxis)
        implements Node<AffineMap> {
    @Override
    public AffineMap evaluate(Context context) {
        Transform shape = new Transform(
                Vec3.X.times(stretch.x()), new Vec3(shear, stretch.y(), 0), depthAxis.times(stretch.z()), Vec3.ZERO);
        Rotation rotation = Rotation.ofDegrees(tilt).times(Rotation.about(Vec3.Z, turn));
        return new AffineMap(Transform.of(move, rotation, Vec3.ONE.times(scale)).times(shape), weight, color);
    }
}
