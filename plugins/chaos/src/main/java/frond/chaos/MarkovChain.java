package frond.chaos;

import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game as a Markov chain of affine maps. A restriction's memory is its state; a game without one has a single state.
 */
record MarkovChain(List<Transform> maps, int states, List<Move> moves) {
    /** A walker in the state {@code from} takes this map by this chance. */
    record Move(int from, int to, int map, double chance) {}

    private static final int SETTLING_ROUNDS = 400;

    /** Each map is chosen by its weight, whatever came before. */
    static MarkovChain independent(List<Transform> maps, double[] weights) {
        double total = Arrays.stream(weights).sum();
        List<Move> moves = IntStream.range(0, weights.length)
                .filter(map -> weights[map] > 0)
                .mapToObj(map -> new Move(0, 0, map, weights[map] / total))
                .toList();
        return new MarkovChain(maps, 1, moves);
    }

    /** How much of its time a walker spends in each state, if it starts evenly in the even ones. */
    double[] stationary() {
        double[] shares = IntStream.range(0, states)
                .mapToDouble(state -> state % 2 == 0 ? 1.0 / ((states + 1) >> 1) : 0)
                .toArray();
        for (int round = 0; round < SETTLING_ROUNDS && states > 1; round++) {
            // Half stays put, so that a chain which goes round in a cycle settles too.
            double[] next = Arrays.stream(shares).map(share -> share / 2).toArray();
            for (Move move : moves) {
                next[move.to()] += shares[move.from()] * move.chance() / 2;
            }
            shares = next;
        }
        return shares;
    }

    /** At least the most that a map lengthens anything, and hardly more: a root of a high power of its square. */
    static double stretch(Transform map) {
        Transform turned = new Transform(row(map, Vec3.X), row(map, Vec3.Y), row(map, Vec3.Z), Vec3.ZERO);
        Transform power = turned.times(map);
        double logarithm = 0;
        for (int squarings = 1; squarings <= 10; squarings++) {
            double size = Math.sqrt(squaredSize(power));
            if (size == 0) {
                return 0;
            }
            logarithm += StrictMath.log(size) / (1 << squarings);
            Transform unit = new Transform(
                    power.x().times(1 / size),
                    power.y().times(1 / size),
                    power.z().times(1 / size),
                    Vec3.ZERO);
            power = unit.times(unit);
        }
        return StrictMath.exp(logarithm);
    }

    private static double squaredSize(Transform map) {
        return map.x().dot(map.x()) + map.y().dot(map.y()) + map.z().dot(map.z());
    }

    /** How a map's result along one axis depends on the three coordinates. */
    static Vec3 row(Transform map, Vec3 axis) {
        return new Vec3(map.x().dot(axis), map.y().dot(axis), map.z().dot(axis));
    }
}
