package frond.chaos;

import frond.api.geometry.Transform;
import frond.api.value.Vec3;

/** The matrix distance · R(rotation), which takes the way to an attractor to the jump that is made. */
record Jump(double distance, double cosine, double sine) {
    static Jump of(double distance, double degrees) {
        double radians = Math.toRadians(degrees);
        return new Jump(distance, StrictMath.cos(radians), StrictMath.sin(radians));
    }

    Jump withDistance(double other) {
        return new Jump(other, cosine, sine);
    }

    /** How much closer a jump brings two walkers. The turn is about Z, so this is never less in XY than along Z. */
    double contraction() {
        double along = 1 - distance * cosine;
        return Math.sqrt(along * along + distance * sine * distance * sine);
    }

    /** Where this jump toward an attractor takes any place. */
    Transform toward(Vec3 attractor) {
        Transform way = new Transform(
                new Vec3(cosine, sine, 0).times(distance),
                new Vec3(-sine, cosine, 0).times(distance),
                Vec3.Z.times(distance),
                Vec3.ZERO);
        return new Transform(Vec3.X.minus(way.x()), Vec3.Y.minus(way.y()), Vec3.Z.minus(way.z()), way.apply(attractor));
    }
}
