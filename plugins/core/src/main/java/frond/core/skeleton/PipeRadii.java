package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

@Info(
        id = "pipe-radii",
        category = "Skeleton",
        keepsPlaces = true,
        doc =
                "Gives any skeleton the radii of a real tree: every tip has a pipe, and a fork is as thick as the pipes that run through it.")
public record PipeRadii(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(
                value = "0.15",
                min = 0,
                max = 1e6,
                softMax = 1,
                unit = Unit.METRES,
                card = true,
                doc = "The radius of the thickest trunk.")
        double radius,

        @In(
                value = "2.2",
                min = 1,
                max = 10,
                softMin = 1.5,
                softMax = 3.5,
                doc = "At 2 the wood's area stays the same across a fork. Higher gives thicker twigs.")
        double exponent,

        @In(
                value = "0",
                min = 0,
                max = 1000,
                softMax = 3,
                doc = "How much bare wood tapers too: each average segment adds this many pipes.")
        double taper,

        @In(value = "0", min = 0, max = 10, softMax = 2, doc = "How much wider a trunk is where it meets the ground.")
        double flare)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        context.reserve(2L * Double.BYTES * skeleton.vertexCount());
        double[] pipes = new double[skeleton.vertexCount()];
        double allLength = IntStream.range(0, skeleton.branchCount())
                .mapToDouble(skeleton::length)
                .sum();
        double perMetre = allLength == 0 ? 0 : taper * skeleton.segmentCount() / allLength;
        // Children come after their parents, so going backward a branch is complete before it is added to its joint.
        for (int branch = skeleton.branchCount() - 1; branch >= 0; branch--) {
            int tip = skeleton.end(branch) - 1;
            pipes[tip] = Math.max(1, pipes[tip]);
            for (int vertex = tip - 1; vertex >= skeleton.start(branch); vertex--) {
                pipes[vertex] += pipes[vertex + 1]
                        + perMetre
                                * skeleton.position(vertex + 1)
                                        .minus(skeleton.position(vertex))
                                        .length();
            }
            if (skeleton.parent(branch) != Skeleton.ROOT) {
                pipes[skeleton.joint(branch)] += pipes[skeleton.start(branch)];
            }
        }
        double most = Arrays.stream(pipes).max().orElse(1);
        double[] fromGround = waysFromTheGround();
        IntFunction<Skeleton.Vertex> thickened = vertex -> {
            double widening = radius == 0 ? 1 : 1 + flare * StrictMath.exp(-fromGround[vertex] / (1.5 * radius));
            return skeleton.vertex(vertex)
                    .withRadius(widening * radius * StrictMath.pow(pipes[vertex] / most, 1 / exponent));
        };
        return skeleton.withVertices(thickened, context);
    }

    private double[] waysFromTheGround() {
        double[] ways = new double[skeleton.vertexCount()];
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            int before = skeleton.joint(branch);
            for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); before = vertex++) {
                ways[vertex] = before == Skeleton.ROOT
                        ? 0
                        : ways[before]
                                + skeleton.position(vertex)
                                        .minus(skeleton.position(before))
                                        .length();
            }
        }
        return ways;
    }
}
