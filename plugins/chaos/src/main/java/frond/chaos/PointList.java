package frond.chaos;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Points;

@Info(id = "point-list", category = "Points", doc = "Points that you type in.")
public record PointList(
        @In(value = "0 1\n1 -0.5\n-1 -0.5", code = true, doc = "One point a line: x y, or x y z.")
        String points) implements Node<Points> {
    @Override
    public Points evaluate(Context context) {
        context.reserve(NumberRow.BYTES_PER_CHARACTER * points.length());
        Points.Builder list = Points.builder(context);
        for (NumberRow row : NumberRow.all("points", points)) {
            if (row.numbers().size() != 2 && row.numbers().size() != 3) {
                throw row.error("A point is 2 or 3 numbers, but this line has "
                        + row.numbers().size() + ".");
            }
            list.add(row.vector(0, 1, 2));
        }
        return list.build();
    }
}
