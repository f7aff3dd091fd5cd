package frond.flames.variation;

import static frond.flames.variation.FastMath.TURN;
import static frond.flames.variation.FastMath.atan2;
import static frond.flames.variation.FastMath.cos;
import static frond.flames.variation.FastMath.rem;
import static frond.flames.variation.FastMath.sin;

import frond.api.geometry.Variation.Point;

/** What many variations ask of a point, and the ways in which they add to its sum. Pairs multiply and divide as complex numbers. */
final class Plane {
    /** Where flam3 keeps a divisor off 0, flame files count on this very number. */
    static final double TINY = 1e-10;

    private Plane() {}

    static double square(double number) {
        return number * number;
    }

    static double squaredRadius(Point point) {
        return point.x() * point.x() + point.y() * point.y();
    }

    /** Orbits that sink into the origin depend on when this underflows, so it is not {@code hypot}. */
    static double radius(Point point) {
        return Math.sqrt(squaredRadius(point));
    }

    /** How far it is from a place on the X axis. */
    static double distance(Point point, double x) {
        return Math.sqrt(square(point.x() - x) + square(point.y()));
    }

    /** From the X axis toward Y. */
    static double angle(Point point) {
        return atan2(point.y(), point.x());
    }

    /** From the Y axis toward X, as the early variations have it. */
    static double bearing(Point point) {
        return atan2(point.x(), point.y());
    }

    static double random(Point point) {
        return point.dice().nextDouble();
    }

    /** One of the whole numbers below the size of a count. */
    static double randomBelow(Point point, double count) {
        return Math.floor(Math.abs(count) * random(point));
    }

    /** Nearly normal, between -2 and 2. */
    static double bell(Point point) {
        return random(point) + random(point) + random(point) + random(point) - 2;
    }

    static void addScaled(Point point, double factor) {
        point.add(factor * point.x(), factor * point.y());
    }

    static void addScaled(Point point, double factor, double x, double y) {
        point.add(factor * x, factor * y);
    }

    static void addPolar(Point point, double length, double angle) {
        point.add(length * cos(angle), length * sin(angle));
    }

    static void addProduct(Point point, double x, double y, double byX, double byY) {
        point.add(x * byX - y * byY, x * byY + y * byX);
    }

    static void addTurned(Point point, double factor, double x, double y, double angle) {
        addProduct(point, factor * x, factor * y, cos(angle), sin(angle));
    }

    static void addQuotient(Point point, double factor, double x, double y, double byX, double byY) {
        double scale = factor / (byX * byX + byY * byY);
        addProduct(point, scale * x, scale * y, byX, -byY);
    }

    /** Cuts a turn into so many wedges, and opens a gap between them. */
    static double wedged(double angle, double count, double gap) {
        double wedges = count * angle / TURN;
        return angle + gap * (Math.floor(wedges + 0.5) - wedges);
    }

    /** Swaps the halves of each blade of a fan. */
    static double fanned(double bearing, double blade, double shift) {
        return bearing + (rem(bearing + shift, blade) > blade / 2 ? -blade : blade) / 2;
    }
}
