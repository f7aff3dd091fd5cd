package frond.render.glow;

import frond.api.geometry.Points;
import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.Optional;

/** The colours of glowing points. */
public final class Palette {
    private Palette() {}

    /** The colour of index {@code k} of {@code n}. */
    public static Color color(Optional<Gradient> palette, int k, int n) {
        return palette.isPresent() ? palette.get().at(k / (double) n) : Color.WHITE;
    }

    /** Points with neither colours nor variants take the palette in their order. */
    public static Color color(Optional<Gradient> palette, Points points, int point) {
        if (palette.isPresent() && points.hasColors()) {
            return points.color(point);
        }
        return points.variantCount() > 0
                ? color(palette, points.variant(point), points.variantCount())
                : color(palette, point, points.count());
    }
}
