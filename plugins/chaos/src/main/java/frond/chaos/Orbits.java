package frond.chaos;

import frond.api.formula.LimitedHost;
import frond.api.formula.Script;
import frond.api.value.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Walkers that an {@link Attractor}'s script moves together, as one loop over their columns. */
final class Orbits {
    static final List<String> COLUMNS = List.of("x", "y", "z", "x'", "y'", "z'", "dx", "dy", "dz", "color");
    static final int COUNT = 64;

    private static final int NEXT = 3;
    private static final int RATE = 6;
    private static final int COLOR = 9;
    private static final double FARTHEST = 1e10;

    final double[][] columns = new double[COLUMNS.size()][COUNT];

    /** How many times a walker has escaped, and has been put back. */
    int escapes;

    private final Attractor node;
    private final Script script;
    private final double[] values;
    private final Dice dice;
    private final boolean flows;
    private final int[] primed;
    private final double[][] before = new double[3][COUNT];
    private final double[][] sums = new double[3][COUNT];

    Orbits(Attractor node, Script script, Dice dice) {
        this.node = node;
        this.script = script;
        this.dice = dice;
        values = node.variables().values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        flows = flows(script);
        primed = IntStream.range(0, 3)
                .filter(axis -> script.writes(COLUMNS.get(NEXT + axis)))
                .toArray();
        for (int walker = 0; walker < COUNT; walker++) {
            restart(walker);
        }
    }

    /** Whether it gives differential equations. A script that also moves the walker uses dx as any other name. */
    static boolean flows(Script script) {
        return COLUMNS.subList(0, RATE).stream().noneMatch(script::writes);
    }

    double color(int walker) {
        return columns[COLOR][walker];
    }

    /** An axis that the script never sets stays as it starts, so that a flat figure is flat. */
    private void restart(int walker) {
        double[] start = {node.start().x(), node.start().y(), node.start().z()};
        for (int axis = 0; axis < 3; axis++) {
            boolean moves = script.writes(COLUMNS.get(axis))
                    || script.writes(COLUMNS.get(NEXT + axis))
                    || (flows && script.writes(COLUMNS.get(RATE + axis)));
            columns[axis][walker] = start[axis] + (moves ? dice.between(-0.01, 0.01) : 0);
        }
        columns[COLOR][walker] = 0;
    }

    void step() {
        if (flows) {
            rungeKutta();
        } else {
            run();
            for (int axis : primed) {
                System.arraycopy(columns[NEXT + axis], 0, columns[axis], 0, COUNT);
            }
        }
        for (int walker = 0; walker < COUNT; walker++) {
            if (!(Math.abs(columns[0][walker]) + Math.abs(columns[1][walker]) + Math.abs(columns[2][walker])
                    < FARTHEST)) {
                escapes++;
                restart(walker);
            }
        }
    }

    private void run() {
        script.run(values, columns, 0, COUNT, LimitedHost.forPoints(COUNT, dice));
    }

    /** The classic method of the fourth order. */
    private void rungeKutta() {
        for (int axis = 0; axis < 3; axis++) {
            System.arraycopy(columns[axis], 0, before[axis], 0, COUNT);
            Arrays.fill(sums[axis], 0);
        }
        for (int stage = 0; stage < 4; stage++) {
            run();
            double weight = (stage == 0 || stage == 3 ? 1 : 2) * node.step() / 6;
            double ahead = stage < 2 ? node.step() / 2 : node.step();
            for (int axis = 0; axis < 3; axis++) {
                double[] rates = columns[RATE + axis];
                for (int walker = 0; walker < COUNT; walker++) {
                    sums[axis][walker] += weight * rates[walker];
                    columns[axis][walker] =
                            before[axis][walker] + (stage == 3 ? sums[axis][walker] : ahead * rates[walker]);
                }
            }
        }
    }
}
