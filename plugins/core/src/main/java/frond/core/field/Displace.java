package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.geometry.EditableGeometry;

@Info(
        id = "displace",
        category = "Fields",
        keywords = "twist bend warp deform wobble",
        output = "geometry",
        doc = "Moves each element of any geometry by a field. Noise makes a rock of a sphere.")
public record Displace<T extends EditableGeometry>(
        @In(doc = "A skeleton, points, a mesh or a scene.") T geometry,

        @In(value = "0 0 0", unit = Unit.METRES, card = true, doc = "How far each moves in X, Y and Z.")
        VectorField offset,

        @In(
                value = "0",
                softMin = -1,
                softMax = 1,
                unit = Unit.METRES,
                card = true,
                doc = "How far each also moves the way that it points: out of a surface, or along a branch.")
        NumberField outward)
        implements Node<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        return (T) new Displacement(offset, outward, context).applyTo(geometry, context);
    }
}
