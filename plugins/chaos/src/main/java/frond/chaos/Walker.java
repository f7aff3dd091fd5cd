package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.value.Vec3;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Jumps toward attractors that have been chosen. */
final class Walker {
    private final double[] xs;
    private final double[] ys;
    private final double[] zs;
    private final WalkColors colors;

    Walker(Points attractors, WalkColors colors) {
        this.colors = colors;
        xs = coordinates(attractors, Vec3::x);
        ys = coordinates(attractors, Vec3::y);
        zs = coordinates(attractors, Vec3::z);
    }

    private static double[] coordinates(Points points, ToDoubleFunction<Vec3> axis) {
        return IntStream.range(0, points.count())
                .mapToObj(points::position)
                .mapToDouble(axis)
                .toArray();
    }

    /**
     * Takes {@code settling} steps unseen, and puts the next {@code length} into a batch from {@code first} on. Each step waits for the last, so
     * a step is written with as few operations in a row as it allows.
     */
    void walk(
            Jump step,
            Vec3 start,
            int[] chosen,
            int settling,
            Vec3 center,
            PointStream.Batch batch,
            int first,
            int length) {
        double along = step.distance() * step.cosine();
        double across = step.distance() * step.sine();
        double kept = 1 - along;
        double deep = step.distance();
        double x = start.x();
        double y = start.y();
        double z = start.z();
        long color = colors.start();
        for (int index = 0; index < settling + length; index++) {
            int attractor = chosen[index];
            double nextX = kept * x + (across * y + (along * xs[attractor] - across * ys[attractor]));
            y = kept * y + ((across * xs[attractor] + along * ys[attractor]) - across * x);
            x = nextX;
            z = (1 - deep) * z + deep * zs[attractor];
            color = colors.after(color, attractor);
            if (index >= settling) {
                batch.set(
                        first + index - settling,
                        x - center.x(),
                        y - center.y(),
                        z - center.z(),
                        WalkColors.index(color));
            }
        }
    }
}
