package frond.flames;

import java.util.List;

/** What a flame's list is made of: a transform, or a symmetry that stands for several. */
public sealed interface FlamePart permits FlameTransform, Symmetry {
    List<FlameTransform> transforms();

    static List<FlameTransform> all(List<FlamePart> parts) {
        return parts.stream().flatMap(part -> part.transforms().stream()).toList();
    }
}
