package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.Optional;

/**
 * The planes of a plant's fronds. Each branch of one level is the midrib of a flat frond, and all that grows on it takes its plane, however the midrib
 * is tilted or bent.
 */
public final class Fronds {
    private final Skeleton skeleton;
    private final int level;

    /** For each vertex on a frond, the normal of the segment that starts there. */
    private final Vec3[] normals;

    /** With no level, the plant has no fronds. */
    public Fronds(Skeleton skeleton, Optional<Integer> level, Context context) {
        this.skeleton = skeleton;
        this.level = level.orElse(Integer.MAX_VALUE);
        context.reserve(level.isEmpty() ? 0 : 48L * skeleton.vertexCount());
        normals = new Vec3[level.isEmpty() ? 0 : skeleton.vertexCount()];
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            if (contains(branch)) {
                Course course = course(branch);
                for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); vertex++) {
                    normals[vertex] = course.frameAfter(vertex).apply(Vec3.Z);
                }
            }
        }
    }

    /** Whether a branch is part of a frond. */
    public boolean contains(int branch) {
        return skeleton.level(branch) >= level;
    }

    /** The direction that a frond faces at one of its vertices. */
    public Vec3 normal(int vertex) {
        return normals[vertex];
    }

    /** A course along any branch. On a frond, its +Z is the frond's normal. */
    public Course course(int branch) {
        int parent = skeleton.parent(branch);
        return new Course(
                skeleton,
                branch,
                parent != Skeleton.ROOT && contains(parent)
                        ? Optional.of(normals[skeleton.joint(branch)])
                        : Optional.empty());
    }
}
