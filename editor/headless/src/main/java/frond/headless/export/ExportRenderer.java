package frond.headless.export;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Points;
import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Moment;
import frond.engine.run.Outcome;
import frond.headless.graph.OpenGraph;
import frond.render.glow.Metering;
import frond.render.image.Offscreen;
import frond.render.view.Framing;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the camera for one graph's exported images, and renders them. */
final class ExportRenderer {
    private static final int MOST_FRAMES_METERED = 5;
    private static final int MOST_FRAMES_MEASURED = 13;

    /** The camera and bounds that all frames of a film share. They come from the whole timeline, so that an excerpt matches the full film. */
    private record Steady(Camera camera, Bounds room, boolean cameraMoves) {}

    final OpenGraph graph;

    private final ExportSettings settings;
    private final Offscreen offscreen;

    /** The times from which the camera and the exposure are computed. Empty for a still image. */
    private final List<Double> timeline;

    private @Nullable Steady steady;
    private @Nullable List<Double> exposures;

    ExportRenderer(OpenGraph graph, ExportSettings settings, boolean moving, Offscreen offscreen) {
        this.graph = graph;
        this.settings = settings;
        this.offscreen = offscreen;
        timeline = !moving
                ? List.of()
                : graph.isTimed() ? settings.timeline(graph.document().duration()) : List.of(0.0);
    }

    ExportRenderer moving() {
        return timeline.isEmpty() ? new ExportRenderer(graph, settings, true, offscreen) : this;
    }

    Camera camera(Scene scene, Context context) {
        return scene.camera()
                .or(graph.document()::cameraOfShown)
                .orElseGet(() ->
                        timeline.isEmpty() ? framing(scene) : steady(context).camera());
    }

    Shot shot(Scene scene, int width, int height, Moment moment, Shot.Finish finish, Context context) {
        Bounds room =
                timeline.isEmpty() ? scene.bounds() : steady(context).room().union(scene.bounds());
        return new Shot(scene, new Projection(camera(scene, context), width, height), moment, finish, room);
    }

    /** A still's tiles are as large as the heap allows. A film's tiles have a fixed size, so that every machine renders the same frames. */
    Pixels draw(Shot shot, Passes passes, Context context) {
        return timeline.isEmpty()
                ? offscreen.draw(shot, passes, context)
                : offscreen.draw(shot, passes, Offscreen.MOST_TILE_PIXELS, exposures(context), context);
    }

    /**
     * This evaluates many frames, so it is computed lazily, when an exporter first asks for a camera or for pixels. A film without a camera must
     * frame every one of its frames.
     */
    private synchronized Steady steady(Context context) {
        if (steady == null) {
            Points.Builder outline = Points.builder(context);
            Set<Optional<Camera>> cameras = new HashSet<>();
            Bounds room = Bounds.EMPTY;
            boolean aimed = graph.document()
                    .cameraOfShown()
                    .or(() -> peek(timeline.get(0), context).flatMap(Scene::camera))
                    .isPresent();
            for (double seconds : aimed ? sample(MOST_FRAMES_MEASURED) : timeline) {
                for (Scene scene : peek(seconds, context).stream().toList()) {
                    Framing.outline(scene, aspect()).forEach(outline::add);
                    cameras.add(scene.camera());
                    room = room.union(scene.bounds());
                }
            }
            steady = new Steady(
                    framing(Scene.of(new Glow(outline.build(), Optional.empty(), Color.BLACK, 1, 0, 1))),
                    room,
                    cameras.size() != 1);
        }
        return steady;
    }

    /** For each stream, the geometric mean of its lowest and highest metered exposure over a few frames. Empty if the camera moves. */
    private synchronized List<Double> exposures(Context context) {
        if (exposures == null) {
            List<List<Metering>> metered = sample(steady(context).cameraMoves() ? 0 : MOST_FRAMES_METERED).stream()
                    .flatMap(seconds -> peek(seconds, context).stream())
                    .map(scene -> Offscreen.meter(
                            scene,
                            new Projection(camera(scene, context), settings.width(), settings.height()),
                            context))
                    .filter(frame ->
                            !frame.isEmpty() && frame.stream().allMatch(metering -> metering.shareInView() > 0))
                    .toList();
            exposures = IntStream.range(
                            0, metered.stream().mapToInt(List::size).min().orElse(0))
                    .mapToObj(stream -> metered.stream()
                            .mapToDouble(frame -> frame.get(stream).exposure())
                            .summaryStatistics())
                    .map(range -> Math.sqrt(range.getMin() * range.getMax()))
                    .toList();
        }
        return exposures;
    }

    /** At most this many of the frames' times, evenly spread from the first to the last. */
    private List<Double> sample(int count) {
        return IntStream.range(0, count)
                .mapToObj(place -> timeline.get(place * (timeline.size() - 1) / (count - 1)))
                .distinct()
                .toList();
    }

    /** The scene at a time that may not be exported, so neither its warnings nor its failure are reported. */
    private Optional<Scene> peek(double seconds, Context context) {
        return Optional.of(graph.picture(seconds, context))
                .filter(picture -> picture.report().fault().isEmpty())
                .map(Outcome::guardedScene);
    }

    private double aspect() {
        return settings.width() / (double) settings.height();
    }

    private Camera framing(Scene scene) {
        return Framing.camera(scene, graph.document().cameraOfShown(), aspect());
    }
}
