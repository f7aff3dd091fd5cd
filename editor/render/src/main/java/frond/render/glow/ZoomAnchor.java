package frond.render.glow;

import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.render.view.Projection;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/**
 * Keeps a zoom on a stream's figure. A pointer is only good to a pixel, and a fractal is thinner than that, so a zoom at the
 * pointer itself ends in empty space after a few thousand times. Places are in image heights, right and up from the middle.
 */
public final class ZoomAnchor {
    /** How near the figure the pointer must be for a zoom to take hold of it. */
    private static final double REACH = 0.02;

    private Vec3 pointer = Vec3.ONE;
    private Optional<Vec3> held = Optional.empty();

    /** The place to zoom at: on the figure if the pointer is near that, or was when it last moved, and otherwise the pointer. */
    public Vec3 at(Vec3 newPointer, Camera.Flat camera, Collection<StreamPicture> pictures) {
        boolean holding = held.isPresent() && newPointer.minus(pointer).length() < REACH;
        Vec3 from = holding ? held.orElseThrow() : newPointer;
        pointer = holding ? pointer : newPointer;
        held = pictures.stream()
                .flatMap(picture -> nearestLit(picture, camera, from).stream())
                .min(Comparator.comparingDouble(lit -> lit.minus(from).length()))
                .filter(lit -> lit.minus(from).length() < (holding ? 1 : REACH));
        return held.orElse(newPointer);
    }

    /** The sums may be of an earlier view. */
    private static Optional<Vec3> nearestLit(StreamPicture picture, Camera.Flat now, Vec3 place) {
        Projection projection = picture.projection();
        if (!(projection.camera() instanceof Camera.Flat then)) {
            return Optional.empty();
        }
        double pixel = then.height() / now.height() / projection.height();
        Vec3 corner = then.center()
                .minus(now.center())
                .times(1 / now.height())
                .along(new Vec3(0.5 - projection.width() / 2.0, 0.5 - projection.height() / 2.0, 0), pixel);
        Vec3 sought = place.minus(corner).times(1 / pixel);
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < projection.pixels(); index++) {
            if (picture.pixels()[4 * index + 3] > 0) {
                double across = index % projection.width() - sought.x();
                double up = Math.floorDiv(index, projection.width()) - sought.y();
                nearest = across * across + up * up < least ? index : nearest;
                least = Math.min(least, across * across + up * up);
            }
        }
        return nearest < 0
                ? Optional.empty()
                : Optional.of(corner.along(
                        new Vec3(nearest % projection.width(), Math.floorDiv(nearest, projection.width()), 0), pixel));
    }
}
