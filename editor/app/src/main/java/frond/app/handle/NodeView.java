package frond.app.handle;

import frond.api.geometry.Ray;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;

/** A node's own places as a camera sees them. */
record NodeView(Transform toPicture, Camera camera) {
    Vec3 shown(Vec3 own) {
        return toPicture.apply(own);
    }

    /** How long one picture height is at a place, in the picture's metres. It is 0 behind the eye. */
    double span(Vec3 own) {
        return camera.project(shown(own)).map(Vec3::z).orElse(0.0);
    }

    /** The way along an own direction that looks this many picture heights long when seen from the side. */
    Vec3 arm(Vec3 own, Vec3 direction, double heights) {
        return direction.times(
                heights * span(own) / toPicture.direction(direction).length());
    }

    /** The own place that is seen at a spot, as far from the camera as another. */
    Vec3 at(Vec3 spot, Vec3 beside) {
        return toPicture
                .inverse()
                .apply(camera.rayThrough(spot)
                        .onPlane(shown(beside), camera.rotation().apply(Vec3.Z)));
    }

    /** Where a place goes that is dragged across the picture. */
    Vec3 dragged(Vec3 own, Vec3 pressed, Vec3 now) {
        return moved(own, at(now, own).minus(at(pressed, own)));
    }

    /** How many times a way a drag has gone along it. */
    double along(Vec3 own, Vec3 way, Vec3 pressed, Vec3 now) {
        return camera.rayThrough(now).alongLine(shown(own), toPicture.direction(way))
                - camera.rayThrough(pressed).alongLine(shown(own), toPicture.direction(way));
    }

    /** By how many degrees a drag has gone round an axis through a place. */
    double around(Vec3 own, Vec3 axis, Vec3 pressed, Vec3 now) {
        Vec3 middle = camera.project(shown(own)).orElse(Vec3.ZERO);
        ToDoubleFunction<Vec3> bearing =
                spot -> Math.toDegrees(Math.atan2(spot.y() - middle.y(), spot.x() - middle.x()));
        double facing = -toPicture.direction(axis).dot(camera.rayThrough(middle).direction()) * toPicture.determinant();
        return Math.copySign(1, facing)
                * Math.IEEEremainder(bearing.applyAsDouble(now) - bearing.applyAsDouble(pressed), 360);
    }

    /** Whether a way is so nearly toward the camera that it cannot be dragged along. */
    boolean isEndOn(Vec3 way) {
        return Math.abs(toPicture
                        .direction(way)
                        .unitOr(Vec3.ZERO)
                        .dot(camera.rotation().apply(Vec3.Z)))
                > 0.98;
    }

    /** A place after a move, with no more digits than a pixel is worth. What did not move keeps all of its digits. */
    Vec3 moved(Vec3 own, Vec3 move) {
        return moved(own, move, own);
    }

    /** The same for an offset, whose pixel is that at a place. */
    Vec3 moved(Vec3 offset, Vec3 move, Vec3 place) {
        return nudged(offset, move, arm(place, Vec3.X, 0.002).length());
    }

    /** The camera's ray through a spot, in the node's own places. */
    Ray ray(Vec3 spot) {
        Ray seen = camera.rayThrough(spot);
        Vec3 way = toPicture.inverse().direction(seen.direction());
        return new Ray(
                toPicture.inverse().apply(seen.start()),
                way.unitOr(Vec3.Y),
                seen.width() * way.length(),
                seen.spread());
    }

    static Vec3 nudged(Vec3 from, Vec3 move, double grain) {
        DoubleBinaryOperator one = (start, way) -> Math.abs(way) < 1e-6 * grain ? start : rounded(start + way, grain);
        return new Vec3(
                one.applyAsDouble(from.x(), move.x()),
                one.applyAsDouble(from.y(), move.y()),
                one.applyAsDouble(from.z(), move.z()));
    }

    static double rounded(double number, double grain) {
        return grain > 0 && Double.isFinite(number + grain)
                ? BigDecimal.valueOf(number)
                        .setScale((int) -Math.floor(Math.log10(grain)), RoundingMode.HALF_EVEN)
                        .doubleValue()
                : number;
    }
}
