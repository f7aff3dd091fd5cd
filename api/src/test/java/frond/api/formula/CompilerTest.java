package frond.api.formula;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Seed;
import java.lang.management.ClassLoadingMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the compiler to a plain evaluator: each random script is made together with a function that does the same. */
class CompilerTest {
    private static final List<String> NAMES = List.of("x", "y", "k", "a", "b");

    private record Expression(String text, ToDoubleFunction<double[]> value) {}

    private record Statement(String text, Consumer<double[]> effect) {}

    private static final Map<String, DoubleBinaryOperator> BINARY = new TreeMap<>(Map.of(
            "(%s + %s)", (a, b) -> a + b,
            "(%s - %s)", (a, b) -> a - b,
            "(%s * %s)", (a, b) -> a * b,
            "(%s / %s)", (a, b) -> a / b,
            "(%s < %s)", (a, b) -> a < b ? 1 : 0,
            "(%s = %s)", (a, b) -> a == b ? 1 : 0,
            "(%s && !%s)", (a, b) -> a != 0 && b == 0 ? 1 : 0,
            "hypot(%s, -%s)", StrictMath::hypot,
            "mod(%s, %s)", (a, b) -> a - b * Math.floor(a / b),
            "min(sin(%s), %s)", (a, b) -> Math.min(StrictMath.sin(Math.toRadians(a)), b)));

    private static Expression expression(Random random, int depth) {
        if (depth == 0 || random.nextInt(4) == 0) {
            int name = random.nextInt(NAMES.size() + 2);
            double number = random.nextInt(9) / 2.0;
            return name < NAMES.size()
                    ? new Expression(NAMES.get(name), state -> state[name])
                    : new Expression(String.valueOf(number), state -> number);
        }
        String form = List.copyOf(BINARY.keySet()).get(random.nextInt(BINARY.size()));
        Expression left = expression(random, depth - 1);
        Expression right = expression(random, depth - 1);
        return new Expression(
                form.replaceFirst("%s", left.text()).replaceFirst("%s", right.text()),
                state -> BINARY.get(form)
                        .applyAsDouble(
                                left.value().applyAsDouble(state), right.value().applyAsDouble(state)));
    }

    private static Statement block(Random random, int depth) {
        List<Statement> all = Stream.generate(() -> statement(random, depth))
                .limit(1 + random.nextInt(3))
                .toList();
        return new Statement(
                all.stream().map(Statement::text).collect(Collectors.joining("\n")),
                state -> all.forEach(each -> each.effect().accept(state)));
    }

    private static Statement statement(Random random, int depth) {
        Expression value = expression(random, 3);
        int kind = depth == 0 ? 0 : random.nextInt(4);
        if (kind < 2) {
            int name = random.nextInt(NAMES.size());
            return new Statement(
                    "let " + NAMES.get(name) + " = " + value.text(),
                    state -> state[name] = value.value().applyAsDouble(state));
        }
        Statement first = block(random, depth - 1);
        Statement second = block(random, depth - 1);
        int last = random.nextInt(4);
        return kind == 2
                ? new Statement(
                        "if " + value.text() + " { " + first.text() + " } else { " + second.text() + " }",
                        state -> (value.value().applyAsDouble(state) != 0 ? first : second)
                                .effect()
                                .accept(state))
                : new Statement("for b from 1 to " + last + " { " + first.text() + " }", state -> {
                    double hidden = state[4];
                    IntStream.rangeClosed(1, last).forEach(round -> {
                        state[4] = round;
                        first.effect().accept(state);
                    });
                    state[4] = hidden;
                });
    }

    private static Script.Builder language() {
        return Script.builder().inputs(List.of("x")).outputs(List.of("y")).values(List.of("k"));
    }

    @Test
    void aRandomScriptDoesWhatAPlainEvaluatorDoes() {
        Random random = new Random(30);
        for (int round = 0; round < 400; round++) {
            Statement body = block(random, 2);
            String text = "let a = k * 2; let b = 0\n" + body.text() + "\nlet y = y + a - b";
            double[][] columns = {{-1, 0, 2.5}, {1, 2, 3}};
            language().script(text).run(new double[] {1.5}, columns, 0, 3, (element, site) -> 0);

            for (int element = 0; element < 3; element++) {
                double[] state = {columns[0][element], element + 1, 1.5, 3, 0};
                body.effect().accept(state);
                assertThat(Double.valueOf(columns[1][element]))
                        .as(text)
                        .isEqualTo(Double.valueOf(state[1] + state[3] - state[4]));
            }
        }
    }

    @Test
    void aScriptWithSlipsCompilesOrGetsALocatedError() {
        Random random = new Random(31);
        List<String> slips = List.of(
                "", "{", "}", "(", ")", "let ", " for ", "'", "=", "#", "\n", "else", "store ", "1e999", ",", "line(");
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            StringBuilder text = new StringBuilder(
                    "let a = 1; let b = 2\n" + block(random, 1).text());
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), slips.get(random.nextInt(slips.size())));
            try {
                language().actions(List.of("line")).script(text.toString());
            } catch (FormulaException e) {
                assertThat(e.in("script", text.toString()).line()).isPositive();
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 1450);
    }

    @Test
    void tenThousandEditsLeaveNoClassesBehind() {
        ClassLoadingMXBean classes = ManagementFactory.getClassLoadingMXBean();
        language().script("let y = x");
        int before = classes.getLoadedClassCount();
        for (int edit = 0; edit < 10_000; edit++) {
            language()
                    .script("let y = x"
                            + Integer.toBinaryString(edit).replace("0", "+x").replace("1", "*k"));
        }
        System.gc();

        assertThat(classes.getLoadedClassCount() - before).isLessThan(500);
    }

    @Test
    void noiseIsSmoothAndSpansBothSigns() {
        Formula noise = Formula.compile("noise(x, 0.3)", List.of("x"), Map.of());
        double[] values = IntStream.range(0, 4000)
                .mapToDouble(step -> noise.evaluate(new double[] {step / 100.0}, new Seed(0).dice()))
                .toArray();

        assertThat(DoubleStream.of(values).min().orElseThrow()).isBetween(-1.0, -0.4);
        assertThat(DoubleStream.of(values).max().orElseThrow()).isBetween(0.4, 1.0);
        assertThat(IntStream.range(1, values.length))
                .allMatch(step -> Math.abs(values[step] - values[step - 1]) < 0.06);
    }
}
