package frond.growth.years;

import frond.api.value.Seed;
import frond.api.value.Vec3;

/**
 * One tree at the end of a year.
 *
 * @param hunger for how many years in a row its crown has been too small to feed it
 * @param reserves for how many more years nothing of it starves, as after a hard cut
 */
record Tree(Origin origin, Wood wood, BudList buds, int hunger, int reserves) {
    /**
     * What never changes about a tree.
     *
     * @param index its value of the attribute {@code tree}
     * @param species its place in the list of species
     * @param floor the height below which it has no wood, in its own units
     * @param drawn whether it has grown on from wood that the user drew
     */
    record Origin(int index, int species, Traits traits, Seed seed, Vec3 foot, double floor, boolean drawn) {
        Vec3 toWorld(Vec3 position) {
            return foot.along(position, traits.scale);
        }
    }

    long bytes() {
        return 512 + wood.bytes() + buds.bytes();
    }
}
