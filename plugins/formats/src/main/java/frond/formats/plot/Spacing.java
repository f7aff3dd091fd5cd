package frond.formats.plot;

import frond.api.geometry.PointGrid;
import frond.api.value.Vec3;
import java.util.function.Predicate;

/** Lets a dot through only if no earlier one is nearer than a distance. */
public final class Spacing implements Predicate<PaperPoint> {
    private final PointGrid dots;

    public Spacing(double millimetres) {
        dots = new PointGrid(Vec3.ZERO, Math.max(1, Math.ceil(1000 * millimetres)));
    }

    @Override
    public boolean test(PaperPoint dot) {
        return dots.addIfClear(0, new Vec3(dot.x(), dot.y(), 0));
    }
}
