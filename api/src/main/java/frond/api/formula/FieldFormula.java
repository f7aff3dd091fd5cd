package frond.api.formula;

import frond.api.Context;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Column;
import frond.api.value.Seed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A {@link Formula} over the attributes of elements, which is worked out a block of elements at a time. */
public final class FieldFormula implements NumberField {
    private final Script script;
    private final Map<String, NumberField> variables;
    private final Seed seed;

    /**
     * Compiles a formula. A name that is none of the variables is one of {@link Elements#named}.
     *
     * @param seed with an element's index, it decides what each {@code rand} gives
     * @throws FormulaException if the text is not a formula
     */
    public FieldFormula(String text, Map<String, NumberField> variables, Seed seed) {
        script = Script.builder()
                .outputs(List.of("="))
                .inputs(variables.keySet())
                .open()
                .formula(text);
        this.variables = variables;
        this.seed = seed;
    }

    @Override
    public Column.Numbers evaluate(Elements elements, Context context) {
        Map<Integer, Column.Numbers> inputs = new HashMap<>();
        for (int column = 1; column < script.columns().size(); column++) {
            String name = script.columns().get(column);
            if (!name.isEmpty()) {
                inputs.put(
                        column,
                        variables.containsKey(name)
                                ? elements.numbers(variables.get(name), context)
                                : elements.number(name));
            }
        }
        Column.Numbers indices = elements.number(Elements.INDEX);
        return new Column.Numbers() {
            /** Each thread keeps its spare arrays from one block to the next. */
            private final Map<Thread, double[][]> blocks = new ConcurrentHashMap<>();

            @Override
            public double at(int element) {
                double[] one = new double[1];
                read(element, 1, one);
                return one[0];
            }

            @Override
            public void read(int from, int count, double[] into) {
                double[][] block = blocks.compute(
                        Thread.currentThread(),
                        (thread, spare) -> spare != null && spare[spare.length - 1].length >= count
                                ? spare
                                : new double[script.columns().size() + 1][count]);
                block[0] = into;
                inputs.forEach((column, numbers) -> numbers.read(from, count, block[column]));
                script.run(
                        new double[0],
                        block,
                        0,
                        count,
                        (element, site) -> seed.child(site)
                                .child(Double.doubleToRawLongBits(indices.at(from + element)))
                                .dice()
                                .nextDouble());
            }
        };
    }
}
