package frond.app.export;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Moment;
import frond.render.glow.Metering;
import frond.render.image.ImageRows;
import frond.render.image.Offscreen;
import frond.render.view.Framing;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Frames and draws the pictures of one export. It opens GL only if one is drawn. */
final class ExportRenderer implements AutoCloseable {
    private static final int MOST_FRAMES_METERED = 5;

    /** What all the frames of a film share. It comes from the whole timeline, so that a part is drawn as the whole is. */
    private record Steady(Camera camera, Bounds room, List<Double> exposures) {}

    private final int width;
    private final int height;
    private final Shot.Finish finish;
    private Optional<Steady> steady = Optional.empty();
    private @Nullable Offscreen offscreen;

    ExportRenderer(int width, int height, Shot.Finish finish) {
        this.width = width;
        this.height = height;
        this.finish = finish;
    }

    /** Keeps the view, the light and the exposure still over these moments, unless the scene moves its own camera. */
    void steady(ExportedGraph exported, List<Double> timeline, Context context) {
        Points.Builder outline = Points.builder(context);
        Set<Optional<Camera>> cameras = new HashSet<>();
        Bounds room = Bounds.EMPTY;
        List<Double> moments = exported.isTimed() ? timeline : timeline.subList(0, 1);
        for (double seconds : moments) {
            for (Scene scene : exported.peek(seconds, context).stream().toList()) {
                Framing.outline(scene, aspect()).forEach(outline::add);
                cameras.add(scene.camera());
                room = room.union(scene.bounds());
            }
        }
        Camera camera = framing(Scene.of(new Glow(outline.build(), Optional.empty(), Color.BLACK, 1, 0, 1)), exported);
        steady = Optional.of(new Steady(
                camera, room, cameras.size() == 1 ? exposures(exported, moments, camera, context) : List.of()));
    }

    /** For each stream, half way in stops between its least and its most exposure in a few of the frames. */
    private List<Double> exposures(ExportedGraph exported, List<Double> moments, Camera camera, Context context) {
        List<List<Metering>> metered = IntStream.range(0, MOST_FRAMES_METERED)
                .mapToObj(place -> moments.get(place * (moments.size() - 1) / (MOST_FRAMES_METERED - 1)))
                .distinct()
                .flatMap(seconds -> exported.peek(seconds, context).stream())
                .map(scene ->
                        Offscreen.meter(scene, new Projection(scene.camera().orElse(camera), width, height), context))
                .filter(frame -> !frame.isEmpty() && frame.stream().allMatch(metering -> metering.shareInView() > 0))
                .toList();
        return IntStream.range(0, metered.stream().mapToInt(List::size).min().orElse(0))
                .mapToObj(stream -> metered.stream()
                        .mapToDouble(frame -> frame.get(stream).exposure())
                        .summaryStatistics())
                .map(range -> Math.sqrt(range.getMin() * range.getMax()))
                .toList();
    }

    Shot shot(Scene scene, ExportedGraph exported, double seconds) {
        Camera camera = scene.camera().or(() -> steady.map(Steady::camera)).orElseGet(() -> framing(scene, exported));
        return new Shot(
                scene,
                new Projection(camera, width, height),
                new Moment(seconds, exported.document().duration()),
                finish,
                steady.map(Steady::room).orElse(Bounds.EMPTY).union(scene.bounds()));
    }

    /** A still's tiles are as large as the heap allows. A film's are fixed, so that every machine draws the same frames. */
    ImageRows draw(Shot shot, Context context) {
        offscreen = offscreen == null ? new Offscreen() : offscreen;
        return steady.isEmpty()
                ? offscreen.draw(shot, context)
                : offscreen.draw(shot, Offscreen.MOST_TILE_PIXELS, steady.get().exposures(), context);
    }

    @Override
    public void close() {
        if (offscreen != null) {
            offscreen.close();
        }
    }

    private double aspect() {
        return width / (double) height;
    }

    private Camera framing(Scene scene, ExportedGraph exported) {
        return Framing.camera(scene, exported.document().cameraOfShown(), aspect());
    }
}
