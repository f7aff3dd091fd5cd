package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A place that the user has picked on a plant. It is tied to its limb, so it follows that limb when the plant is changed. As an input with
 * {@link frond.api.Handle#PICK}, it is picked on the node's first skeleton input.
 *
 * @param position where it was picked. It is used only to find a limb if the tie is missing or broken.
 * @param limb the {@link Skeleton#number numbers} of the branches from the root to the limb, such as {@code 0/3/1}. On wood that grows over time,
 *     it is {@code s}, a {@link Skeleton#SEGMENT_ID}, a colon and the level. A limb that was added to such wood starts from the first segment of its parent, as in {@code s4711:0/2}.
 *     It is empty for a place that has no tie.
 * @param along the fraction of the limb's length, or of that segment's
 */
public record WoodPlace(Vec3 position, String limb, double along) {
    private static final Pattern LEVEL = Pattern.compile(":(\\d{1,9})");

    /** A place with no tie, which means the wood that is nearest. */
    public static WoodPlace at(Vec3 position) {
        return new WoodPlace(position, "", 0);
    }

    /** A place that is tied to a spot's limb. */
    public static WoodPlace tiedTo(WoodSpot spot) {
        Skeleton skeleton = spot.skeleton();
        int from = skeleton.start(spot.branch()) + spot.joint();
        Vec3 position = spot.vertex().position();
        Column.Numbers ids = skeleton.attributes().asNumbers().get(Skeleton.SEGMENT_ID);
        if (ids != null && ids.at(from + 1) >= 0) {
            return new WoodPlace(
                    position,
                    "s" + (long) ids.at(from + 1) + ":" + skeleton.level(spot.branch()),
                    spot.place() - spot.joint());
        }
        double way = position.minus(skeleton.position(from)).length();
        for (int vertex = skeleton.start(spot.branch()); vertex < from; vertex++) {
            way += length(skeleton, vertex);
        }
        String limb = String.join("/", lineage(skeleton, spot.branch()));
        return new WoodPlace(position, limb, way > 0 ? Math.min(1, way / skeleton.length(spot.branch())) : 0);
    }

    /** Whether it names a limb. */
    public boolean isTied() {
        return !limb.isEmpty();
    }

    /** Where it is on its limb, if the skeleton has that limb. */
    public Optional<WoodSpot> onItsLimb(Skeleton skeleton) {
        return (limb.matches("s\\d{1,18}:\\d+") ? segments(skeleton) : limbs(skeleton))
                .min(Comparator.comparingDouble(spot -> spot.gapTo(position)));
    }

    /**
     * Where it is on its limb, or else the nearest wood within {@code reach} of its position. If there is none, the user is warned.
     * Only a limb of the same generation takes the place of one that is gone, so a twig's cut never fells the trunk.
     */
    public Optional<WoodSpot> find(Skeleton skeleton, double reach, Context context) {
        context.checkpoint();
        Optional<WoodSpot> tied = onItsLimb(skeleton);
        if (tied.isPresent()) {
            return tied;
        }

        int[] depths = new int[skeleton.branchCount()];
        for (int branch = 0; branch < depths.length; branch++) {
            depths[branch] = skeleton.parent(branch) == Skeleton.ROOT ? 0 : depths[skeleton.parent(branch)] + 1;
        }
        long depth = limb.chars().filter(letter -> letter == '/').count();
        Matcher level = LEVEL.matcher(limb);
        IntPredicate alike = level.find()
                ? branch -> skeleton.level(branch) == Integer.parseInt(level.group(1)) + depth
                : branch -> !isTied() || depths[branch] == depth;
        Optional<WoodSpot> nearest = WoodSpot.nearest(skeleton, position, alike);
        Optional<WoodSpot> found = nearest.filter(spot -> spot.gapTo(position) <= reach);
        if (found.isEmpty()) {
            String where = String.format(Locale.ROOT, "%.2f %.2f %.2f", position.x(), position.y(), position.z());
            context.warn(
                    isTied()
                            ? "The limb that was picked at " + where
                                    + " is gone, or has not grown yet. The edit is kept, and applies again when the limb is there."
                            : "The place " + where + " no longer touches the plant"
                                    + nearest.map(spot -> String.format(
                                                    Locale.ROOT,
                                                    ": the nearest wood is %.2f m away",
                                                    spot.gapTo(position)))
                                            .orElse("")
                                    + ". Pick it again.");
        }
        return found;
    }

    private Stream<WoodSpot> segments(Skeleton skeleton) {
        Column.Numbers ids = skeleton.attributes().asNumbers().get(Skeleton.SEGMENT_ID);
        if (ids == null) {
            return Stream.empty();
        }
        long id = Long.parseLong(limb.substring(1, limb.indexOf(':')));
        // An id has 24 bits, so a large stand has some twice.
        String level = limb.substring(limb.indexOf(':') + 1);
        return IntStream.range(0, skeleton.vertexCount())
                .filter(end -> (long) ids.at(end) == id
                        && end > skeleton.start(skeleton.branchOf(end))
                        && level.equals(String.valueOf(skeleton.level(skeleton.branchOf(end)))))
                .mapToObj(end -> new WoodSpot(
                        skeleton, skeleton.branchOf(end), end - 1 - skeleton.start(skeleton.branchOf(end)) + along));
    }

    private Stream<WoodSpot> limbs(Skeleton skeleton) {
        List<String> wanted = List.of(LEVEL.matcher(limb).replaceFirst("").split("/", -1));
        IntFunction<Optional<String>> starts = starts(skeleton);
        // For each branch, how many of the steps its lineage has matched, or -1.
        int[] matched = new int[skeleton.branchCount()];
        for (int branch = 0; branch < matched.length; branch++) {
            Optional<String> start = starts.apply(branch);
            int before = start.isPresent() ? 0 : matched[skeleton.parent(branch)];
            matched[branch] = before >= 0
                            && before < wanted.size()
                            && wanted.get(before).equals(start.orElse(String.valueOf(skeleton.number(branch))))
                    ? before + 1
                    : -1;
        }
        return IntStream.range(0, matched.length)
                .filter(branch -> matched[branch] == wanted.size() && skeleton.length(branch) > 0)
                .mapToObj(branch -> spotOn(skeleton, branch));
    }

    private WoodSpot spotOn(Skeleton skeleton, int branch) {
        double left = along * skeleton.length(branch);
        int from = skeleton.start(branch);
        for (; from < skeleton.end(branch) - 2 && left > length(skeleton, from); from++) {
            left -= length(skeleton, from);
        }
        double share = left > 0 ? Math.min(1, left / length(skeleton, from)) : 0;
        // A place that was picked at a vertex is there again, whatever the sums have rounded.
        return new WoodSpot(
                skeleton,
                branch,
                from - skeleton.start(branch) + (Math.abs(share - Math.rint(share)) < 1e-9 ? Math.rint(share) : share));
    }

    private static double length(Skeleton skeleton, int from) {
        return skeleton.position(from + 1).minus(skeleton.position(from)).length();
    }

    private static Deque<String> lineage(Skeleton skeleton, int limb) {
        IntFunction<Optional<String>> starts = starts(skeleton);
        Deque<String> steps = new ArrayDeque<>();
        int branch = limb;
        for (; starts.apply(branch).isEmpty(); branch = skeleton.parent(branch)) {
            steps.addFirst(String.valueOf(skeleton.number(branch)));
        }
        String start = starts.apply(branch).orElseThrow();
        steps.addFirst(start.startsWith("s") ? start + ":" + skeleton.level(branch) : start);
        return steps;
    }

    /** The name of each branch that needs no parent to be identified: one that has grown over time, or a root. */
    private static IntFunction<Optional<String>> starts(Skeleton skeleton) {
        Column.Numbers ids = skeleton.attributes().asNumbers().getOrDefault(Skeleton.SEGMENT_ID, vertex -> -1);
        return branch -> {
            double id = ids.at(Math.min(skeleton.start(branch) + 1, skeleton.end(branch) - 1));
            return id >= 0
                    ? Optional.of("s" + (long) id)
                    : skeleton.parent(branch) == Skeleton.ROOT
                            ? Optional.of(String.valueOf(skeleton.number(branch)))
                            : Optional.empty();
        };
    }
}
