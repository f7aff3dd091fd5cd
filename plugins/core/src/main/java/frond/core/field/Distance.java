package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Column;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.SpatialIndex;

@Info(
        id = "distance",
        category = "Fields",
        output = "distance",
        keepsPlaces = true,
        doc = "How far each element is from other geometry, in metres: a path through a meadow, or the side of a wall.")
public record Distance(
        @In(doc = "Points, the centre lines of a skeleton, or the faces of a mesh or a scene.")
        EditableGeometry geometry)
        implements Node<NumberField> {
    @Override
    public NumberField evaluate(Context context) {
        SpatialIndex all = new SpatialIndex(geometry, context);
        if (all.isEmpty()) {
            throw new NodeException("geometry", "It is empty, so nothing is at any distance from it.");
        }
        return new From(all);
    }

    private record From(SpatialIndex index) implements NumberField {
        @Override
        public Column.Numbers evaluate(Elements elements, Context context) {
            return index.distances(elements::position, elements.count(), context);
        }

        @Override
        public long bytes() {
            return index.bytes();
        }
    }
}
