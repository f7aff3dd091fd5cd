package frond.api.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A node of the syntax tree. Numbers are indices into an array, so texts that differ only in their numbers have equal trees. */
sealed interface Term {
    default List<Term> children() {
        return List.of();
    }

    /** This term and all terms below it. */
    default List<Term> all() {
        List<Term> all = new ArrayList<>(List.of(this));
        for (int next = 0; next < all.size(); next++) {
            all.addAll(all.get(next).children());
        }
        return all;
    }

    /** Whether it is an expression, and not a statement. */
    default boolean hasValue() {
        return this instanceof Constant || this instanceof Variable || this instanceof Call || this instanceof Random;
    }

    /** Whether it draws a random number anywhere. */
    default boolean usesChance() {
        return all().stream().anyMatch(Random.class::isInstance);
    }

    /** The same tree with each number and variable replaced. */
    default Term withLeaves(UnaryOperator<Term> change) {
        List<Term> below =
                children().stream().map(child -> child.withLeaves(change)).toList();
        if (this instanceof Call call) {
            return new Call(call.function(), below);
        }
        if (this instanceof Act act) {
            return new Act(act.action(), below);
        }
        if (this instanceof Let) {
            return new Let((Variable) below.get(0), below.get(1));
        }
        if (this instanceof If) {
            return new If(below.get(0), below.get(1), below.get(2));
        }
        if (this instanceof For) {
            return new For((Variable) below.get(0), below.get(1), below.get(2), below.get(3));
        }
        return this instanceof Block ? new Block(below) : change.apply(this);
    }

    /** Where a variable comes from. */
    enum Storage {
        /** It starts at 0 for each element. */
        LOCAL,
        /** It is the same for all elements. */
        VALUE,
        /** It is read from a column. */
        INPUT,
        /** It is read from a column, and written back. */
        OUTPUT
    }

    record Constant(int index) implements Term {}

    record Variable(Storage storage, int index) implements Term {}

    /** An operator or a function, by the name of its method in {@link Functions}. */
    record Call(String function, List<Term> children) implements Term {}

    /** A call of one of the host's actions, by its place among those. */
    record Act(int action, List<Term> children) implements Term {}

    /** Takes which call of {@code rand} in the text this is. */
    record Random(int site) implements Term {}

    record Let(Variable variable, Term value) implements Term {
        @Override
        public List<Term> children() {
            return List.of(variable, value);
        }
    }

    /** Statements in order. The last may be an expression, which is then its value. */
    record Block(List<Term> children) implements Term {
        @Override
        public boolean hasValue() {
            return !children.isEmpty() && children.get(children.size() - 1).hasValue();
        }
    }

    record If(Term condition, Term then, Term otherwise) implements Term {
        @Override
        public List<Term> children() {
            return List.of(condition, then, otherwise);
        }
    }

    record For(Variable counter, Term first, Term last, Term body) implements Term {
        @Override
        public List<Term> children() {
            return List.of(counter, first, last, body);
        }
    }
}
