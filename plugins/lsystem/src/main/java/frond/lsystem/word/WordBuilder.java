package frond.lsystem.word;

import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.formula.Formula;
import frond.api.value.Dice;
import frond.lsystem.grammar.Grammar;
import frond.lsystem.grammar.Successor;
import java.util.Arrays;

/** A word that is being written. It can be used again, so that a derivation needs just two of them. */
final class WordBuilder {
    private static final int MOST_PARAMETERS = 1 << 30;

    private final Grammar grammar;
    private final Context context;
    private char[] codes = new char[0];
    private double[] parameters = new double[0];
    private int length;
    private int parameterCount;

    WordBuilder(Grammar grammar, Context context) {
        this.grammar = grammar;
        this.context = context;
    }

    static TooLargeException tooLong() {
        return new TooLargeException("The word would pass the limit of 200 million modules.");
    }

    /** Starts again, with room for this much: a word that fills it exactly is never copied. */
    void clear(long modules, long values) {
        length = 0;
        parameterCount = 0;
        if (modules > codes.length && modules <= Word.MOST_MODULES) {
            context.reserve(Character.BYTES * (modules - codes.length));
            codes = new char[(int) modules];
        }
        if (values > parameters.length && values <= MOST_PARAMETERS) {
            context.reserve(Double.BYTES * (values - parameters.length));
            parameters = new double[(int) values];
        }
    }

    /** Adds one module, with {@code arity} parameters from {@code from} in {@code source}. */
    void add(char code, double[] source, int from, int arity) {
        makeRoom(1, arity);
        codes[length++] = code;
        for (int index = 0; index < arity; index++) {
            parameters[parameterCount++] = source[from + index];
        }
    }

    void add(Successor successor, double[] variables, Dice dice) {
        char[] more = successor.codes();
        makeRoom(more.length, successor.parameters().length);
        System.arraycopy(more, 0, codes, length, more.length);
        length += more.length;
        evaluate(successor, variables, dice, parameters, parameterCount);
        parameterCount += successor.parameters().length;
    }

    /** Works out a successor's parameters into {@code target}. */
    static void evaluate(Successor successor, double[] variables, Dice dice, double[] target, int from) {
        Formula[] formulas = successor.parameters();
        for (int index = 0; index < formulas.length; index++) {
            double value = formulas[index].evaluate(variables, dice);
            if (!Double.isFinite(value)) {
                throw successor.source().error("A parameter came out as " + value + ", which is not a finite number.");
            }
            target[from + index] = value;
        }
    }

    /** The word so far, valid until this builder is written to again. */
    Word view() {
        return new Word(grammar, codes, length, parameters);
    }

    /** The word so far, in arrays of its own that have no spare room. */
    Word build() {
        if (length == codes.length && parameterCount == parameters.length) {
            return view();
        }
        context.reserve((long) Character.BYTES * length + (long) Double.BYTES * parameterCount);
        return new Word(grammar, Arrays.copyOf(codes, length), length, Arrays.copyOf(parameters, parameterCount));
    }

    private void makeRoom(int modules, int values) {
        if (modules > codes.length - length) {
            codes = Arrays.copyOf(
                    codes, grown(codes.length, (long) length + modules, Word.MOST_MODULES, Character.BYTES));
        }
        if (values > parameters.length - parameterCount) {
            parameters = Arrays.copyOf(
                    parameters,
                    grown(parameters.length, (long) parameterCount + values, MOST_PARAMETERS, Double.BYTES));
        }
    }

    private int grown(int capacity, long needed, int most, int bytesEach) {
        if (needed > most) {
            throw tooLong();
        }
        int grown = (int) Math.min(most, needed + needed / 2 + 64);
        context.reserve((long) bytesEach * (grown - capacity));
        return grown;
    }
}
