package frond.app.export;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.render.glow.Density;
import frond.render.image.Image;
import frond.render.image.Offscreen;
import frond.render.view.Framing;
import frond.render.view.Lens;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Frames and draws the pictures of one export. It opens GL only if one is drawn. */
final class Easel implements AutoCloseable {
    private static final int GLIMPSES = 4;

    /** What all the frames of a film share. It comes from fixed moments, so that a part is drawn as the whole is. */
    private record Steady(Camera camera, Bounds room, Optional<List<Density>> exposures) {}

    private final int width;
    private final int height;
    private final Shot.Finish finish;
    private Optional<Steady> steady = Optional.empty();
    private @Nullable Offscreen offscreen;

    Easel(int width, int height, Shot.Finish finish) {
        this.width = width;
        this.height = height;
        this.finish = finish;
    }

    /** Keeps the view, the light and the exposure still from now on, unless the scene moves its own camera. */
    void steady(Subject subject, Context context) {
        List<Scene> outlines = new ArrayList<>();
        Set<Optional<Camera>> cameras = new HashSet<>();
        Bounds room = Bounds.EMPTY;
        for (int glimpse = 0; glimpse <= GLIMPSES; glimpse++) {
            Scene scene = subject.glimpse(glimpse / (double) GLIMPSES, context);
            outlines.add(Framing.outline(scene, context));
            cameras.add(scene.camera());
            room = room.union(scene.bounds());
        }
        Camera camera = framing(Scene.merge(outlines), subject);
        Scene middle = subject.glimpse(0.5, context);
        Optional<List<Density>> exposures = Optional.of(new Lens(middle.camera().orElse(camera), width, height))
                .filter(lens -> cameras.size() == 1)
                .map(lens -> Offscreen.meter(middle, lens, context))
                .filter(metered -> metered.stream().allMatch(density -> density.shareInView() > 0));
        steady = Optional.of(new Steady(camera, room, exposures));
    }

    Shot shot(Subject subject, double seconds, Context context) {
        Scene scene = subject.at(seconds, context);
        Camera camera = scene.camera().or(() -> steady.map(Steady::camera)).orElseGet(() -> framing(scene, subject));
        return new Shot(
                scene,
                new Lens(camera, width, height),
                new Moment(seconds, subject.document().duration()),
                finish,
                steady.map(Steady::room).orElse(Bounds.EMPTY).union(scene.bounds()));
    }

    /** A still's tiles are as large as the heap allows. A film's are fixed, so that every machine draws the same frames. */
    Image draw(Shot shot, Context context) {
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

    private Camera framing(Scene scene, Subject subject) {
        return Framing.camera(scene, subject.document().camera(), width / (double) height);
    }
}
