package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Mixable;
import frond.api.value.Vec3;
import java.util.Optional;
import java.util.function.ObjLongConsumer;

/** A transformed stream. The view is inverse-transformed into the inner stream's space, so a deep zoom stays fast and precise. */
record MovedStream(PointStream stream, Transform transform) implements PointStream, Mixable<MovedStream> {
    @Override
    public MovedStream mix(MovedStream other, double share, Context context) {
        return new MovedStream(
                Mixable.between(stream, other.stream, share, context), transform.mix(other.transform, share));
    }

    @Override
    public Sampler sampler(View view) {
        Sampler inner = stream.sampler(inner(view));
        return (index, batch) -> {
            double share = inner.fill(index, batch);
            for (int point = 0; point < Batch.SIZE; point++) {
                Vec3 moved = transform.direction(new Vec3(batch.x(point), batch.y(point), batch.z(point)));
                batch.set(point, moved.x(), moved.y(), moved.z(), batch.color(point));
            }
            return share;
        };
    }

    @Override
    public Optional<Strata> strata(View view, double size, int most) {
        View inner = inner(view);
        if (!Double.isFinite(inner.halfWidth())) {
            return Optional.empty();
        }
        Transform linear = new Transform(transform.x(), transform.y(), transform.z(), Vec3.ZERO);
        Vec3 square = linear.apply(new Bounds(Vec3.ZERO, new Vec3(1, 1, 0))).size();
        return stream.strata(inner, size / Math.max(square.x(), square.y()), most)
                .map(strata -> new Strata(
                        strata.pieces().stream()
                                .map(piece -> new Strata.Stratum(
                                        linear.times(piece.map()),
                                        piece.pool(),
                                        piece.share(),
                                        piece.color(),
                                        piece.colorScale()))
                                .toList(),
                        strata.pools(),
                        strata.sampler()));
    }

    private View inner(View view) {
        Transform backward = transform.inverse();
        Vec3 center = backward.direction(view.center().minus(transform.origin()));
        // If the transform mixes z into x or y, any point could come into view.
        if (transform.z().x() != 0 || transform.z().y() != 0 || !Double.isFinite(view.halfWidth())) {
            return View.everything(center);
        }
        return new View(
                center,
                Math.abs(backward.x().x()) * view.halfWidth()
                        + Math.abs(backward.y().x()) * view.halfHeight(),
                Math.abs(backward.x().y()) * view.halfWidth()
                        + Math.abs(backward.y().y()) * view.halfHeight());
    }

    @Override
    public int colors() {
        return stream.colors();
    }

    @Override
    public Bounds bounds() {
        return transform.apply(stream.bounds());
    }

    @Override
    public PointStream moved(Transform further) {
        return stream.moved(further.times(transform));
    }

    @Override
    public PointStream transformed(Transform further, Context context) {
        return moved(further);
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        stream.countMemory(counter);
    }

    @Override
    public double areaScale() {
        return stream.areaScale() * transform.x().cross(transform.y()).length();
    }

    @Override
    public Facts facts() {
        return stream.facts().with("bounds", bounds());
    }

    @Override
    public long bytes() {
        return stream.bytes();
    }
}
