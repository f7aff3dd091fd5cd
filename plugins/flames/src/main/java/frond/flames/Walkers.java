package frond.flames;

import frond.api.geometry.PointStream;
import frond.api.geometry.Variation;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Walkers that step together. They are sorted by the transform that each has drawn, so that the processor can foresee its branches and work on
 * several at once.
 */
final class Walkers {
    /** Some flames settle slowly or never, so their pictures depend on these two, which are flam3's. */
    private static final int UNSEEN_STEPS = 15;

    private static final int SEEN_STEPS = 10_000;

    /** So many that one orbit of each fills a run of batches. */
    static final int COUNT = PointStream.Sampler.RUN * PointStream.Batch.SIZE / SEEN_STEPS + 1;

    private static final double FARTHEST = 1e10;
    private static final int MOST_TRIES = 5;

    /** The points that the last step plotted, of which there are {@link #plotted}. One that its opacity hides has an x that is not a number. */
    final double[] plottedXs = new double[COUNT];

    final double[] plottedYs = new double[COUNT];
    final double[] plottedColors = new double[COUNT];
    int plotted;

    /** How many points have been lost for being infinite or not a number, and put at a random place. */
    long lost;

    private final Rules rules;
    private final Dice dice;
    private final Variation.Point point;
    private final double[] xs = new double[COUNT];
    private final double[] ys = new double[COUNT];
    private final double[] colors = new double[COUNT];
    private final int[] lasts = new int[COUNT];
    private final int[] tries = new int[COUNT];
    private final int[] firstOfStep;
    private final int[] nextOfSameStep = new int[COUNT];
    private int stepsLeft;

    Walkers(Rules rules, Seed seed) {
        this.rules = rules;
        dice = seed.dice();
        point = new Variation.Point(dice);
        firstOfStep = new int[rules.steps.length];
    }

    void step() {
        if (stepsLeft == 0) {
            restart();
        }
        stepsLeft--;
        move();
        rules.last.ifPresent(this::bend);
    }

    private void restart() {
        for (int walker = 0; walker < COUNT; walker++) {
            xs[walker] = dice.between(-1, 1);
            ys[walker] = dice.between(-1, 1);
            colors[walker] = dice.nextDouble();
            lasts[walker] = rules.steps.length;
        }
        IntStream.range(0, UNSEEN_STEPS).forEach(unseen -> move());
        stepsLeft = SEEN_STEPS;
    }

    private void move() {
        Arrays.fill(firstOfStep, -1);
        for (int walker = 0; walker < COUNT; walker++) {
            int chosen = rules.choices[lasts[walker]].draw(dice.nextLong());
            nextOfSameStep[walker] = firstOfStep[chosen];
            firstOfStep[chosen] = walker;
        }
        plotted = 0;
        for (int chosen = 0; chosen < firstOfStep.length; chosen++) {
            for (int walker = firstOfStep[chosen]; walker >= 0; walker = nextOfSameStep[walker]) {
                move(walker, chosen);
            }
        }
    }

    /** A step that loses its point counts only if it is the fifth in a row. */
    private void move(int walker, int chosen) {
        Step step = rules.steps[chosen];
        step.apply(point, xs[walker], ys[walker]);
        boolean kept = keep(xs, ys, walker);
        colors[walker] = step.color(colors[walker]);
        if (kept || ++tries[walker] == MOST_TRIES) {
            tries[walker] = 0;
            lasts[walker] = chosen;
            plottedXs[plotted] = step.strength == 1 || dice.nextDouble() < step.strength ? xs[walker] : Double.NaN;
            plottedYs[plotted] = ys[walker];
            plottedColors[plotted++] = colors[walker];
        }
    }

    private void bend(Step last) {
        for (int index = 0; index < plotted; index++) {
            if (!Double.isNaN(plottedXs[index]) && (rules.lastChance == 1 || dice.nextDouble() < rules.lastChance)) {
                last.apply(point, plottedXs[index], plottedYs[index]);
                keep(plottedXs, plottedYs, index);
                plottedColors[index] = last.color(plottedColors[index]);
            }
        }
    }

    /** Stores the point's sum or, if that is lost, a random place. */
    private boolean keep(double[] toXs, double[] toYs, int index) {
        if (Math.abs(point.sumX()) <= FARTHEST && Math.abs(point.sumY()) <= FARTHEST) {
            toXs[index] = point.sumX();
            toYs[index] = point.sumY();
            return true;
        }
        toXs[index] = dice.between(-1, 1);
        toYs[index] = dice.between(-1, 1);
        lost++;
        return false;
    }
}
