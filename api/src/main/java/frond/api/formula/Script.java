package frond.api.formula;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A text that a user typed, compiled to one JVM loop over columns of numbers. Any thread may run it. It can reach no file, class or
 * network: only its columns, its values and its {@link Host}.
 *
 * <p>A script is a list of statements over the expressions of a {@link Formula}:
 *
 * <pre>
 * radians                  # optional first line; otherwise angles are in degrees
 * let r = hypot(x, y)      # declares or assigns
 * if r &gt; 1 { let y = y / r } else { store inner = 1 }
 * for i from 1 to 10 { let z = z + sin(x * i) / i }
 * </pre>
 */
public final class Script {
    /** What a running script calls. */
    @FunctionalInterface
    public interface Host {
        /** A random number from 0 up to 1. {@code site} says which call of {@code rand} in the text asks for it. */
        double random(int element, int site);

        /** Called before each round of a {@code for} loop, which has {@code left} more. Throw here to end a loop that is cancelled or too long. */
        default void iterate(int element, double left) {}

        /** Called for one of the builder's {@link Builder#actions actions}, by its place among those. The output columns are up to date. */
        default void act(int action, double x, double y, double z) {}
    }

    /** A function or a procedure that is written in the language itself. */
    record Definition(List<String> parameters, String text, boolean isProcedure) {}

    final Term tree;
    final boolean fast;
    final double[] constants;
    final int locals;
    final List<Kernel> kernels;
    private final List<String> columns;
    private final List<String> stored;
    private final Set<String> optional;
    private final Set<String> used = new HashSet<>();
    private final Set<String> written = new HashSet<>();

    private Script(Term tree, Symbols symbols) {
        this.tree = tree;
        fast = symbols.language.fast;
        locals = symbols.locals;
        kernels = Stream.concat(symbols.parts.stream(), Stream.of(tree))
                .map(part -> Kernel.of(new Kernel.Shape(part, fast)))
                .toList();
        constants = symbols.constants.stream().mapToDouble(Double::doubleValue).toArray();
        columns = List.copyOf(symbols.columns);
        stored = List.copyOf(symbols.stored);
        optional = Set.copyOf(symbols.optional);
        for (Term term : tree.all()) {
            column(term).ifPresent(used::add);
            if (term instanceof Term.Let let) {
                column(let.variable()).ifPresent(written::add);
            }
        }
    }

    private Optional<String> column(Term term) {
        return term instanceof Term.Variable variable
                        && (variable.storage() == Term.Storage.INPUT || variable.storage() == Term.Storage.OUTPUT)
                ? Optional.of(columns.get(variable.index()))
                : Optional.empty();
    }

    /** The names of the functions that every text can call. */
    public static SortedSet<String> functions() {
        SortedSet<String> names = new TreeSet<>(Functions.ARITIES.keySet());
        names.remove("fastAtan2");
        names.add("rand");
        return names;
    }

    /** Whether a script reads or writes a column. */
    public boolean uses(String column) {
        return used.contains(column);
    }

    /** Whether the text sets this column before it first reads it. Such a column may start as 0 if the geometry lacks it. */
    public boolean isOptional(String column) {
        return optional.contains(column);
    }

    /** Whether a script assigns to a column. */
    public boolean writes(String column) {
        return written.contains(column);
    }

    /** Starts to say which names a text may use. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * The names of the columns that {@link #run} takes: first the builder's, and then those that the text has added by reading an unknown
     * name or by {@code store}. A column with an empty name is scratch space.
     */
    public List<String> columns() {
        return columns;
    }

    /** The names that the text stores. Each is the last of the {@link #columns} of that name. */
    public List<String> stored() {
        return stored;
    }

    /**
     * Runs it for each element from {@code from} up to {@code to}.
     *
     * @param values one for each of the builder's {@link Builder#values values}
     * @return for a formula, its value at the last element
     */
    public double run(double[] values, double[][] columns, int from, int to, Host host) {
        double result = 0;
        for (int part = 0; part < kernels.size(); part++) {
            result = kernels.get(part).run(constants, values, columns, from, to, host);
        }
        return result;
    }

