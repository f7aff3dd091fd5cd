package frond.api.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import frond.api.value.Seed;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    private static double value(String text) {
        return Formula.compile(text, List.of("x"), Map.of("k", 10.0)).evaluate(new double[] {3}, new Seed(1).dice());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 + 2 * 3; 7",
                "10 - 4 - 3; 3",
                "2^3^2; 512",
                "-2^2; -4",
                "2^-1; 0.5",
                "7 % 4; 3",
                "k / x * 3; 10",
                "1.5e2 + .5; 150.5",
                "x = 3; 1",
                "x == 3 && k < 5; 0",
                "x != 3 || !0; 1",
                "x <= 3; 1",
                "1 + 1 > 1; 1",
                "5 − 2 × 2; 1",
                "sin(30); 0.5",
                "atan2(1, 1); 45",
                "clamp(9, 0, x); 3",
                "if(x > 1, 4, 5); 4",
                "mix(2, 4, 0.25); 2.5",
                "trunc(-1.7); -1",
                "cos(0) * pi; 3.14159265359"
            })
    void followsTheRulesOfArithmetic(String text, double expected) {
        assertThat(value(text)).isCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 + y; 4; Unknown name \"y\"",
                "(1 + 2; 6; the formula ends",
                "2 3; 2; an operator",
                "min(1); 0; takes 2 numbers",
                "foo(1); 0; Unknown function"
            })
    void anErrorSaysWhatAndWhere(String text, int offset, String words) {
        FormulaException error = catchThrowableOfType(FormulaException.class, () -> value(text));
        assertThat(error).hasMessageContaining(words);
        assertThat(error.offset()).isEqualTo(offset);
    }

    @Test
    void depthIsLimitedButLengthIsNot() {
        assertThat(value("(".repeat(200) + "1" + ")".repeat(200))).isEqualTo(1);
        assertThatThrownBy(() -> value("(".repeat(201) + "1" + ")".repeat(201))).hasMessageContaining("200");
        assertThatThrownBy(() -> value("-".repeat(100_000) + "1")).hasMessageContaining("200");
        assertThat(value("1" + "+1".repeat(100_000))).isEqualTo(100_001);
    }

    @Test
    void randIsSeededAndInRange() {
        assertThat(value("rand(5, 6)")).isBetween(5.0, 6.0).isEqualTo(value("5 + rand()"));
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsAFormulaOrALocatedError(
            @ForAll @Chars({'1', '.', 'e', 'x', '(', ')', '-', '^', ',', '=', '!', '&', ' '}) @StringLength(max = 12)
                    String text) {
        try {
            assertThat(Double.valueOf(value(text))).isEqualTo(Double.valueOf(value("(" + text + ")")));
        } catch (FormulaException e) {
            assertThat(e.offset()).isBetween(0, text.length());
        }
    }
}
