package frond.core.field;

import frond.api.Context;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Keeps the pieces of a skeleton's lines where a field is above 0. A piece that has lost its connection becomes a root. */
record LineClip(Skeleton skeleton, Elements elements, NumberField keep, Context context) {
    /** A long segment is tested in steps of this share of the drawing's size, since it may cross the shape between its ends. */
    private static final double LONGEST_STEP = 1 / 256.0;

    /** A piece that has come loose is numbered from here, so that it takes no stem's number. */
    private static final int LOOSE_NUMBERS = 1_000_000_000;

    Skeleton clipped() {
        double[] samples = samples();
        Column.Numbers values = valuesAt(samples);
        int[] crossings = IntStream.range(1, samples.length)
                .filter(at -> (values.at(at - 1) > 0) != (values.at(at) > 0) && !startsABranch(samples[at]))
                .toArray();
        double[] edges = edges(samples, crossings, values);
        Skeleton.Builder kept = Skeleton.builder(context);
        // For each vertex, the piece that holds it and its index there.
        int[] pieceOf = new int[skeleton.vertexCount()];
        int[] indexOf = new int[pieceOf.length];
        Arrays.fill(pieceOf, Skeleton.ROOT);
        int sample = 0;
        int edge = 0;
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            int first = skeleton.start(branch);
            int last = skeleton.end(branch) - 1;
            int parent = skeleton.parent(branch);
            boolean inside = values.at(sample) > 0;
            for (double from = first; from < last; inside = !inside) {
                double to = edge < edges.length && edges[edge] < last ? edges[edge++] : last;
                if (inside) {
                    int holder =
                            from == first && parent != Skeleton.ROOT ? pieceOf[skeleton.joint(branch)] : Skeleton.ROOT;
                    int joint = holder == Skeleton.ROOT ? 0 : indexOf[skeleton.joint(branch)];
                    int piece = from == first && (holder != Skeleton.ROOT || parent == Skeleton.ROOT)
                            ? kept.branch(skeleton.level(branch), holder, joint, skeleton.number(branch))
                            : kept.branch(skeleton.level(branch), holder, joint, LOOSE_NUMBERS + (int) from);
                    addPiece(kept, piece, from, to);
                    for (int vertex = (int) Math.ceil(from); vertex <= to; vertex++) {
                        pieceOf[vertex] = piece;
                        indexOf[vertex] = vertex - (int) from;
                    }
                }
                from = to;
            }
            while (sample < samples.length && samples[sample] <= last) {
                sample++;
            }
        }
        return kept.build();
    }

    /** Places in the skeleton's table of vertices, in order. */
    private double[] samples() {
        double step = LONGEST_STEP * skeleton.bounds().size().length();
        IntUnaryOperator steps = from -> from + 1 == skeleton.vertexCount() || startsABranch(from + 1)
                ? 1
                : (int) Math.max(
                        1,
                        Math.ceil(skeleton.position(from + 1)
                                        .minus(skeleton.position(from))
                                        .length()
                                / step));
        context.reserve(48
                * IntStream.range(0, skeleton.vertexCount())
                        .mapToLong(steps::applyAsInt)
                        .sum());
        return IntStream.range(0, skeleton.vertexCount())
                .asDoubleStream()
                .mapMulti((from, all) -> {
                    int count = steps.applyAsInt((int) from);
                    for (int part = 0; part < count; part++) {
                        all.accept(from + part / (double) count);
                    }
                })
                .toArray();
    }

    /** Finds each crossing between its two samples, by halving. */
    private double[] edges(double[] samples, int[] crossings, Column.Numbers values) {
        double[] middles = Arrays.stream(crossings)
                .mapToDouble(at -> (samples[at - 1] + samples[at]) / 2)
                .toArray();
        for (int halving = 2; halving <= Sieve.HALVINGS; halving++) {
            Column.Numbers there = valuesAt(middles);
            for (int edge = 0; edge < middles.length; edge++) {
                int at = crossings[edge];
                double step = (samples[at] - samples[at - 1]) / (1 << halving);
                middles[edge] += (there.at(edge) > 0) == (values.at(at) > 0) ? -step : step;
            }
        }
        return middles;
    }

    private Column.Numbers valuesAt(double[] places) {
        Attributes.Builder rows = Attributes.builder(context);
        Arrays.stream(places).forEach(place -> rows.add(new Attributes.Row(elements.table(), place)));
        return elements.among(rows).numbers(keep, context);
    }

    private boolean startsABranch(double place) {
        return place % 1 == 0 && skeleton.start(skeleton.branchOf((int) place)) == place;
    }

    private void addPiece(Skeleton.Builder kept, int piece, double from, double to) {
        for (double place = from; place < to; place = Math.floor(place) + 1) {
            kept.vertex(piece, vertexAt(place));
        }
        kept.vertex(piece, vertexAt(to));
    }

    private Skeleton.Vertex vertexAt(double place) {
        Skeleton.Vertex before = skeleton.vertex((int) place);
        return place % 1 == 0 ? before : before.mix(skeleton.vertex((int) place + 1), place % 1);
    }
}
