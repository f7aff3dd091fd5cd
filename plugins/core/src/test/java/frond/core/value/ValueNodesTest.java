package frond.core.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.value.Seed;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValueNodesTest {
    private final Context context = new PlainContext();

    @Test
    void aRangeHasBothItsEnds() {
        assertThat(new Range(1, 2, 5).evaluate(context)).containsExactly(1.0, 1.25, 1.5, 1.75, 2.0);
        assertThat(new Range(1, 2, 1).evaluate(context)).containsExactly(1.0);
    }

    @Test
    void moreSeedsKeepTheFirstOnes() {
        assertThat(new Seeds(12, new Seed(1)).evaluate(context))
                .doesNotHaveDuplicates()
                .startsWith(new Seeds(3, new Seed(1)).evaluate(context).toArray(Seed[]::new));
    }

    @Test
    void aSwitchWrapsAround() {
        assertThat(IntStream.of(0, 2, 3, -1)
                        .mapToObj(index -> new Switch<>(List.of("a", "b", "c"), index).evaluate(context)))
                .containsExactly("a", "c", "a", "c");
    }

    @Test
    void aFormulaUsesItsVariablesAndLocatesItsError() {
        assertThat(new FormulaNode(Map.of("a", 30.0), "4 * sin(a)", new Seed(1)).evaluate(context))
                .isCloseTo(2, within(1e-12));
        NodeException error = catchThrowableOfType(
                NodeException.class, () -> new FormulaNode(Map.of(), "1 +\n  b", new Seed(1)).evaluate(context));
        assertThat(List.of(error.line(), error.column())).containsExactly(2, 3);
    }
}