    /** The names and the settings with which texts are compiled. */
    public static final class Builder {
        private static final Pattern DEFINITION = Pattern.compile("(?m)^(\\w+)(?:\\((.*?)\\))?:(.*)$");

        final List<String> values = new ArrayList<>();
        final List<String> columns = new ArrayList<>();
        final Set<String> outputs = new HashSet<>();
        final Map<String, Double> constants = new HashMap<>();
        final List<String> actions = new ArrayList<>();
        boolean open;
        boolean radians;
        boolean fast;

        private final Map<String, Map<Integer, Definition>> definitions = new HashMap<>();

        private Builder() {}

        /** Adds names whose numbers are the same for all elements, and are given to each run. */
        public Builder values(Collection<String> names) {
            values.addAll(names);
            return this;
        }

        /** Adds names whose numbers are known now. Any other name of the builder hides a constant. */
        public Builder constants(Map<String, Double> numbers) {
            constants.putAll(numbers);
            return this;
        }

        /** Adds columns that are only read. */
        public Builder inputs(Collection<String> names) {
            columns.addAll(names);
            return this;
        }

        /** Adds columns to which {@code let} writes. */
        public Builder outputs(Collection<String> names) {
            outputs.addAll(names);
            return inputs(names);
        }

        /** Adds statements that take a place, as in {@code line(x, y, z)}, and that call {@link Host#act}. It also allows {@code store}. */
        public Builder actions(Collection<String> names) {
            actions.addAll(names);
            return this;
        }

        /** Makes each unknown name a further input column, and allows {@code store}. */
        public Builder open() {
            open = true;
            return this;
        }

        /**
         * Adds functions and procedures that are written in the language, one a line, as in {@code cube(a): a * a * a}. One without
         * brackets is used as a name. A procedure starts with {@code let} or with a call of an earlier procedure.
         */
        public Builder define(String lines) {
            DEFINITION.matcher(lines).results().forEach(line -> {
                List<String> parameters = line.group(2) == null
                        ? List.of()
                        : List.of(line.group(2).split("\\s*,\\s*", -1));
                String first = line.group(3).strip().split("\\W", 2)[0];
                boolean isProcedure = first.equals("let")
                        || definitions.getOrDefault(first, Map.of()).values().stream()
                                .anyMatch(Definition::isProcedure);
                definitions
                        .computeIfAbsent(line.group(1), absent -> new HashMap<>())
                        .put(parameters.size(), new Definition(parameters, line.group(3), isProcedure));
            });
            return this;
        }

        /** Takes all angles in radians, whatever the text says. */
        public Builder radians() {
            radians = true;
            return this;
        }

        /** Uses trigonometric and exponential functions that are several times faster and good to about 11 digits. */
        public Builder fast() {
            fast = true;
            return this;
        }

        /**
         * Compiles statements.
         *
         * @throws FormulaException if the text is not a script
         */
        public Script script(String text) {
            Symbols symbols = new Symbols(this);
            return new Script(new Parser(text, symbols, true).script(), symbols);
        }

        /**
         * Compiles one expression. If the builder has outputs, the first gets its value for each element.
         *
         * @throws FormulaException if the text is not a formula
         */
        public Script formula(String text) {
            Symbols symbols = new Symbols(this);
            Term value = new Parser(text, symbols, false).formula();
            Optional<Term.Variable> result =
                    columns.stream().filter(outputs::contains).findFirst().flatMap(symbols::given);
            return new Script(
                    result.<Term>map(column -> new Term.Let(column, value)).orElse(value), symbols);
        }

        Optional<Definition> definition(String name, int arity) {
            return Optional.ofNullable(definitions.getOrDefault(name, Map.of()).get(arity));
        }

        boolean defines(String name) {
            return definitions.containsKey(name);
        }
    }
}
