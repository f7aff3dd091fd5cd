package frond.api.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private static final Script.Builder LANGUAGE = Script.builder()
            .inputs(List.of("x"))
            .outputs(List.of("y"))
            .values(List.of("k"))
            .define("cube(a): a * a * a");

    /** With x at 1, 2 and 3, y at 10, and k at 5. */
    private static double[] ys(String text) {
        double[][] columns = {{1, 2, 3}, {10, 10, 10}};
        LANGUAGE.script(text).run(new double[] {5}, columns, 0, 3, (element, site) -> 0.5);
        assertThat(columns[0]).as("the input").containsExactly(1, 2, 3);
        return columns[1];
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        let y = y + x * k                                          | 15 | 20 | 25
        let x = 0; let k = k + 1; let y = k                        | 6  | 6  | 6
        if x = 2 { let a = 7 } let y = a                           | 0  | 7  | 0
        if x < 2 { let y = 1 } else if x < 3 { let y = 2 }         | 1  | 2  | 10
        for i from 1 to x { let y = y + i; let i = 99 }            | 11 | 13 | 16
        for x from 1 to 3 { let y = y + x } let y = y + x          | 17 | 18 | 19
            for i from 2 to 1 { let y = 0 }                            | 10 | 10 | 10
        let y = cube(x + rand() * 2) # a remark                    | 8  | 27 | 64
        radians let y = round(cos(x * pi))                         | -1 | 1  | -1
        let y = mod(-x, 3) + hypot(3, 4) + smoothstep(1, 3, x)     | 7  | 6.5 | 6
        """)
    void statementsRunForEachElement(String text, double first, double second, double third) {
        assertThat(ys(text)).containsExactly(first, second, third);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        y = 2               | 0  | write let y
        if x { let y = 1    | 16 | Expected "}", but the script ends
        let y = z           | 8  | The names here are k, x, y
        if x { let pi = 3 } | 11 | pi already has a value
            store a = 1         | 6  | no geometry here
        for i from 1 too 3  | 13 | Expected "to"
        """)
    void anErrorSaysWhatAndWhere(String text, int offset, String words) {
        FormulaException error = catchThrowableOfType(FormulaException.class, () -> ys(text));
        assertThat(error).hasMessageContaining(words);
        assertThat(error.offset()).isEqualTo(offset);
    }

    @Test
    void aScriptOfAMegabyteIsRefused() {
        assertThatThrownBy(() -> ys("let y = x\n".repeat(100_000))).hasMessageContaining("limit");
        assertThatThrownBy(() -> ys("if x {" + "let y = x\n".repeat(100_000) + "}"))
                .hasMessageContaining("limit");
    }

    @Test
    void aChainGivesWhatItsScriptsGiveInTurn() {
        double[][] columns = {{1, 2, 3}, {10, 10, 10}};
        new ScriptChain(List.of(
                        new ScriptChain.Link(
                                LANGUAGE.script("let a = 2; let x = x * a; let k = k + 1; let y = y + x * k"),
                                List.of(4.0)),
                        new ScriptChain.Link(
                                LANGUAGE.script("if x > 1 { let a = 3 } let y = y + a + x * k"), List.of(100.0))))
                .run(columns, 0, 3, (element, site) -> 0);
        assertThat(columns).isEqualTo(new double[][] {{1, 2, 3}, {120, 233, 343}});
    }
}
