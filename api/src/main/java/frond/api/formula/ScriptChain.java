package frond.api.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Several scripts over the same columns, with the result of running one after another. They are compiled into as few loops as
 * possible, so that they share what they compute alike. Their values are arguments, and chains that differ only in those share a class.
 */
public final class ScriptChain {
    /** The JVM stops inlining functions into a loop that has many more terms than this. */
    private static final int MOST_TERMS = 500;

    /** A script from {@link Script.Builder#script}, with one number for each of its builder's values. */
    public record Link(Script script, List<Double> values) {}

    private final Kernel[] kernels;
    private final double[] constants;
    private final double[] values;

    /** The scripts must count their columns alike, though one may know fewer. All or none must be {@link Script.Builder#fast fast}. */
    public ScriptChain(List<Link> links) {
        List<Term> loops = new ArrayList<>();
        Numbering numbering = new Numbering();
        for (Link link : links) {
            Term tree = numbering.next(link);
            int last = loops.size() - 1;
            if (last >= 0 && canJoin(loops.get(last), tree)) {
                loops.set(
                        last,
                        new Term.Block(Stream.of(loops.get(last), tree)
                                .flatMap(block -> block.children().stream())
                                .toList()));
            } else {
                loops.add(tree);
            }
        }
        boolean fast = links.stream().allMatch(link -> link.script().fast);
        kernels = loops.stream()
                .map(tree -> Kernel.of(new Kernel.Shape(tree, fast)))
                .toArray(Kernel[]::new);
        constants = links.stream()
                .flatMapToDouble(link -> DoubleStream.of(link.script().constants))
                .toArray();
        values = links.stream()
                .flatMap(link -> link.values().stream())
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    /** In one loop, two scripts would draw their random numbers in another order. */
    private static boolean canJoin(Term first, Term second) {
        return first.all().size() + second.all().size() <= MOST_TERMS && !(first.usesChance() && second.usesChance());
    }

    /** Runs the scripts for each element from {@code from} up to {@code to}. */
    public void run(double[][] columns, int from, int to, Script.Host host) {
        for (Kernel kernel : kernels) {
            kernel.run(constants, values, columns, from, to, host);
        }
    }

    /** Numbers each script's constants, values and local variables after those of the earlier scripts. */
    private static final class Numbering {
        private int constants;
        private int values;
        private int locals;

        Term next(Link link) {
            // What a script assigns to an input is its own, and the next script must not see it.
            List<Term> changed = link.script().tree.all().stream()
                    .flatMap(term ->
                            term instanceof Term.Let let && let.variable().storage() == Term.Storage.INPUT
                                    ? Stream.<Term>of(let.variable())
                                    : Stream.empty())
                    .distinct()
                    .toList();
            int firstCopy = locals + link.script().locals;
            Function<Term, Term.Variable> copy =
                    input -> new Term.Variable(Term.Storage.LOCAL, firstCopy + changed.indexOf(input));
            List<Term> statements = new ArrayList<>();
            changed.forEach(input -> statements.add(new Term.Let(copy.apply(input), moved(input))));
            statements.addAll(link.script()
                    .tree
                    .withLeaves(leaf -> changed.contains(leaf) ? copy.apply(leaf) : moved(leaf))
                    .children());
            constants += link.script().constants.length;
            values += link.values().size();
            locals = firstCopy + changed.size();
            return new Term.Block(statements);
        }

        /** A column that one script reads, another may write. */
        private Term moved(Term leaf) {
            if (!(leaf instanceof Term.Variable variable)) {
                return leaf instanceof Term.Constant constant ? new Term.Constant(constants + constant.index()) : leaf;
            }
            return switch (variable.storage()) {
                case VALUE -> new Term.Variable(Term.Storage.VALUE, values + variable.index());
                case LOCAL -> new Term.Variable(Term.Storage.LOCAL, locals + variable.index());
                case INPUT, OUTPUT -> new Term.Variable(Term.Storage.OUTPUT, variable.index());
            };
        }
    }
}
