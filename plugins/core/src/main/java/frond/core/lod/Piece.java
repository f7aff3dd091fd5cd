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
record Piece(Shell shell, int shellNumber, int from, int to, Vec3 middle, double area, Vec3 shift) {
    Piece(Shell shell, int shellNumber, int from, int to, Vec3 middle, double area) {
        this(shell, shellNumber, from, to, middle, area, Vec3.ZERO);
    }

    Piece moved(Vec3 way) {
        return way.length() == 0
                ? this
                : new Piece(shell, shellNumber, from, to, middle.plus(way), area, shift.plus(way));
    }

    /** Its area less the holes in its image. */
    double opaqueArea() {
        return area * shell.shells().coverage;
    }

    private Transform place() {
        Transform own = shell.place();
        return new Transform(own.x(), own.y(), own.z(), own.origin().plus(shift));
    }

    void drawOn(Raster raster) {
        raster.draw(shell.mesh(), place(), shell.tint(), shell.shells().vertices, from, to);
    }

    /** Visits the corners of all its triangles, in the axes that {@code seen} takes the scene to. */
    void forEachCorner(Transform seen, Consumer<Vec3> corner) {
        Transform place = seen.times(place());
        for (int at = from; at < to; at++) {
            corner.accept(place.apply(shell.shells().corner(at)));
        }
    }
}
