package frond.core.skeleton;

import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.Map;
import java.util.Optional;

/** What a skeleton that changes over time, such as that of Years, stores about its leaves: see {@link Skeleton#SEGMENT_ID}. */
record Foliage(Column.Numbers ids, Column.Numbers sizes) {
    static Optional<Foliage> of(Skeleton skeleton) {
        Map<String, Column.Numbers> stored = skeleton.attributes().asNumbers();
        return Optional.ofNullable(stored.get(Skeleton.SEGMENT_ID))
                .flatMap(
                        ids -> Optional.ofNullable(stored.get(Skeleton.FOLIAGE)).map(sizes -> new Foliage(ids, sizes)));
    }

    /** For each vertex, the longest stretch of leafy wood beyond it. The distance to the nearest tip would jump when a new shoot starts. */
    float[] beyond(Skeleton skeleton) {
        float[] beyond = new float[skeleton.vertexCount()];
        for (int branch = skeleton.branchCount() - 1; branch >= 0; branch--) {
            for (int vertex = skeleton.end(branch) - 1; vertex > skeleton.start(branch); vertex--) {
                double length = skeleton.position(vertex)
                        .minus(skeleton.position(vertex - 1))
                        .length();
                beyond[vertex - 1] = (float) Math.max(beyond[vertex - 1], beyond[vertex] + length * sizes.at(vertex));
            }
            if (skeleton.parent(branch) != Skeleton.ROOT) {
                beyond[skeleton.joint(branch)] =
                        Math.max(beyond[skeleton.joint(branch)], beyond[skeleton.start(branch)]);
            }
        }
        return beyond;
    }
}
