package frond.flames;

import frond.api.geometry.PointStream;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Walkers that step together. At each step they are sorted by the transform that each takes, so that every variation is a tight loop in
 * which no point waits for another.
 */
final class Walkers {
    /** Some flames settle slowly or never, so their pictures depend on these two, which are flam3's. */
    private static final int UNSEEN_STEPS = 15;

    private static final int SEEN_STEPS = 10_000;

    /** So many that one orbit of each fills a run of batches. It is a prime, for {@link Turns}. */
    static final int COUNT = BigInteger.valueOf(PointStream.Sampler.RUN * PointStream.Batch.SIZE / SEEN_STEPS)
            .nextProbablePrime()
            .intValue();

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
    private final Places places;
    private final Places copies;
    private final Turns turns;
    private Histories now = new Histories();
    private Histories before = new Histories();
    private int stepsLeft;

    /** What each walker keeps beside its place and its colour. */
    private static final class Histories {
        final int[] lastSteps = new int[COUNT];

        /** How many steps in a row have lost its point. */
        final int[] tries = new int[COUNT];
    }

    Walkers(Rules rules, Seed seed) {
        this.rules = rules;
        dice = seed.dice();
        places = new Places(COUNT, dice);
        copies = new Places(COUNT, dice);
        turns = new Turns(rules, dice);
    }

    void step() {
        if (stepsLeft == 0) {
            restart();
        }
        stepsLeft--;
        move();
        rules.last.ifPresent(this::bendPlotted);
    }

    private void restart() {
        for (int walker = 0; walker < COUNT; walker++) {
            places.putAtRandom(walker);
            places.newShades[walker] = dice.nextDouble();
            now.lastSteps[walker] = rules.steps.length;
            now.tries[walker] = 0;
        }
        IntStream.range(0, UNSEEN_STEPS).forEach(unseen -> move());
        stepsLeft = SEEN_STEPS;
    }

    private void move() {
        Histories spare = before;
        before = now;
        now = spare;
        turns.choose(before.lastSteps);
        int[] starts = turns.starts;
        sort();
        Arrays.fill(now.tries, 0);
        plotted = 0;
        for (int step = 0; step < rules.steps.length; step++) {
            if (starts[step] < starts[step + 1]) {
                rules.steps[step].apply(places, starts[step], starts[step + 1]);
                plot(step, starts[step], starts[step + 1]);
            }
        }
    }

    /** Puts where each walker has come to at its place in the new order. */
    private void sort() {
        int[] order = turns.order;
        Places at = places;
        for (int place = 0; place < COUNT; place++) {
            int walker = order[place];
            at.xs[place] = at.sumXs[walker];
            at.ys[place] = at.sumYs[walker];
            at.shades[place] = at.newShades[walker];
        }
    }

    private void plot(int step, int from, int to) {
        double strength = rules.steps[step].strength;
        Arrays.fill(now.lastSteps, from, to, step);
        if (strength == 1 && !places.isAnyLost(from, to)) {
            System.arraycopy(places.sumXs, from, plottedXs, plotted, to - from);
            System.arraycopy(places.sumYs, from, plottedYs, plotted, to - from);
            System.arraycopy(places.newShades, from, plottedColors, plotted, to - from);
            plotted += to - from;
            return;
        }
        for (int place = from; place < to; place++) {
            if (!(places.isLost(place) && triesAgain(place))) {
                plottedXs[plotted] = strength == 1 || dice.nextDouble() < strength ? places.sumXs[place] : Double.NaN;
                plottedYs[plotted] = places.sumYs[place];
                plottedColors[plotted++] = places.newShades[place];
            }
        }
    }

    /** Puts a lost walker at a random place. The step that lost it counts only if it is the fifth in a row. */
    private boolean triesAgain(int place) {
        places.putAtRandom(place);
        lost++;
        int walker = turns.order[place];
        if (before.tries[walker] + 1 == MOST_TRIES) {
            return false;
        }
        now.tries[place] = before.tries[walker] + 1;
        now.lastSteps[place] = before.lastSteps[walker];
        return true;
    }

    private void bendPlotted(Step last) {
        for (int index = 0; index < plotted; index++) {
            // A hidden point goes along with an x of 0, since what is not a number would slow the variations down.
            copies.xs[index] = Double.isNaN(plottedXs[index]) ? 0 : plottedXs[index];
            copies.ys[index] = plottedYs[index];
            copies.shades[index] = plottedColors[index];
        }
        last.apply(copies, 0, plotted);
        for (int index = 0; index < plotted; index++) {
            if (!Double.isNaN(plottedXs[index]) && (rules.lastChance == 1 || dice.nextDouble() < rules.lastChance)) {
                if (copies.isLost(index)) {
                    copies.putAtRandom(index);
                    lost++;
                }
                plottedXs[index] = copies.sumXs[index];
                plottedYs[index] = copies.sumYs[index];
                plottedColors[index] = copies.newShades[index];
            }
        }
    }
}
