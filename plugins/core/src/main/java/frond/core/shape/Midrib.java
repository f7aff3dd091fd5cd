package frond.core.shape;

import frond.api.geometry.Rotation;
import frond.api.value.Vec3;

/** A place on the middle line of a leaf of length 1 that curls back by some degrees from foot to tip. */
record Midrib(double curl, double along) {
    Rotation heading() {
        return Rotation.about(Vec3.X, -curl * along);
    }

    /** An arc of a circle, whose chord points half way between its two headings. */
    Vec3 place() {
        double half = Math.toRadians(curl) * along / 2;
        return new Midrib(curl, along / 2)
                .heading()
                .apply(Vec3.Y)
                .times(along * (half == 0 ? 1 : StrictMath.sin(half) / half));
    }
}
