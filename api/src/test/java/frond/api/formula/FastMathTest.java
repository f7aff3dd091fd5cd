package frond.api.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.List;
import org.junit.jupiter.api.Test;

class FastMathTest {
    @Test
    void itAgreesWithStrictMathToElevenDigits() {
        Dice dice = new Seed(1).dice();
        for (int round = 0; round < 20_000; round++) {
            double x = dice.between(-30, 30);
            double y = dice.between(-30, 30) * Math.pow(10, dice.between(-9, 9));

            assertThat(new double[] {
                        FastMath.sin(x),
                        FastMath.cos(x),
                        FastMath.atan2(y, x),
                        FastMath.log(Math.abs(y)),
                        FastMath.exp(20 * x) / StrictMath.exp(20 * x)
                    })
                    .containsExactly(
                            new double[] {
                                StrictMath.sin(x),
                                StrictMath.cos(x),
                                StrictMath.atan2(y, x),
                                StrictMath.log(Math.abs(y)),
                                1
                            },
                            within(1e-11));
        }
    }

    @Test
    void itHasTheUsualValuesAtTheEdges() {
        assertThat(List.of(
                        FastMath.log(0),
                        FastMath.log(-1),
                        FastMath.exp(-1e9),
                        FastMath.exp(1e9),
                        FastMath.exp(Double.NaN),
                        FastMath.pow(0, 0),
                        FastMath.atan2(0, 0)))
                .containsExactly(
                        Double.NEGATIVE_INFINITY, Double.NaN, 0.0, Double.POSITIVE_INFINITY, Double.NaN, 1.0, 0.0);
    }
}
