package frond.formats.plot;

import frond.api.Context;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines of a scene, and cuts them to the view. */
public final class Strokes {
    /** With all that joining and ordering then need for it. */
    private static final int BYTES_PER_STROKE = 600;

    private final Camera camera;
    private final double aspect;
    private final Context context;
    private final Transform toCamera;
    private final List<Stroke> strokes = new ArrayList<>();

    private Strokes(Camera camera, double aspect, Context context) {
        this.camera = camera;
        this.aspect = aspect;
        this.context = context;
        toCamera = Transform.of(Vec3.ZERO, camera.rotation().inverse(), Vec3.ONE);
    }

    /** In a view that spans -1 to 1 from bottom to top. */
    public static List<Stroke> seen(Scene scene, Camera camera, double aspect, Context context) {
        Strokes found = new Strokes(camera, aspect, context);
        for (Part part : scene.parts()) {
            if (part.source().orElse(null) instanceof Skeleton skeleton) {
                found.add(skeleton);
            } else if (part.mesh().topology() == Mesh.Topology.LINES) {
                found.add(part.baked(context));
            } else {
                context.warn("The mesh \"" + part.mesh().material().name()
                        + "\" is left out, since a pen draws only lines.");
            }
        }
        if (!scene.glows().isEmpty()) {
            context.warn("Glowing points are left out, since a pen draws only lines.");
        }

        return found.strokes;
    }

    private void add(Skeleton skeleton) {
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            for (int vertex = skeleton.start(branch) + 1; vertex < skeleton.end(branch); vertex++) {
                add(skeleton.position(vertex - 1), skeleton.position(vertex), skeleton.color(vertex));
            }
        }
    }

    private void add(Mesh lines) {
        for (int place = 1; place < lines.indexCount(); place++) {
            int from = lines.index(place - 1);
            int to = lines.index(place);
            if (from != Mesh.RESTART && to != Mesh.RESTART) {
                add(
                        lines.position(from),
                        lines.position(to),
                        lines.color(to).times(lines.material().color()));
            }
        }
    }

    /** Keeps the part that is inside all four sides of the view, which also drops what is behind the eye. */
    private void add(Vec3 start, Vec3 end, Color color) {
        context.checkpoint();
        Vec3 from = inView(start);
        Vec3 to = inView(end);
        double first = 0;
        double last = 1;
        for (Vec3 side :
                List.of(new Vec3(1, 0, aspect), new Vec3(-1, 0, aspect), new Vec3(0, 1, 1), new Vec3(0, -1, 1))) {
            double before = side.dot(from);
            double after = side.dot(to);
            if (before <= 0 && after <= 0) {
                return;
            }
            first = before < 0 ? Math.max(first, before / (before - after)) : first;
            last = after < 0 ? Math.min(last, before / (before - after)) : last;
        }
        Stroke stroke =
                new Stroke(flat(from.along(to.minus(from), first)), flat(from.along(to.minus(from), last)), color);
        if (first < last && stroke.to().minus(stroke.from()).length() > 0) {
            context.reserve(BYTES_PER_STROKE);
            strokes.add(stroke);
        }
    }

    /** Across, up, and half of the view's height at that depth. */
    private Vec3 inView(Vec3 place) {
        Vec3 seen = toCamera.apply(place.minus(camera.center()));
        double depth = camera instanceof Camera.Orbit orbit ? orbit.distance() - seen.z() : 1;
        return new Vec3(seen.x(), seen.y(), depth * camera.halfHeight());
    }

    private static Vec3 flat(Vec3 seen) {
        return new Vec3(seen.x() / seen.z(), seen.y() / seen.z(), 0);
    }
}
