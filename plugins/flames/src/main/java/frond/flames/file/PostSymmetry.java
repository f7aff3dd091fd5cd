package frond.flames.file;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.flames.Bends;
import frond.flames.FlameTransform;
import frond.flames.variation.Replacing;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** JWildfire's post symmetry, as a variation that sends each plotted point to one of the copies. */
record PostSymmetry(Variation variation, double copies) {
    private static final String TYPE = "post_symmetry_type";
    private static final int MOST_COPIES = 64;

    /** Stands in for a distance of 0. The distance is the variation's amount, and in a file an amount of 0 turns a variation off. */
    private static final double LEAST_DISTANCE = 1e-9;

    /** Leaves the type unread, and so reported, if it is unknown or the final transform's post variations do not come last for every point. */
    static Optional<PostSymmetry> read(Tag head, Optional<FlameTransform> last) {
        String type = head.attributes().getOrDefault(TYPE, "").strip();
        if (!type.matches("POINT|[XY]_AXIS")
                || last.filter(own -> own.opacity() < 1 || !own.post().equals(Transform.NONE))
                        .isPresent()) {
            return Optional.empty();
        }
        head.markRead(TYPE);
        double x = head.number("post_symmetry_centre_x", 0);
        double y = head.number("post_symmetry_centre_y", 0);
        if (type.equals("POINT")) {
            double order = Math.max(1, Math.min(MOST_COPIES, Math.rint(head.number("post_symmetry_order", 3))));
            return Optional.of(new PostSymmetry(Variations.of("point_symmetry_wf", 1, order, x, y), order));
        }
        double distance = head.number("post_symmetry_distance", 1.25);
        return Optional.of(new PostSymmetry(
                Variations.of(
                        "axis_symmetry_wf",
                        distance == 0 ? LEAST_DISTANCE : distance,
                        type.equals("Y_AXIS") ? 1 : 0,
                        x,
                        y,
                        head.number("post_symmetry_rotation", 6)),
                2));
    }

    /** The final transform, or else one that changes nothing, with the symmetry as its last post variation. */
    FlameTransform after(Optional<FlameTransform> last) {
        FlameTransform own = last.orElseGet(() -> new FlameTransform(
                new AffineMap(Transform.NONE),
                new Bends(List.of(), List.of(Variations.of(Simple.LINEAR, 1)), List.of()),
                Transform.NONE,
                0,
                1,
                List.of(),
                false));
        Bends bends = new Bends(
                own.bends().before(),
                own.bends().summed(),
                Stream.concat(own.bends().after().stream(), Stream.of(new Replacing(variation)))
                        .toList());
        return new FlameTransform(
                own.map(), bends, own.post(), own.colorSpeed(), own.opacity(), own.xaos(), own.spins());
    }
}
