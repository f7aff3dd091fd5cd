package frond.core.field;

import frond.api.Context;
import frond.api.field.Elements;
import frond.api.field.GeometryEdit;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.core.skeleton.SkeletonCopy;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Keeps the elements of each kind where a field is above 0. */
record Sieve(NumberField keep, boolean clipsLines, Context context) implements GeometryEdit {
    /** A cut is found to within a 4,096th of its segment. */
    static final int HALVINGS = 12;

    @Override
    public Points edit(Points points, Elements elements) {
        Column.Numbers values = elements.numbers(keep, context);
        return points.only(point -> values.at(point) > 0, context);
    }

    @Override
    public Instances edit(Instances instances, Elements elements) {
        Column.Numbers values = elements.numbers(keep, context);
        return instances.only(instance -> values.at(instance) > 0, context);
    }

    /** The field is taken in the middle of each face. */
    @Override
    public Mesh edit(Mesh mesh, Elements elements) {
        Attributes.Builder middles = Attributes.builder(context);
        mesh.forEachFace(face -> middles.add(
                elements.table(), face[0], face[face.length / 3], 1 / 3.0, face[2 * face.length / 3], 1 / 3.0));
        Column.Numbers values = elements.among(middles).renumbered().numbers(keep, context);
        return mesh.withFaces(face -> values.at(face) > 0, context);
    }

    @Override
    public Skeleton edit(Skeleton skeleton, Elements elements) {
        if (clipsLines) {
            return new LineClip(skeleton, elements, keep, context).clipped();
        }
        Column.Numbers values = elements.numbers(keep, context);
        context.reserve(24L * skeleton.branchCount());
        // For each branch, the place in the table up to which it stays. Halving then finds it within its segment.
        double[] ends = IntStream.range(0, skeleton.branchCount())
                .mapToDouble(branch -> IntStream.range(skeleton.start(branch), skeleton.end(branch))
                                .filter(vertex -> values.at(vertex) <= 0)
                                .findFirst()
                                .orElse(skeleton.end(branch))
                        - 1)
                .toArray();
        int[] crossing = IntStream.range(0, ends.length)
                .filter(branch -> ends[branch] >= skeleton.start(branch) && ends[branch] < skeleton.end(branch) - 1)
                .toArray();
        for (int halving = 1; halving <= HALVINGS; halving++) {
            double step = 1.0 / (1 << halving);
            Attributes.Builder tried = Attributes.builder(context);
            Arrays.stream(crossing)
                    .forEach(branch -> tried.add(new Attributes.Row(elements.table(), ends[branch] + step)));
            Column.Numbers there = elements.among(tried).numbers(keep, context);
            for (int place = 0; place < crossing.length; place++) {
                ends[crossing[place]] += there.at(place) > 0 ? step : 0;
            }
        }
        return SkeletonCopy.cut(skeleton, context, branch -> ends[branch] - skeleton.start(branch));
    }
}
