package frond.lsystem.word;

import static java.util.Objects.requireNonNull;

import frond.api.formula.Formula;
import frond.api.value.Dice;
import frond.lsystem.grammar.Alphabet;
import frond.lsystem.grammar.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the rule that applies to a module, and the values of its variables. It serves one thread. */
final class RuleBook {
    private final Rule[][] byPredecessor;
    private final int[] arities;
    private final double[] weights;
    /** The values that the last rule to be chosen was matched with. */
    final double[] variables;

    RuleBook(List<Rule> rules, Alphabet alphabet) {
        Map<Integer, List<Rule>> grouped =
                rules.stream().collect(Collectors.groupingBy(rule -> (int) rule.predecessor()));
        byPredecessor = IntStream.range(0, alphabet.size())
                .mapToObj(code -> grouped.getOrDefault(code, List.of()).toArray(Rule[]::new))
                .toArray(Rule[][]::new);
        arities = alphabet.arities();
        weights = new double[rules.size()];
        variables = new double[rules.stream().mapToInt(Rule::variables).max().orElse(0)];
    }

    boolean rewrites(char code) {
        return byPredecessor[code].length > 0;
    }

    /** The first rule for a module, if it has any. */
    Optional<Rule> first(int code) {
        return Arrays.stream(byPredecessor[code]).findFirst();
    }

    /**
     * The first rule that matches or, if that has a weight, one drawn from all the weighted rules that match.
     *
     * @param place of the module's first parameter
     * @param contexts needed only if some rule has a context
     */
    @Nullable
    Rule choose(char code, double[] parameters, int place, int module, @Nullable Contexts contexts, Dice dice) {
        Rule[] rules = byPredecessor[code];
        for (int index = 0; index < rules.length; index++) {
            if (matches(rules[index], parameters, place, module, contexts, dice)) {
                return rules[index].weight() == null
                        ? rules[index]
                        : draw(rules, index, parameters, place, module, contexts, dice);
            }
        }
        return null;
    }

    private @Nullable Rule draw(
            Rule[] rules,
            int first,
            double[] parameters,
            int place,
            int module,
            @Nullable Contexts contexts,
            Dice dice) {
        double total = 0;
        for (int index = first; index < rules.length; index++) {
            Formula weight = rules[index].weight();
            boolean takesPart = weight != null
                    && (index == first || matches(rules[index], parameters, place, module, contexts, dice));
            weights[index] = takesPart ? requireNonNull(weight).evaluate(variables, dice) : 0;
            if (!(weights[index] >= 0 && Double.isFinite(weights[index]))) {
                throw rules[index]
                        .source()
                        .error("A weight must be 0 or more, but this one is " + weights[index] + ".");
            }
            total += weights[index];
        }
        double drawn = total * dice.nextDouble();
        for (int index = first; index < rules.length; index++) {
            drawn -= weights[index];
            if (drawn < 0) {
                bind(rules[index], parameters, place, module, contexts);
                return rules[index];
            }
        }
        return null;
    }

    private boolean matches(
            Rule rule, double[] parameters, int place, int module, @Nullable Contexts contexts, Dice dice) {
        Formula condition = rule.condition();
        return bind(rule, parameters, place, module, contexts)
                && (condition == null || condition.evaluate(variables, dice) != 0);
    }

    private boolean bind(Rule rule, double[] parameters, int place, int module, @Nullable Contexts contexts) {
        if (rule.hasContext()) {
            return requireNonNull(contexts).bind(rule, module, variables);
        }
        for (int index = 0; index < arities[rule.predecessor()]; index++) {
            variables[index] = parameters[place + index];
        }
        return true;
    }
}
