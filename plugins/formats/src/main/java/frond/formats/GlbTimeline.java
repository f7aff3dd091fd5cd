package frond.formats;

import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.geometry.Bounds;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** All the frames of a timeline, as an animated glTF file needs them. The last frame is the timeline's end, so that a loop closes. */
final class GlbTimeline {
    private static final int MOST_FRAMES = 100_000;

    final List<Moment> moments;
    final List<Camera> cameras = new ArrayList<>();
    final List<Vec3> winds = new ArrayList<>();
    final GlbTree.Branch root;
    final Bounds bounds;
    final double aspect;

    GlbTimeline(Exporter.Request request, Function<Scene, GlbTree.Branch> tree, int stages, Context context) {
        double duration = request.moment().duration();
        long last = Math.max(1, Math.round(duration * request.fps()));
        if (last > MOST_FRAMES) {
            throw new TooLargeException("This passes the limit of 100,000 frames in one export.");
        }
        moments = IntStream.rangeClosed(0, (int) last)
                .mapToObj(frame -> new Moment(duration * frame / last, duration))
                .toList();
        aspect = request.width() / (double) request.height();
        Track.Schedule schedule = new Track.Schedule(moments.size(), stages, context);
        Track track = new Track(schedule);
        Camera usual = request.filmCamera();
        Scene before = request.scene();
        GlbTree.Branch branches = tree.apply(before);
        Bounds all = Bounds.EMPTY;
        for (int frame = 0; frame < moments.size(); frame++) {
            context.progress(frame / (double) moments.size());
            Scene scene = request.sceneAt(moments.get(frame).seconds());
            branches = scene.items().equals(before.items()) ? branches : tree.apply(scene);
            before = scene;
            track.see(frame, branches);
            cameras.add(scene.camera().orElse(usual));
            winds.add(scene.wind().orElse(Vec3.ZERO));
            all = all.union(scene.bounds());
        }
        bounds = all;
        root = track.branch();
    }

    /** Of a few frames, the one with the most triangles, since a plant may start as nothing. It lacks the camera and the wind, which the file holds. */
    static Scene fullest(Exporter.Request request) {
        Scene scene = DoubleStream.of(0, 0.5, 1)
                .mapToObj(share -> request.sceneAt(share * request.moment().duration()))
                .max(Comparator.comparingLong(Scene::triangleCount))
                .orElseThrow();
        Scene bare = Scene.EMPTY.withItems(scene.items()).withGlows(scene.glows());
        Scene lit = scene.light().map(bare::withLight).orElse(bare);
        return scene.sky().map(lit::withSky).orElse(lit);
    }
}
