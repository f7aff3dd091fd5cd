package frond.formats;

import frond.api.Context;
import frond.api.value.Color;
import frond.api.value.Vec3;

/** The colours of an OBJ file's vertices. They run to 1 or to 255, and only all of them together show which. */
final class VertexColors {
    private static final Vec3 ABSENT = new Vec3(Double.NaN, Double.NaN, Double.NaN);
    /** Colours that run to 1 may overshoot a little. */
    private static final double MOST_OVERSHOOT = 1.5;

    private final IntList channels;
    private double highest;

    VertexColors(Context context) {
        channels = new IntList(context);
    }

    /** Takes the vertices in rising order. */
    void set(int vertex, Vec3 color) {
        while (channels.vectorCount() < vertex) {
            channels.addVector(ABSENT);
        }
        channels.addVector(color);
        if (color.isFinite()) {
            highest = Math.max(highest, Math.max(color.x(), Math.max(color.y(), color.z())));
        }
    }

    boolean isEmpty() {
        return channels.size() == 0;
    }

    /** White for a vertex that has none. */
    Color of(int vertex) {
        Vec3 color = vertex < channels.vectorCount() ? channels.vector(vertex) : ABSENT;
        double full = highest > MOST_OVERSHOOT ? 255 : 1;
        return color.isFinite() ? Color.of(color.x() / full, color.y() / full, color.z() / full) : Color.WHITE;
    }
}
