package frond.core.lod;

import frond.api.geometry.Transform;
import frond.api.image.Raster;
import frond.api.value.Vec3;
import java.util.function.Consumer;

/**
 * The smallest thing that goes onto a card: a whole leaf, or a short stretch of a branch.
 *
 * @param shellNumber its shell's number among all the plant's shells
 */
record Piece(Shell shell, int shellNumber, int from, int to, Vec3 middle, double area) {
    void drawOn(Raster raster) {
        raster.draw(shell.mesh(), shell.place(), shell.tint(), shell.shells().vertices, from, to);
    }

    /** Visits the corners of all its triangles. */
    void forEachCorner(Consumer<Vec3> corner) {
        Transform place = shell.place();
        for (int at = from; at < to; at++) {
            corner.accept(place.apply(shell.shells().corner(at)));
        }
    }
}
