package frond.api.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void diceAreSplitMix64AsTheJdkHasIt() {
        SplittableRandom reference = new SplittableRandom(0);
        Dice dice = new Seed(0).dice();
        for (int draw = 0; draw < 100; draw++) {
            assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
        }
    }

    @Test
    void neighbouringSeedsAndChildrenStartAnywhere() {
        List<LongFunction<Seed>> families = List.of(Seed::new, new Seed(1)::child, index -> new Seed(index).child(0));
        for (LongFunction<Seed> family : families) {
            int[] tenths = new int[10];
            LongStream.range(0, 10_000)
                    .forEach(index -> tenths[family.apply(index).dice().nextInt(10)]++);
            // 1000 are expected, with a standard deviation of 30.
            assertThat(Arrays.stream(tenths).boxed())
                    .allSatisfy(count -> assertThat(count).isBetween(880, 1120));
        }
    }

    @Test
    void noTwoPlacesInATreeOfSeedsShareASeed() {
        Set<Seed> seen = new HashSet<>();
        for (int first = -30; first < 30; first++) {
            for (int second = -30; second < 30; second++) {
                seen.add(new Seed(first).child(second));
                seen.add(new Seed(7).child(first).child(second));
            }
        }
        assertThat(seen).hasSize(2 * 60 * 60);
    }

    @Test
    void middleGreyIsAFifthOfTheLight() {
        assertThat(new Color(0x808080).linear().x()).isCloseTo(0.21586, within(1e-5));
        assertThat(new Color(0x0a00ff)).hasToString("#0a00ff");
    }

    @Test
    void aGradientBlendsBetweenStopsAndHoldsBeyondThem() {
        Gradient gradient = new Gradient(
                List.of(new Gradient.Stop(0.75, new Color(0xc80000)), new Gradient.Stop(0.25, new Color(0x000064))));
        assertThat(List.of(gradient.at(0), gradient.at(0.5), gradient.at(9)))
                .containsExactly(new Color(0x000064), new Color(0x640032), new Color(0xc80000));
    }

    @Test
    void aCurvePassesItsKnotsAndNeverOvershoots() {
        Curve curve = new Curve(
                List.of(new Curve.Knot(0, 0), new Curve.Knot(0.1, 0.95), new Curve.Knot(0.5, 1), new Curve.Knot(1, 0)));
        assertThat(curve.at(0.1)).isEqualTo(0.95);
        assertThat(IntStream.rangeClosed(-10, 110).mapToObj(step -> curve.at(step / 100.0)))
                .allSatisfy(y -> assertThat(y).isBetween(0.0, 1.0));
        assertThat(new Curve(List.of(new Curve.Knot(0, 0), new Curve.Knot(1, 1))).at(0.3))
                .isCloseTo(0.3, within(1e-12));
    }
}
