package frond.formats.plot;

import frond.api.Context;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.scene.Glow;
import frond.api.scene.Light;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** Finds the lines and the dots of a scene, and cuts them to what is in view and not hidden. */
public final class Strokes {
    /** With all that joining and ordering then need for it. */
    static final int BYTES_PER_STROKE = 600;

    /** How many times the wanted dots are offered, since some will be too near others. */
    private static final int SPARE_DOTS = 3;

    /**
     * How meshes and points are drawn. Lengths are in millimetres.
     *
     * @param longerSide about how long the drawing will be
     *
     */
    public record Style(double longerSide, double clumps, int dots) {}

    private final PlotView view;
    private final Transform toCamera;
    private final Transform fromCamera;
    private final Optional<Solids> solids;
    private final Light sun;
    private final Context context;
    private final List<Stroke> lines = new ArrayList<>();
    private final List<List<Stroke>> dots = new ArrayList<>();

    /** A frame of a sequence is drawn on the whole view, and anything else on the part that the scene takes. */
    public Strokes(Scene scene, PlotView view, boolean whole, Style style, Context context) {
        this.view = view;
        this.context = context;
        toCamera = view.toCamera();
        fromCamera = toCamera.inverse();
        List<Part> meshes = scene.parts().stream()
                .filter(part -> part.source().isEmpty() && part.mesh().triangleCount() > 0)
                .toList();
        solids = Optional.of(whole || meshes.isEmpty() ? view.whole() : view.around(scene.bounds()))
                .filter(area ->
                        !meshes.isEmpty() && area.size().x() * area.size().y() > 0)
                .map(area -> new Solids(meshes, view, area, style.longerSide(), context));
        solids.ifPresent(seen -> new Outlines(seen, style.clumps(), context).forEach(this::keep, context));
        sun = scene.light().orElse(Light.DAY);
        for (Part part : scene.parts()) {
            if (part.source().orElse(null) instanceof Skeleton skeleton) {
                add(skeleton);
            } else if (part.source().orElse(null) instanceof Points points) {
                add(new Glow(points, Optional.of(Gradient.of(Color.BLACK)), Color.WHITE, 1, 0, 1), style.dots());
            } else if (part.mesh().topology() == Mesh.Topology.LINES) {
                add(part.baked(context));
            }
        }
        scene.glows().forEach(glow -> add(glow, style.dots()));
    }

    /** Adds lines that shade the meshes, this far apart in the view. They lie within the outlines. */
    public void hatch(double gap) {
        solids.ifPresent(
                seen -> new Hatching(seen, sun, context).forEach(gap * seen.pixelsPerUnit(), this::keep, context));
    }

    public List<Stroke> lines() {
        return lines;
    }

    /** For each set of points, more dots than are wanted, as strokes of no length. */
    public List<List<Stroke>> dots() {
        return dots;
    }

    private void add(Glow glow, int wanted) {
        List<Stroke> found = new ArrayList<>();
        Dots.offer(glow, view, SPARE_DOTS * wanted, (place, color) -> {
            context.checkpoint();
            Vec3 own = toCamera.apply(place);
            boolean seen = view.shows(own)
                    && solids.filter(nearer -> nearer.hide(place)).isEmpty();
            if (seen) {
                context.reserve(BYTES_PER_STROKE / 2);
                found.add(new Stroke(view.flat(own), view.flat(own), color));
            }
            return seen;
        });
        dots.add(found);
    }

    private void add(Skeleton skeleton) {
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            for (int vertex = skeleton.start(branch) + 1; vertex < skeleton.end(branch); vertex++) {
                add(skeleton.position(vertex - 1), skeleton.position(vertex), skeleton.color(vertex));
            }
        }
    }

    private void add(Mesh mesh) {
        for (int place = 1; place < mesh.indexCount(); place++) {
            int from = mesh.index(place - 1);
            int to = mesh.index(place);
            if (from != Mesh.RESTART && to != Mesh.RESTART) {
                add(
                        mesh.position(from),
                        mesh.position(to),
                        mesh.color(to).times(mesh.material().color()));
            }
        }
    }

    /** Keeps the part that is inside all four sides of the view, which also drops what is behind the eye. */
    private void add(Vec3 start, Vec3 end, Color color) {
        context.checkpoint();
        Vec3 from = toCamera.apply(start);
        Vec3 to = toCamera.apply(end);
        double first = 0;
        double last = 1;
        for (Vec3 side : List.of(
                new Vec3(1, 0, view.aspect()), new Vec3(-1, 0, view.aspect()), new Vec3(0, 1, 1), new Vec3(0, -1, 1))) {
            double before = side.dot(new Vec3(from.x(), from.y(), view.reach(from)));
            double after = side.dot(new Vec3(to.x(), to.y(), view.reach(to)));
            if (before <= 0 && after <= 0) {
                return;
            }
            first = before < 0 ? Math.max(first, before / (before - after)) : first;
            last = after < 0 ? Math.min(last, before / (before - after)) : last;
        }
        if (first < last) {
            addUnhidden(from.along(to.minus(from), first), from.along(to.minus(from), last), color);
        }
    }

    /** Takes places along the camera's axes, and looks at the line about once for each pixel. */
    private void addUnhidden(Vec3 from, Vec3 to, Color color) {
        int steps = solids.map(seen -> 1
                        + (int) Math.min(
                                1e4, view.flat(to).minus(view.flat(from)).length() * seen.pixelsPerUnit()))
                .orElse(1);
        DoubleFunction<Vec3> at = step -> step == steps ? to : from.along(to.minus(from), step / steps);
        for (int step = 0, start = 0; step <= steps; step++) {
            if (step == steps || (solids.isPresent() && solids.get().hide(fromCamera.apply(at.apply(step + 0.5))))) {
                keep(new Stroke(view.flat(at.apply(start)), view.flat(at.apply(step)), color));
                start = step + 1;
            }
        }
    }

    private void keep(Stroke stroke) {
        if (stroke.to().minus(stroke.from()).length() > 0) {
            context.reserve(BYTES_PER_STROKE);
            lines.add(stroke);
        }
    }
}
