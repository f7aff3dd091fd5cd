package frond.growth.years;

import frond.api.Context;
import frond.api.Facts;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.Value;

@Info(
        id = "species",
        category = "Plants",
        keywords = "tree habit broadleaf conifer years spruce fir pine oak beech birch poplar willow",
        doc = "How one kind of tree grows. Wire it into Years.")
public record Species(
        @In(
                value = "20",
                min = 0.05,
                max = 150,
                softMin = 1,
                softMax = 40,
                unit = Unit.METRES,
                card = true,
                doc = "About how tall a mature tree is. All its parts scale with this.")
        double height,

        @In(
                value = "0.9",
                min = 0.1,
                max = 2,
                card = true,
                doc = "About how wide its crown gets in the open, as a share of that height.")
        double spread,

        @In(
                value = "50",
                min = 8,
                max = 500,
                softMax = 120,
                doc = "About how many years it takes to reach three quarters of that height.")
        double maturity,

        @In(
                value = "1",
                min = 0.1,
                max = 5,
                softMin = 0.4,
                softMax = 2,
                doc = "Multiplies the thickness of all its wood.")
        double girth,

        @In(
                value = "0.3",
                min = 0,
                max = 1,
                card = true,
                section = "Limbs",
                doc =
                        "How firmly the leader keeps its lead. At 1 one stem runs to the top; at 0 it forks into equal limbs.")
        double dominance,

        @In(
                value = "0.12",
                min = 0,
                max = 0.6,
                doc = "Up to what share of its height the stem stays free of limbs, even in the open.")
        double clearStem,

        @In(
                value = "55",
                min = 5,
                max = 110,
                unit = Unit.DEGREES,
                doc = "The angle from the vertical toward which limbs turn.")
        double limbAngle,

        @In(
                value = "50",
                min = 10,
                max = 100,
                unit = Unit.DEGREES,
                doc = "The angle at which a shoot leaves its parent.")
        double forkAngle,

        @In(
                value = "0",
                min = 0,
                max = 8,
                doc =
                        "How many limbs stand in each year's whorl, as in a conifer. At 0 they stand singly, in a spiral.")
        int whorl,

        @In(value = "0.4", min = 0, max = 1, doc = "How far each shoot deviates by chance.")
        double crookedness,

        @In(value = "0.15", min = 0, max = 1, doc = "How far limbs bend under their own weight.")
        double sag,

        @In(
                value = "0.5",
                min = 0,
                max = 1,
                costly = true,
                section = "Twigs",
                doc = "How many and how fine its twigs are.")
        double twigDensity,

        @In(value = "0", min = 0, max = 1, doc = "How far its twigs hang down.")
        double weeping,

        @In(
                value = "0.5",
                min = 0,
                max = 1,
                costly = true,
                doc = "How well its twigs live in shade. A birch has about 0.2, and a beech 0.8.")
        double shadeTolerance,

        @In(value = "0.5", min = 0, max = 1, doc = "How readily old wood sprouts, in the light or after a cut.")
        double sprouting)
        implements Node<Species>, Value {

    /** The node's defaults, for a Years with no species. */
    static final Species USUAL = new Species(20, 0.9, 50, 1, 0.3, 0.12, 55, 50, 0, 0.4, 0.15, 0.5, 0, 0.5, 0.5);

    @Override
    public Species evaluate(Context context) {
        return this;
    }

    @Override
    public Facts facts() {
        return Facts.NONE;
    }

    @Override
    public long bytes() {
        return 0;
    }
}
