package frond.flames;

import frond.api.geometry.PointStream;
import frond.api.value.AliasTable;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Walkers that step together. At each step they are sorted by the transform that each has drawn, so that every variation is a tight loop in
 * which no point waits for another.
 */
final class Walkers {
    /** Some flames settle slowly or never, so their pictures depend on these two, which are flam3's. */
    private static final int UNSEEN_STEPS = 15;

    private static final int SEEN_STEPS = 10_000;

    /** So many that one orbit of each fills a run of batches. */
    static final int COUNT = PointStream.Sampler.RUN * PointStream.Batch.SIZE / SEEN_STEPS + 1;

    private static final int MOST_TRIES = 5;

    /** A walker's state is its last transform, plus this for each step in a row that has lost its point. */
    private static final int TRY = 1 << 16;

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
    private final double[] colors = new double[COUNT];
    private final double[] sortedColors = new double[COUNT];
    private final int[] states = new int[COUNT];
    private final int[] sortedStates = new int[COUNT];
    private final int[] chosen = new int[COUNT];
    private final int[] ranks = new int[COUNT];
    private final int[] starts;
    private int stepsLeft;

    Walkers(Rules rules, Seed seed) {
        this.rules = rules;
        dice = seed.dice();
        places = new Places(COUNT, dice);
        copies = new Places(COUNT, dice);
        starts = new int[rules.steps.length + 1];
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
            colors[walker] = dice.nextDouble();
            states[walker] = rules.steps.length;
        }
        IntStream.range(0, UNSEEN_STEPS).forEach(unseen -> move());
        stepsLeft = SEEN_STEPS;
    }

    private void move() {
        choose();
        sort();
        places.clearSums();
        plotted = 0;
        for (int step = 0; step < rules.steps.length; step++) {
            if (starts[step] < starts[step + 1]) {
                rules.steps[step].bend(places, starts[step], starts[step + 1]);
                plot(step);
            }
        }
    }

    private void choose() {
        AliasTable[] choices = rules.choices;
        Arrays.fill(starts, 0);
        for (int walker = 0; walker < COUNT; walker++) {
            chosen[walker] = choices[states[walker] & (TRY - 1)].draw(dice.nextLong());
        }
        for (int walker = 0; walker < COUNT; walker++) {
            ranks[walker] = starts[chosen[walker] + 1]++;
        }
        for (int step = 1; step < starts.length; step++) {
            starts[step] += starts[step - 1];
        }
    }

    private void sort() {
        Step[] steps = rules.steps;
        for (int walker = 0; walker < COUNT; walker++) {
            Step step = steps[chosen[walker]];
            int place = starts[chosen[walker]] + ranks[walker];
            step.enter(places.sumXs[walker], places.sumYs[walker], places, place);
            sortedColors[place] = step.color(colors[walker]);
            sortedStates[place] = states[walker];
        }
    }

    /** A step that loses its point counts only if it is the fifth in a row. */
    private void plot(int step) {
        double strength = rules.steps[step].strength;
        int count = plotted;
        for (int walker = starts[step], end = starts[step + 1]; walker < end; walker++) {
            colors[walker] = sortedColors[walker];
            states[walker] = step;
            if (places.isLost(walker)) {
                places.putAtRandom(walker);
                lost++;
                if (sortedStates[walker] + TRY < MOST_TRIES * TRY) {
                    states[walker] = sortedStates[walker] + TRY;
                    continue;
                }
            }
            plottedXs[count] = strength == 1 || dice.nextDouble() < strength ? places.sumXs[walker] : Double.NaN;
            plottedYs[count] = places.sumYs[walker];
            plottedColors[count++] = sortedColors[walker];
        }
        plotted = count;
    }

    private void bendPlotted(Step last) {
        for (int index = 0; index < plotted; index++) {
            // A hidden point goes along with an x of 0, since what is not a number would slow the variations down.
            last.enter(Double.isNaN(plottedXs[index]) ? 0 : plottedXs[index], plottedYs[index], copies, index);
        }
        copies.clearSums();
        last.bend(copies, 0, plotted);
        for (int index = 0; index < plotted; index++) {
            if (!Double.isNaN(plottedXs[index]) && (rules.lastChance == 1 || dice.nextDouble() < rules.lastChance)) {
                if (copies.isLost(index)) {
                    copies.putAtRandom(index);
                    lost++;
                }
                plottedXs[index] = copies.sumXs[index];
                plottedYs[index] = copies.sumYs[index];
                plottedColors[index] = last.color(plottedColors[index]);
            }
        }
    }
}
