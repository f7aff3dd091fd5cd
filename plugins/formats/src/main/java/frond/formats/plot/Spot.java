package frond.formats.plot;

import java.math.BigDecimal;

/** A place on the paper in whole micrometres, so that lines which meet do so exactly. */
public record Spot(int x, int y) {
    static final Spot HOME = new Spot(0, 0);

    public static Spot atMillimetres(double x, double y) {
        return new Spot((int) Math.round(1000 * x), (int) Math.round(1000 * y));
    }

    /** Millimetres as SVG has them. */
    public static String text(double millimetres) {
        return BigDecimal.valueOf(Math.round(1000 * millimetres), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    double distance(Spot other) {
        double across = x - other.x;
        double down = y - other.y;
        return Math.sqrt(across * across + down * down);
    }

    /** A record's own would make the places of a regular grid collide. */
    @Override
    public int hashCode() {
        return Long.hashCode((((long) x << 32) + y) * 0x9e3779b97f4a7c15L);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Spot spot && x == spot.x && y == spot.y;
    }

    @Override
    public String toString() {
        return text(x / 1000.0) + "," + text(y / 1000.0);
    }
}
