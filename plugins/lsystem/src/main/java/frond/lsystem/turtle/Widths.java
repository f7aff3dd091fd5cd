package frond.lsystem.turtle;

import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Chooses how wide the lines are when the user has not. The book's figures come in any units and give their widths in
 * pixels, so only their proportions can be kept.
 */
public final class Widths {
    private static final double SHARE_OF_A_STEP = 0.16;
    private static final double WIDEST_SHARE_OF_THE_FIGURE = 0.028;
    private static final double EVEN_SHARE_OF_THE_FIGURE = 0.012;

    private Widths() {}

    /** Takes a skeleton that was drawn at width 1. Gives the width that suits it. */
    public static double suiting(Skeleton skeleton) {
        DoubleSummaryStatistics radii = IntStream.range(0, skeleton.vertexCount())
                .mapToDouble(skeleton::radius)
                .summaryStatistics();
        if (skeleton.segmentCount() == 0 || radii.getMax() == 0) {
            return 1;
        }
        Vec3 size = skeleton.bounds().size();
        double extent = Math.max(size.x(), Math.max(size.y(), size.z()));
        double step = IntStream.range(0, skeleton.branchCount())
                        .mapToDouble(skeleton::length)
                        .sum()
                / skeleton.segmentCount();
        double typical = SHARE_OF_A_STEP * step / (2 * radii.getAverage());
        double share = radii.getMin() < radii.getMax() ? WIDEST_SHARE_OF_THE_FIGURE : EVEN_SHARE_OF_THE_FIGURE;
        return Math.min(typical, share * extent / (2 * radii.getMax()));
    }
}
