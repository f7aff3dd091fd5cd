package frond.api.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** The variables, numbers and calls of {@code rand} that the parser has met in one text. */
final class Symbols {
    final Script.Builder language;
    final List<String> columns;
    final List<String> stored = new ArrayList<>();
    final Set<String> optional = new HashSet<>();
    final List<Double> constants = new ArrayList<>();

    /** The statements that hold the first parts of a long formula. */
    final List<Term> parts = new ArrayList<>();

    boolean radians;
    int randomSites;

    private final Map<String, Term.Variable> given = new HashMap<>();
    int locals;

    Symbols(Script.Builder language) {
        this.language = language;
        radians = language.radians;
        columns = new ArrayList<>(language.columns);
        // Of several with one name, the first counts, and a column hides a value.
        for (int index = 0; index < columns.size(); index++) {
            String name = columns.get(index);
            given.putIfAbsent(
                    name,
                    new Term.Variable(
                            language.outputs.contains(name) ? Term.Storage.OUTPUT : Term.Storage.INPUT, index));
        }
        for (int index = 0; index < language.values.size(); index++) {
            given.putIfAbsent(language.values.get(index), new Term.Variable(Term.Storage.VALUE, index));
        }
    }

    Optional<Term.Variable> given(String name) {
        return Optional.ofNullable(given.get(name));
    }

    Term constant(double value) {
        constants.add(value);
        return new Term.Constant(constants.size() - 1);
    }

    Term.Variable local() {
        return new Term.Variable(Term.Storage.LOCAL, locals++);
    }

    Term.Variable column(String name, Term.Storage storage) {
        columns.add(name);
        Term.Variable column = new Term.Variable(storage, columns.size() - 1);
        given.put(name, column);
        return column;
    }

    Term.Variable optional(String name) {
        optional.add(name);
        return column(name, Term.Storage.INPUT);
    }

    /** The column that {@code store} writes to. The text never reads it: the name stays the variable that it was. */
    Term.Variable stored(String name) {
        if (!stored.contains(name)) {
            stored.add(name);
            columns.add(name);
        }
        return new Term.Variable(Term.Storage.OUTPUT, columns.lastIndexOf(name));
    }

    /** Moves a term that has grown too long for one method into a part of its own, and gives the variable that holds its value. */
    Term setAside(Term term) {
        Term.Variable result = column("", Term.Storage.OUTPUT);
        parts.add(new Term.Let(result, term));
        return result;
    }

    /** The names that a text can use, for a message. */
    SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(given.keySet());
        names.addAll(language.constants.keySet());
        names.removeIf(name -> !Tokens.NAME.matcher(name).matches());
        return names;
    }
}
