package frond.render.view;

import frond.api.Context;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a camera that shows all of a scene, with a margin. */
public final class Framing {
    private static final double FILL = 0.88;
    private static final int SAMPLES = 20_000;
    private static final double YAW = 25;
    private static final double PITCH = 6;
    private static final double FOV = 30;

    private Framing() {}

    /** The scene's own camera, or else the saved one, or else one that frames it. */
    public static Camera camera(Scene scene, Optional<Camera> saved, double aspect) {
        return scene.camera()
                .or(() -> saved)
                .orElseGet(() -> scene.bounds().isFlat() ? flat(scene, aspect) : orbit(scene, aspect));
    }

    public static Camera.Flat flat(Scene scene, double aspect) {
        Vec3 center = scene.bounds().center();
        Vec3 size = scene.bounds().size();
        double height = Math.max(size.y(), size.x() / aspect) / FILL;
        return new Camera.Flat(center.x(), center.y(), height > 0 ? height : 2);
    }

    public static Camera.Orbit orbit(Scene scene, double aspect) {
        return orbit(scene, aspect, YAW, PITCH);
    }

    /** Fitted to the vertices and not to their box, whose corners stand far out from a round crown. */
    public static Camera.Orbit orbit(Scene scene, double aspect, double yaw, double pitch) {
        Vec3 target = scene.bounds().center();
        Lens lens = new Lens(new Camera.Orbit(target, 1, yaw, pitch, FOV), 1, 1);
        Vec3 right = lens.camera().rotation().apply(Vec3.X);
        Vec3 up = lens.camera().rotation().apply(Vec3.Y);
        Vec3 back = lens.camera().rotation().apply(Vec3.Z);
        double slope = FILL * lens.camera().halfHeight();
        double distance = samples(scene)
                .map(position -> position.minus(target))
                .mapToDouble(offset -> offset.dot(back)
                        + Math.max(Math.abs(offset.dot(up)), Math.abs(offset.dot(right)) / aspect) / slope)
                .max()
                .orElse(0);
        return new Camera.Orbit(target, distance > 0 ? distance : 4, yaw, pitch, FOV);
    }

    /** A light stand-in that is framed much as the scene is. */
    public static Scene outline(Scene scene, Context context) {
        Points.Builder points = Points.builder(context);
        samples(scene).forEach(points::add);
        return Scene.of(new Glow(points.build(), Optional.empty(), Color.BLACK, 1, 0, 1));
    }

    private static Stream<Vec3> samples(Scene scene) {
        int each = Math.max(
                16, SAMPLES / Math.max(1, scene.parts().size() + scene.glows().size()));
        Dice dice = new Seed(1).dice();
        Stream<Vec3> meshes = scene.parts().stream()
                .flatMap(part -> Stream.generate(() -> part.instances()
                                .transform(dice.nextInt(part.instances().count()))
                                .apply(part.mesh()
                                        .position(dice.nextInt(part.mesh().vertexCount()))))
                        .limit(each));
        Stream<Vec3> glows = scene.glows().stream()
                .map(Glow::points)
                .filter(source -> !source.bounds().isEmpty())
                .flatMap(source -> source instanceof Points points
                        ? Stream.generate(() -> points.position(dice.nextInt(points.count())))
                                .limit(each)
                        : IntStream.range(0, 8).mapToObj(source.bounds()::corner));
        return Stream.concat(meshes, glows);
    }
}
