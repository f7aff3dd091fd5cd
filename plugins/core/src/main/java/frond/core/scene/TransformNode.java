package frond.core.scene;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Space;
import frond.api.Unit;
import frond.api.geometry.Geometry;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;

@Info(
        id = "transform",
        title = "Transform",
        category = "Scene",
        keepsPlaces = true,
        output = "geometry",
        keywords = "move rotate scale turn mirror position",
        doc = "Scales, turns and moves any geometry, in that order, and gives the kind that it was given.")
public record TransformNode<T extends Geometry>(
        @In(space = Space.FRAME, doc = "A skeleton, points, a mesh, a stream or a scene.")
        T geometry,

        @In(value = "0 0 0", unit = Unit.METRES, card = true, handle = Handle.PLACE, doc = "How far it moves.")
        Vec3 move,

        @In(
                value = "0 0 0",
                unit = Unit.DEGREES,
                handle = Handle.TURN,
                doc = "How far it turns about X, then Z, then Y.")
        Vec3 turn,

        @In(value = "1", softMin = 0, softMax = 4, card = true, handle = Handle.SCALE, doc = "Multiplies its size.")
        double scale,

        @In(
                value = "1 1 1",
                handle = Handle.SCALE,
                doc = "Multiplies its width, height and depth. A negative one mirrors it.")
        Vec3 stretch)
        implements Node<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        Transform transform = Transform.of(move, Rotation.ofDegrees(turn), stretch.times(scale));
        if (transform.determinant() == 0) {
            throw new NodeException(
                    scale == 0 ? "scale" : "stretch", "A factor of 0 would leave nothing with any size.");
        }
        return (T) geometry.transformed(transform, context);
    }
}
