package frond.api.formula;

import frond.api.value.Dice;
import org.jspecify.annotations.Nullable;

/** A script that is run once for each call. An L-system calls it for every parameter of every module, so the common cases allocate nothing. */
final class CompiledFormula implements Formula {
    private static final double[][] NO_COLUMNS = {};
    private static final Script.Host NO_CHANCE = (element, site) -> 0;

    private final Script script;

    /** The only kernel, unless the formula is split into several or draws random numbers. */
    private final @Nullable Kernel plain;

    CompiledFormula(Script script) {
        this.script = script;
        plain = script.kernels.size() == 1 && !script.tree.usesChance() ? script.kernels.get(0) : null;
    }

    @Override
    public double evaluate(double[] variables, Dice dice) {
        if (script.tree instanceof Term.Constant constant) {
            return script.constants[constant.index()];
        }
        if (script.tree instanceof Term.Variable variable && variable.storage() == Term.Storage.VALUE) {
            return variables[variable.index()];
        }
        return plain != null
                ? plain.run(script.constants, variables, NO_COLUMNS, 0, 1, NO_CHANCE)
                : script.run(
                        variables, new double[script.columns().size()][1], 0, 1, (element, site) -> dice.nextDouble());
    }
}
