package frond.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Points;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.engine.run.Evaluator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ScriptsTest {
    private static final Context CONTEXT = new PlainContext();

    private static Draw.Result draw(String script) {
        return new Draw(Map.of("n", 3.0), script, 0.01, Color.BLACK, new Seed(1)).evaluate(CONTEXT);
    }

    private static <T extends EditableGeometry> T run(T geometry, String script) {
        return new ScriptNode<>(geometry, Map.of("lift", new NumberField.Constant(2)), script, new Seed(1))
                .evaluate(CONTEXT);
    }

    private static List<Vec3> positions(ElementSet set) {
        return IntStream.range(0, set.attributes().count())
                .mapToObj(set.positions()::at)
                .toList();
    }

    @Test
    void eachMoveStartsALineAndThePenSetsWhatComesNext() {
        Draw.Result drawn = draw(
                "line(3, 4); move(9, 9); move(0, 0, 1); let radius = 0.5; for i from 1 to n { store mark = 10 * i; line(i, 0, 1); point(0, i) }");

        assertThat(List.of(drawn.skeleton().length(0), drawn.skeleton().length(1)))
                .containsExactly(5.0, 3.0);
        assertThat(drawn.skeleton().radius(5)).isEqualTo(0.5);
        assertThat(drawn.points().position(2)).isEqualTo(new Vec3(0, 3, 0));
        assertThat(Elements.of(drawn.points()).number("mark").at(1)).isEqualTo(20);
    }

    @Test
    void aScriptMovesColoursAndMarksEachElement() {
        Points points = run(
                draw("for i from 1 to n { store mark = i; point(i, 0) }").points(),
                "let y = lift * x; let color_g = 1; if index > 0 { store mark = mark + y }");

        assertThat(positions(points)).containsExactly(new Vec3(1, 2, 0), new Vec3(2, 4, 0), new Vec3(3, 6, 0));
        assertThat(points.color(0)).isEqualTo(new Color(0x00ff00));
        assertThat(IntStream.range(0, 3).mapToObj(Elements.of(points).number("mark")::at))
                .containsExactly(1.0, 6.0, 9.0);
        assertThat(run(draw("line(0, 1)").skeleton(), "let radius = 1 + y").radius(1))
                .isEqualTo(2);
    }

    @Test
    void randDiffersInEachRoundAndForEachElement() {
        Points points = run(
                draw("for i from 1 to n { point(0, 0) }").points(), "for i from 1 to 2 { let y = x; let x = rand() }");

        assertThat(positions(points).stream().flatMap(place -> Stream.of(place.x(), place.y())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for i from 1 to 1 / 0 { } | a billion rounds",
                "for i from 1 to 1e7 { for j from 1 to 1e7 { } } | a billion rounds",
                "line(1 / 0, 0) | a coordinate of line infinite",
                "line(q, 0) | Unknown name \"q\"",
                "store height = 1 | is taken",
                "x = 1 | write let x"
            })
    void aBadScriptGetsAPlainMessage(String script, String message) {
        assertThatThrownBy(() -> draw(script)).isInstanceOf(NodeException.class).hasMessageContaining(message);
    }

    @Test
    void aLongLoopCanBeCancelled() {
        try (Evaluator evaluator = new Evaluator(1)) {
            AtomicInteger asked = new AtomicInteger();
            Draw endless = new Draw(Map.of(), "for i from 1 to 9e8 { let a = sin(i) }", 0, Color.BLACK, new Seed(1));

            assertThatThrownBy(() -> endless.evaluate(evaluator.task(() -> asked.incrementAndGet() > 20)))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "for i from 1 to 3 { store a = a + 1 }; let y = a | 8",
                "let b = 4; if x > 9 { store b = 7 }; let y = b | 4",
                "if x > 9 { let a = 9 }; let y = a | 5",
                "if x > 9 { let c = 9 }; let y = c + 1 | 1"
            })
    void aNameIsOneVariableWhereverItIsSet(String script, double y) {
        assertThat(run(draw("store a = 5; point(1, 0)").points(), script)
                        .position(0)
                        .y())
                .isEqualTo(y);
    }
}
