package frond.formats.plot;

import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.value.Color;
import frond.api.value.Vec3;

/** Picks the points of a scene that could become dots, in an order whose first few are a fair sample. */
final class Dots {
    /** A prime above the limit of points, so that its multiples visit every point once. */
    private static final long SHUFFLE = 618_034_003;

    /** A stream is given up on if fewer than one in this many of its points is in view. */
    private static final int MOST_MISSED = 200;

    private static final double DARKENING = 0.5;

    private Dots() {}

    /** Hears of a point, and says whether it is in view. */
    interface Sink {
        boolean offer(Vec3 place, Color color);
    }

    /** Colours that were chosen to glow in the dark would be lost on paper. */
    private static Color ink(Glow glow, Color color) {
        return glow.palette().isEmpty()
                ? Color.BLACK
                : glow.background().green() < 0.5 ? color.mix(Color.BLACK, DARKENING) : color;
    }

    /** Offers points until this many have been in view. */
    static void offer(Glow glow, PlotView view, int wanted, Sink sink) {
        int taken = 0;
        if (glow.points() instanceof Points points) {
            for (int row = 0; row < points.count() && taken < wanted; row++) {
                int point = (int) (row * SHUFFLE % points.count());
                taken += sink.offer(points.position(point), ink(glow, glow.color(point))) ? 1 : 0;
            }
        } else if (glow.points() instanceof PointStream stream) {
            Vec3 center = view.camera().center();
            PointStream.Sampler sampler = stream.sampler(
                    view.camera() instanceof Camera.Flat
                            ? new PointStream.View(center, view.aspect() * view.halfHeight(), view.halfHeight())
                            : PointStream.View.everything(center));
            PointStream.Batch batch = new PointStream.Batch();
            // A walker's points lie near each other, and with drift share a distance, so each batch gives only some.
            int stride = Math.max(1, Math.min(64, 2_000_000 / wanted));
            for (long index = 0;
                    taken < wanted && index * PointStream.Batch.SIZE / stride < MOST_MISSED * (taken + 50L);
                    index++) {
                boolean any = sampler.fill(index, batch) > 0;
                for (int point = 0; any && point < PointStream.Batch.SIZE && taken < wanted; point += stride) {
                    taken += sink.offer(
                                    center.plus(new Vec3(batch.x(point), batch.y(point), batch.z(point))),
                                    ink(glow, glow.color(batch.color(point), stream.colors())))
                            ? 1
                            : 0;
                }
            }
        }
    }
}
