package frond.app.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintSizeTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "A4 | 3508 | 2480",
                "a3 portrait | 3508 | 4961",
                "Letter | 3300 | 2550",
                "10x8in | 3000 | 2400",
                "25,4 × 12.7 cm | 3000 | 1500"
            })
    void aPrintHasItsKnownPixelsAt300Dpi(String typed, long width, long height) {
        PrintSize size = PrintSize.parse(typed);

        assertThat(List.of(Math.round(300 * size.width()), Math.round(300 * size.height())))
                .containsExactly(width, height);
    }

    @Test
    void numbersWithNoUnitAreRefused() {
        assertThatThrownBy(() -> PrintSize.parse("30 x 20")).hasMessageContaining("cm, mm or in");
    }
}
