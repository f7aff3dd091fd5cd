package frond.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttractorTest {
    private static PointStream stream(String script, Vec3 start) {
        return new Attractor(Map.of("a", 1.4), script, start, 0.01, new Seed(1)).evaluate(new PlainContext());
    }

    /** Hénon's attractor spans about -1.28 to 1.27 in x, and 0.3 times that in y. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "let x' = 1 - a * x^2 + y; let y' = 0.3 * x",
                "let dx = 1 - a * x^2 + y; let y = 0.3 * x; let x = dx"
            })
    void aMapIsTypedWithPrimesOrInOrder(String script) {
        Bounds bounds = stream(script, Vec3.ZERO).bounds();

        assertThat(bounds.min().minus(new Vec3(-1.284, -0.385, 0)).length()).isLessThan(0.02);
        assertThat(bounds.max().minus(new Vec3(1.273, 0.382, 0)).length()).isLessThan(0.02);
    }

    /** The mean of z on Lorenz's attractor is about 23.55. */
    @Test
    void ratesAreIntegratedAndABatchIsTheSameInAnyOrder() {
        PointStream lorenz =
                stream("let dx = 10 * (y - x); let dy = x * (28 - z) - y; let dz = x * y - 8 / 3 * z", Vec3.ONE);
        PointStream.Sampler sampler = lorenz.sampler(PointStream.View.everything(Vec3.ZERO));
        PointStream.Batch batch = new PointStream.Batch();
        double sum = 0;
        for (int index = 0; index < 40; index++) {
            sampler.fill(index, batch);
            sum += IntStream.range(0, PointStream.Batch.SIZE)
                    .mapToDouble(batch::z)
                    .average()
                    .orElseThrow();
        }
        double last = batch.x(7);
        lorenz.sampler(PointStream.View.everything(Vec3.ZERO)).fill(39, batch);

        assertThat(sum / 40).isCloseTo(23.55, within(0.2));
        assertThat(batch.x(7)).isEqualTo(last);
    }

    @ParameterizedTest
    @CsvSource({
        "let x = 2 * x + 1, The orbit escapes",
        "let x = sqrt(x - 5), The orbit escapes",
        "let color = 1, never moves"
    })
    void anOrbitWithoutAFigureSaysWhy(String script, String message) {
        assertThatThrownBy(() -> stream(script, Vec3.ZERO)).hasMessageContaining(message);
    }
}
