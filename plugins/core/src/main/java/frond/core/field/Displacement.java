package frond.core.field;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.field.Elements;
import frond.api.field.GeometryEdit;
import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.value.Vec3;
import frond.core.skeleton.SkeletonCopy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Moves the elements of each kind by fields. */
public record Displacement(VectorField offset, NumberField outward, Context context) implements GeometryEdit {
    private static final int BYTES_PER_VERTEX = 220;
    private static final int BYTES_TO_JOIN = 340;

    /** As at the corner of a box. */
    private static final double LONGEST_MITRE = 3;

    @Override
    public Points edit(Points points, Elements elements) {
        Column.Vectors moves = moves(elements);
        Points.Builder moved = Points.builder(context).expect(points.count());
        for (int point = 0; point < points.count(); point++) {
            moved.add(points.position(point).plus(moves.at(point))).copy(points, point);
        }
        return moved.build().withAttributes(shifted(points.attributes()));
    }

    /** An even offset moves the whole plant, and so its foot. */
    private Attributes shifted(Attributes table) {
        Vec3 move = offset instanceof VectorField.Constant even ? even.value() : Vec3.ZERO;
        return table.withWindFrames(frame -> frame.moved(Transform.of(move, Rotation.NONE, Vec3.ONE)));
    }

    @Override
    public Instances edit(Instances instances, Elements elements) {
        Column.Vectors moves = moves(elements);
        return instances
                .withAttributes(shifted(instances.attributes()))
                .moved(
                        instance -> Transform.of(moves.at(instance), Rotation.NONE, Vec3.ONE)
                                .times(instances.transform(instance)),
                        context);
    }

    /** The foot of a branch moves as its parent does there, so that it stays on it. */
    @Override
    public Skeleton edit(Skeleton skeleton, Elements elements) {
        context.reserve(48L * skeleton.vertexCount());
        Vec3[] moves = IntStream.range(0, skeleton.vertexCount())
                .mapToObj(moves(elements)::at)
                .toArray(Vec3[]::new);
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            int joint = skeleton.joint(branch);
            if (joint != Skeleton.ROOT) {
                double share = SkeletonCopy.place(skeleton, branch) % 1;
                moves[skeleton.start(branch)] =
                        share == 0 ? moves[joint] : moves[joint].along(moves[joint + 1].minus(moves[joint]), share);
            }
        }
        Map<WindFrame, Vec3> feet = new HashMap<>();
        IntStream.range(0, skeleton.branchCount())
                .map(skeleton::start)
                .forEach(first -> skeleton.attributes()
                        .windFrame(first)
                        .ifPresent(frame -> feet.putIfAbsent(frame, moves[first])));
        Skeleton framed = skeleton.withAttributes(skeleton.attributes()
                .withWindFrames(frame ->
                        frame.moved(Transform.of(feet.getOrDefault(frame, Vec3.ZERO), Rotation.NONE, Vec3.ONE))));
        return framed.withVertices(
                vertex -> framed.vertex(vertex)
                        .withPosition(skeleton.position(vertex).plus(moves[vertex])),
                context);
    }

    /** Each normal turns as the faces around it do, so smooth stays smooth, also across a seam, and an edge stays an edge. */
    @Override
    public Mesh edit(Mesh mesh, Elements elements) {
        context.reserve((long) BYTES_PER_VERTEX * mesh.vertexCount());
        Column.Vectors offsets = elements.vectors(offset, context);
        Column.Vectors rises =
                outward.equals(new NumberField.Constant(0)) ? vertex -> Vec3.ZERO : joined(mesh, rises(elements));
        Column.Vectors moves = vertex -> offsets.at(vertex).plus(rises.at(vertex));
        Column.Vectors places = vertex -> mesh.position(vertex).plus(moves.at(vertex));
        Map<List<Vec3>, Integer> firsts = new HashMap<>();
        int[] twins = IntStream.range(0, mesh.vertexCount())
                .map(vertex -> firsts.computeIfAbsent(
                        List.of(
                                mesh.position(vertex).plus(Vec3.ZERO),
                                mesh.normal(vertex).plus(Vec3.ZERO)),
                        absent -> vertex))
                .toArray();
        Vec3[] before = faceNormals(mesh, mesh.positions(), twins);
        Vec3[] after = faceNormals(mesh, places, twins);
        return mesh.withAttributes(shifted(mesh.withOwnWindFrame().attributes()))
                .withVertices(
                        places,
                        vertex -> {
                            Vec3 flat = before[twins[vertex]].unitOr(Vec3.Y);
                            return Rotation.between(flat, after[twins[vertex]].unitOr(flat))
                                    .apply(mesh.normal(vertex));
                        },
                        context);
    }

    /** The vertices at one place all get one move, which takes each about as far along its own, so that a sharp edge does not part. */
    private Column.Vectors joined(Mesh mesh, Column.Vectors moves) {
        context.reserve((long) BYTES_TO_JOIN * mesh.vertexCount());
        Map<Vec3, Set<Vec3>> byPlace = new HashMap<>();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            context.checkpoint();
            byPlace.computeIfAbsent(mesh.position(vertex).plus(Vec3.ZERO), absent -> new LinkedHashSet<>(2))
                    .add(moves.at(vertex).plus(Vec3.ZERO));
        }
        Map<Vec3, Vec3> mitres = new HashMap<>();
        byPlace.forEach((place, own) -> mitres.put(place, mitre(own)));
        return vertex -> requireNonNull(mitres.get(mesh.position(vertex).plus(Vec3.ZERO)));
    }

    private static Vec3 mitre(Set<Vec3> moves) {
        Vec3 mean = moves.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / moves.size());
        double squared =
                moves.stream().mapToDouble(move -> move.dot(move)).average().orElseThrow();
        return mean.times(Math.min(LONGEST_MITRE, squared / Math.max(Double.MIN_NORMAL, mean.dot(mean))));
    }

    private Vec3[] faceNormals(Mesh mesh, Column.Vectors places, int[] twins) {
        Vec3[] sums = new Vec3[twins.length];
        Arrays.fill(sums, Vec3.ZERO);
        mesh.forEachTriangle((a, b, c) -> {
            context.checkpoint();
            Vec3 normal = places.at(b).minus(places.at(a)).cross(places.at(c).minus(places.at(a)));
            for (int corner : new int[] {a, b, c}) {
                sums[twins[corner]] = sums[twins[corner]].plus(normal);
            }
        });
        return sums;
    }

    private Column.Vectors moves(Elements elements) {
        Column.Vectors offsets = elements.vectors(offset, context);
        Column.Vectors rises = rises(elements);
        return element -> offsets.at(element).plus(rises.at(element));
    }

    private Column.Vectors rises(Elements elements) {
        Column.Numbers lengths = elements.numbers(outward, context);
        return element -> elements.normal(element).times(lengths.at(element));
    }
}
