package frond.render.view;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scene's parts, with a level of detail chosen for each instance of each object that has levels.
 *
 * @param unseen the coarsest level of such instances beyond the picture's edges, which may still cast shadows into it
 */
public record DrawnParts(List<Part> seen, List<Part> unseen) {
    /** A level is used while the square of its object's diagonal in pixels is this many times its triangles. */
    private static final double PIXELS_PER_TRIANGLE = 5;

    /** The sine of the steepest view in which the last level is used. */
    private static final double STEEPEST_FOR_BILLBOARD = 0.6;

    private static final int UNSEEN = -1;

    public static DrawnParts of(Shot shot) {
        DrawnParts drawn = new DrawnParts(new ArrayList<>(), new ArrayList<>());
        drawn.add(shot.scene(), Instances.ONCE, shot.projection().whole(), drawn.seen);
        return drawn;
    }

    public List<Part> all() {
        return Stream.concat(seen.stream(), unseen.stream()).toList();
    }

    private void add(Scene content, Instances places, Projection projection, List<Part> parts) {
        Context context = new PlainContext();
        for (SceneItem item : content.items()) {
            if (item instanceof SceneObject object && object.hasLevels()) {
                Instances all = places.times(object.instances(), context);
                List<Scene> levels = object.levels();
                long[] triangles =
                        levels.stream().mapToLong(Scene::triangleCount).toArray();
                int[] chosen = IntStream.range(0, all.count())
                        .map(instance -> level(
                                triangles,
                                all.transform(instance),
                                levels.get(0).bounds(),
                                projection))
                        .toArray();
                IntStream.of(chosen)
                        .distinct()
                        .sorted()
                        .forEach(level -> add(
                                levels.get(level == UNSEEN ? levels.size() - 1 : level),
                                all.only(instance -> chosen[instance] == level, context),
                                projection,
                                level == UNSEEN ? unseen : parts));
            } else {
                item.parts()
                        .forEach(part -> parts.add(
                                places.equals(Instances.ONCE)
                                        ? part
                                        : new Part(part.mesh(), places.times(part.instances(), context))));
            }
        }
    }

    private static int level(long[] triangles, Transform place, Bounds bounds, Projection projection) {
        Camera camera = projection.camera();
        Vec3 middle = place.apply(bounds.center());
        double diagonal = bounds.size().length()
                * Math.max(
                        place.x().length(),
                        Math.max(place.y().length(), place.z().length()));
        if (camera instanceof Camera.Orbit orbit && middle.minus(orbit.eye()).length() < diagonal) {
            return 0;
        }
        // A ball at the edge of a wide view looks larger than its distance says, and the wind moves it a little.
        double reach = 0.55
                * diagonal
                * (projection.isFlat()
                        ? 1
                        : Math.hypot(
                                1,
                                camera.halfHeight()
                                        * (Math.max(1, projection.aspect())
                                                + 2
                                                        * Math.hypot(
                                                                camera.lens().shiftX(),
                                                                camera.lens().shiftY()))));
        Optional<Vec3> spot = camera.project(middle);
        if (spot.isEmpty()
                || Math.max(
                                Math.abs(spot.get().x()) - projection.aspect() / 2,
                                Math.abs(spot.get().y()) - 0.5)
                        > reach / spot.get().z()) {
            return spot.isEmpty() && reach > diagonal ? 0 : UNSEEN;
        }
        double pixels = projection.height() * diagonal / spot.get().z();
        // The last level is a billboard of upright cards, which vanishes from above.
        boolean fromAbove = camera instanceof Camera.Orbit orbit
                && Math.abs(middle.minus(orbit.eye())
                                .unitOr(Vec3.X)
                                .dot(place.y().unitOr(Vec3.Y)))
                        > STEEPEST_FOR_BILLBOARD;
        int level = 0;
        while (level < triangles.length - (fromAbove ? 2 : 1)
                && PIXELS_PER_TRIANGLE * triangles[level] > pixels * pixels) {
            level++;
        }
        return level;
    }
}
