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
        NumberField keep)
        implements Node<T> {
    @Override
    @SuppressWarnings("unchecked")
    public T evaluate(Context context) {
        Geometry kept = new Sieve(keep, context).applyTo(geometry, context);
        if (kept.bounds().isEmpty() && !geometry.bounds().isEmpty()) {
            context.warn("Nothing is kept, because keep is nowhere above 0"
                    + (geometry instanceof Skeleton ? " at a root." : "."));
        }
        return (T) kept;
    }
}
