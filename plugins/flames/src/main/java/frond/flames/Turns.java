package frond.flames;

import frond.api.value.AliasTable;
import frond.api.value.Dice;
import java.util.Arrays;

/** Which walkers take which transform next. */
final class Turns {
    /** The walkers, in the order of the transforms that they take. */
    final int[] order = new int[Walkers.COUNT];

    /** Where each transform's walkers start in that order, and then where the last one's end. */
    final int[] starts;

    private final Rules rules;
    private final Dice dice;
    private final int[] chosen = new int[Walkers.COUNT];
    private final int[] ranks = new int[Walkers.COUNT];

    Turns(Rules rules, Dice dice) {
        this.rules = rules;
        this.dice = dice;
        starts = new int[rules.steps.length + 1];
    }

    /** Takes each walker's last transform. */
    void choose(int[] lastSteps) {
        if (rules.hasXaos) {
            drawEach(lastSteps);
        } else {
            deal();
        }
    }

    /**
     * Gives each transform its share of the walkers, which are counted off from a random one by a random stride. Since their number is a prime, any
     * two are as independent as after a shuffle, and the picture's noise depends on no more than that. It saves a draw and a sort for each point.
     */
    private void deal() {
        double rounding = dice.nextDouble();
        for (int step = 1; step < starts.length; step++) {
            starts[step] = Math.min(Walkers.COUNT, (int) (rules.sharesBefore[step] * Walkers.COUNT + rounding));
        }
        int walker = dice.nextInt(Walkers.COUNT);
        int stride = 1 + dice.nextInt(Walkers.COUNT - 1);
        for (int place = 0; place < Walkers.COUNT; place++) {
            order[place] = walker;
            walker += stride - Walkers.COUNT;
            walker += (walker >> 31) & Walkers.COUNT;
        }
    }

    private void drawEach(int[] lastSteps) {
        AliasTable[] choices = rules.choices;
        Arrays.fill(starts, 0);
        for (int walker = 0; walker < Walkers.COUNT; walker++) {
            chosen[walker] = choices[lastSteps[walker]].draw(dice.nextLong());
        }
        for (int walker = 0; walker < Walkers.COUNT; walker++) {
            ranks[walker] = starts[chosen[walker] + 1]++;
        }
        for (int step = 1; step < starts.length; step++) {
            starts[step] += starts[step - 1];
        }
        for (int walker = 0; walker < Walkers.COUNT; walker++) {
            order[starts[chosen[walker]] + ranks[walker]] = walker;
        }
    }
}
