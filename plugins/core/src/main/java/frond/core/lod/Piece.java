package frond.core.lod;

import frond.api.geometry.Transform;
import frond.api.image.Raster;
import frond.api.value.Vec3;
import java.util.function.Consumer;

/**
 * The smallest thing that goes onto a card: a whole leaf, or a short stretch of a branch.
 *
 * @param shell its number among all the plant's shells
 */
record Piece(Shell whole, int shell, int from, int to, Vec3 middle, double area) {
    void drawOn(Raster raster) {
        raster.draw(whole.mesh(), whole.place(), whole.tint(), whole.shells().vertices, from, to);
    }

    /** Visits the corners of all its triangles. */
    void forEachCorner(Consumer<Vec3> corner) {
        Transform place = whole.place();
        for (int at = from; at < to; at++) {
            corner.accept(place.apply(whole.shells().corner(at)));
        }
    }
}
