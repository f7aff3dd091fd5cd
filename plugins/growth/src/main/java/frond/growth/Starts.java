package frond.growth;

import frond.api.NodeException;
import frond.api.geometry.Force;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Locale;

/** Where forces let wood start. */
public final class Starts {
    private Starts() {}

    public static boolean allowed(Vec3 place, List<Force> forces) {
        for (Force force : forces) {
            if (force.excludes(place)) {
                return false;
            }
        }
        return true;
    }

    /** A foot on an obstacle's floor is within it if it heads inward, and one on its top is not. */
    static void require(Vec3 foot, Vec3 heading, List<Force> forces) {
        if (!allowed(foot.along(heading, 0.001), forces)) {
            throw new NodeException(
                    "forces",
                    String.format(
                            Locale.ROOT,
                            "The plant starts inside its obstacle, at %.2f %.2f %.2f. Move one of them. Several stems start a little apart.",
                            foot.x(),
                            foot.y(),
                            foot.z()));
        }
    }
}
