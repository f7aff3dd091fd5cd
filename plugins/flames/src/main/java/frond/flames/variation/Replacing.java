package frond.flames.variation;

import frond.api.geometry.Variation;
import java.awt.Point;

/** A variation whose result takes the place of the point or of the sum, as the {@code pre_} and {@code post_} forms of flame files do. */
public record Replacing(Variation variation) implements Variation {
    /** It runs where what a variation adds is added to its own input, so it takes that input away. */
    @Override
    public void apply(Point point) {
        double[][] columns = point.columns();
        for (int index = point.first(); index < point.end(); index++) {
            columns[2][index] -= columns[0][index];
            columns[3][index] -= columns[1][index];
        }
        variation.apply(point);
    }
}
