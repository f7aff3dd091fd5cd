package frond.api.geometry;

import frond.api.value.Vec3;

/**
 * The pivot and height with which a plant bends in the wind. Each tree of a skeleton has one frame, and every element
 * derived from the tree inherits it through its {@link Attributes}. Bend and phase depend only on the frame and a position,
 * so wood and leaves stay together, and other objects in the scene do not affect them.
 *
 * @param pivot the base of the plant, which does not move
 * @param height from the pivot to the top of the plant
 * @param lineage a number that tells apart plants whose feet are at one position. Each stage of one skeleton has the same.
 */
public record WindFrame(Vec3 pivot, double height, long lineage) {
    /** The spatial frequency of the phase within a crown, in radians per plant height. */
    private static final double LIMB_WAVES = 7;

    /** The frame of an object that was modelled at the origin and has this bounding box. */
    public static WindFrame around(Bounds bounds) {
        double foot = Math.min(0, bounds.min().y());
        double x = Math.max(bounds.min().x(), Math.min(bounds.max().x(), 0));
        double z = Math.max(bounds.min().z(), Math.min(bounds.max().z(), 0));
        return new WindFrame(
                bounds.isEmpty() ? Vec3.ZERO : new Vec3(x, foot, z),
                Math.max(0, bounds.max().y() - foot),
                0);
    }

    /** The frame of the same plant with another height. */
    public WindFrame withHeight(double other) {
        return new WindFrame(pivot, other, lineage);
    }

    /** The frame of the same plant after a transform. */
    public WindFrame moved(Transform transform) {
        return new WindFrame(transform.apply(pivot), height * transform.y().length(), lineage);
    }

    /** The bend weight at a position, from 0 to 1: the square of the position's height above the pivot as a fraction of the plant's height. */
    public double bend(Vec3 position) {
        double share = Math.max(0, Math.min(1, inHeights(position).y()));
        return share * share;
    }

    /** The sway phase at a position, from 0 to 1. It varies smoothly, by about its whole range from one limb to the next. */
    public double phase(Vec3 position) {
        Vec3 waves = inHeights(position).times(LIMB_WAVES);
        return 0.5 + 0.25 * (StrictMath.sin(waves.x() + 0.6 * waves.y()) + StrictMath.sin(waves.z() - 0.4 * waves.y()));
    }

    private Vec3 inHeights(Vec3 position) {
        return position.minus(pivot).times(height > 0 ? 1 / height : 0);
    }
}
