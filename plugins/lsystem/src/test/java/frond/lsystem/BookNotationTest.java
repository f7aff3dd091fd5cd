package frond.lsystem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookNotationTest {
    private static String word(String axiom, String rules) {
        return Lsys.typed(axiom, rules).word(1).facts().entries().get("text").toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        FSF      ; S → ε                                   ; FF
        A(1)A(7) ; A(s) : s>0 & s<6 → F                    ; FA(7)
        A(1)A(7) ; A(s) : s<0|s>6 → F                      ; A(1)F
        A(1)A(7) ; A(s) : s=1 | s=7 & s<0 → F              ; FA(7)
        A(1)A(7) ; A(s) : s ≥ 7 → F(2·s)                   ; A(1)F(14)
        """)
    void theBooksSignsMeanWhatTheyDoThere(String axiom, String rules, String expected) {
        assertThat(word(axiom, rules)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
        A(1,1) ; A(t,w) -> F(t)[+A(t)][-A(t,w)] ; "A" has 1 parameter here, but 2 in its rule
        X      ; X -> F[+x]FX                   ; Did you mean "X"?
        X      ; X -> F[+Х]FX                   ; not an ASCII letter
        F      ; F -> F—F                       ; read as one minus
        """)
    void aTypoGetsAWarningWithItsLine(String axiom, String rules, String warning) {
        assertThat(Lsys.typed(axiom, rules).warnings())
                .singleElement()
                .asString()
                .startsWith("Line 1")
                .contains(warning);
    }

    @Test
    void aLongDashInAnArrowIsNoTypo() {
        assertThat(Lsys.typed("F", "F —> F-F").warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"A (0.5) -> F", "A -> (0.5) F", "A 0.5 -> F"})
    void aMisplacedWeightIsShownItsPlace(String rule) {
        assertThatThrownBy(() -> word("A", rule)).hasMessageContaining("A -> F : 0.5");
    }

    @Test
    void aProbabilityOnTheArrowIsTheRulesWeight() {
        Lsys book = Lsys.of("angle: 20\ngenerations: 4\naxiom: F\np1: F →.33 F[+F]F\np2: F → 0.67 F[-F]F");
        assertThat(book.warnings()).isEmpty();
        assertThat(book.word(1).text(0, book.word(1).length(), 0))
                .contains("+", "-")
                .doesNotContain("3");
    }
}
