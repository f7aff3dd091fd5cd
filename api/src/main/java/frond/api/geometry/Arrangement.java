package frond.api.geometry;

import frond.api.value.Vec3;

/** How buds stand around a stem. They come in tiers, each at one place along it. */
public enum Arrangement {
    /** One at a time, each turned by the golden angle. */
    SPIRAL,
    /** One at a time, to the left and to the right, which makes a flat spray. */
    ALTERNATE,
    /** In pairs, each across the pair before. */
    OPPOSITE,
    /** In rings, each in the gaps of the ring before. */
    WHORLED;

    private static final double GOLDEN_ANGLE = 137.50776405003785;

    /** How many buds a tier has, if a whorl has {@code whorl}. */
    public int tierSize(int whorl) {
        return this == WHORLED ? whorl : this == OPPOSITE ? 2 : 1;
    }

    /** The angle in degrees around the stem of the bud with this index. 0 is to the side of a {@link Course}'s frame. */
    public double roll(int bud, int whorl) {
        int size = tierSize(whorl);
        int tier = bud / size;
        return switch (this) {
            case SPIRAL -> GOLDEN_ANGLE * bud;
            case ALTERNATE -> 180.0 * bud;
            case OPPOSITE, WHORLED -> 360.0 / size * (bud % size + 0.5 * tier);
        };
    }

    /** The orientation of a bud that leaves a stem's {@code frame} by an angle, at a roll around it, both in degrees. */
    public static Rotation bud(Rotation frame, double roll, double angle) {
        return frame.times(Rotation.about(Vec3.Y, roll)).times(Rotation.about(Vec3.Z, angle));
    }
}
