package frond.api.geometry;

import frond.api.value.Vec3;

/** Phyllotaxis: how buds are arranged around a stem. A tier is the group of buds at one position along the stem. */
public enum Arrangement {
    /** One bud per tier, each rotated from the last by the golden angle. */
    SPIRAL,
    /** One bud per tier, alternately left and right (distichous), which makes a flat spray. */
    ALTERNATE,
    /** Two buds per tier, each pair at a right angle to the previous pair (decussate). */
    OPPOSITE,
    /** A ring of buds per tier, each ring rotated into the gaps of the previous ring. */
    WHORLED;

    private static final double GOLDEN_ANGLE = 137.50776405003785;

    /** The number of buds per tier. {@code whorl} is that number for {@link #WHORLED}, and is otherwise ignored. */
    public int tierSize(int whorl) {
        return this == WHORLED ? whorl : this == OPPOSITE ? 2 : 1;
    }

    /** The angle around the stem of the bud with this index, in degrees. At 0, the bud leans toward -X of a {@link Course}'s frame. */
    public double roll(int bud, int whorl) {
        int size = tierSize(whorl);
        int tier = bud / size;
        return switch (this) {
            case SPIRAL -> GOLDEN_ANGLE * bud;
            case ALTERNATE -> 180.0 * bud;
            case OPPOSITE, WHORLED -> 360.0 / size * (bud % size + 0.5 * tier);
        };
    }

    /** A bud's orientation: the stem's {@code frame}, rotated by {@code roll} about the stem and tilted away from it by {@code angle}, in degrees. */
    public static Rotation bud(Rotation frame, double roll, double angle) {
        return frame.times(Rotation.about(Vec3.Y, roll)).times(Rotation.about(Vec3.Z, angle));
    }
}
