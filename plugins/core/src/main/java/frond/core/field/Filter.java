package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.field.NumberField;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.Geometry;
import frond.api.geometry.Skeleton;

@Info(
        id = "filter",
        category = "Fields",
        output = "geometry",
        keepsPlaces = true,
        doc =
                "Keeps the points, instances or faces where a field is above 0. It cuts a skeleton where it is not, with all that grows on the cut wood.")
public record Filter<T extends EditableGeometry>(
        @In(doc = "A skeleton, points, a mesh or a scene.") T geometry,

        @In(
                value = "1",
                softMin = 0,
                softMax = 1,
                card = true,
                doc = "Above 0 an element stays. A comparison, such as y < 3, gives 1 or 0.")
        NumberField keep,

        @In(
                value = "false",
                when = "geometry=skeleton",
                doc =
                        "Treats a skeleton as a drawing: every piece of line where the field is above 0 stays, also beyond a piece that goes.")
        boolean clipLines)
        implements Node<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        Geometry kept = new Sieve(keep, clipLines, context).applyTo(geometry, context);
        if (kept.bounds().isEmpty() && !geometry.bounds().isEmpty()) {
            context.warn("Nothing is kept, because keep is nowhere above 0"
                    + (geometry instanceof Skeleton && !clipLines
                            ? " at a root. For a drawing, turn on Clip lines."
                            : "."));
        }
        return (T) kept;
    }
}
