package frond.lsystem.turtle;

import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PolygonFill;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The polygons that a turtle traces between braces. One may be opened while another is still open. */
final class Polygons {
    private static final int BYTES_PER_CORNER = 48;
    private static final int CORNERS_PER_RESERVE = 1 << 12;

    /** A polygon that is still open: its corners are its marks or, if it has none, its start and its steps. */
    private record Outline(List<Vec3> steps, List<Vec3> marks, double age) {}

    private final Context context;
    private final Mesh.Builder mesh;
    private final Deque<Outline> open = new ArrayDeque<>();
    private long corners;
    private long cornersReserved;

    Polygons(Context context) {
        this.context = context;
        mesh = Mesh.builder(Mesh.Topology.FANS, Material.LEAF, context);
    }

    void open(Vec3 position, double age) {
        open.push(new Outline(new ArrayList<>(), new ArrayList<>(), age));
        step(position);
    }

    void step(Vec3 position) {
        if (!open.isEmpty()) {
            add(open.element().steps(), position);
        }
    }

    void mark(Vec3 position) {
        if (!open.isEmpty()) {
            add(open.element().marks(), position);
        }
    }

    void close(Color color) {
        Outline outline = open.poll();
        if (outline == null) {
            context.warn("A \"}\" closes no polygon.");
            return;
        }
        corners -= outline.steps().size() + outline.marks().size();
        PolygonFill.fill(outline.marks().isEmpty() ? outline.steps() : outline.marks(), color, mesh, context);
        mesh.anchor(outline.steps().get(0), outline.age());
    }

    void warnIfOpen() {
        if (!open.isEmpty()) {
            context.warn("A \"{\" is never closed, so its polygon is not drawn.");
        }
    }

    Mesh build() {
        return mesh.build();
    }

    private void add(List<Vec3> outline, Vec3 corner) {
        if (++corners > cornersReserved) {
            context.reserve(4L * BYTES_PER_CORNER * CORNERS_PER_RESERVE);
            cornersReserved += CORNERS_PER_RESERVE;
        }
        outline.add(corner);
    }
}
