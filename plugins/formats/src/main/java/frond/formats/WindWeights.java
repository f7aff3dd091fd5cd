package frond.formats;

import frond.api.geometry.Column;
import frond.api.geometry.Material;
import frond.api.value.Seed;
import frond.api.value.Vec3;

/**
 * What a game's shader needs to move a plant's mesh as the preview does. The bend and the limbs' phase depend on nothing but the
 * place, so wood and leaves stay together, and all levels of detail move alike.
 *
 * @param height that of the whole plant
 */
record WindWeights(Material material, Column.Vectors positions, Column.Vectors anchors, double height) {
    /** About how many limbs' widths the height of a plant is, in radians. */
    private static final double LIMB_WAVES = 7;

    boolean isStill() {
        return material.bend() == 0 && material.flutter() == 0;
    }

    /** The square of the share of the height, times the material's bend. */
    double bend(int vertex) {
        double share = Math.max(0, inHeights(vertex).y());
        return material.bend() * Math.min(1, share * share);
    }

    /** From 0 to 1. It changes smoothly, by about its whole range from one limb to the next. */
    double limbPhase(int vertex) {
        Vec3 place = inHeights(vertex).times(LIMB_WAVES);
        return 0.5 + 0.25 * (StrictMath.sin(place.x() + 0.6 * place.y()) + StrictMath.sin(place.z() - 0.4 * place.y()));
    }

    /** The distance from the leaf's foot, times the material's flutter. */
    double flutter(int vertex) {
        return material.flutter()
                * positions.at(vertex).minus(anchors.at(vertex)).length();
    }

    /** From 0 to 1, by chance for each leaf. */
    double leafPhase(int vertex) {
        Vec3 foot = anchors.at(vertex);
        return new Seed(Double.doubleToLongBits(foot.x() + 0.618 * foot.y() + 2.414 * foot.z()))
                .dice()
                .nextDouble();
    }

    private Vec3 inHeights(int vertex) {
        return positions.at(vertex).times(height > 0 ? 1 / height : 0);
    }
}
