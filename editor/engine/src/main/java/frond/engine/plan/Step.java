package frond.engine.plan;

import frond.engine.catalog.NodeType;
import frond.engine.graph.NodePath;
import frond.engine.literal.Literals;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One piece of work whose result is cached. Steps compare by identity, since a chain of them may be very long. */
public abstract sealed class Step {
    /** With more than this many, looking at their values would cost more than it is likely to save. */
    private static final int MOST_CLOCKS = 64;

    private final NodePath path;
    private final List<Source.Output> needs;
    private final Digest digest;
    private final boolean timed;
    private final Optional<Set<Step>> clocks;
    private final boolean stepped;
    private final boolean drafted;
    private final Set<Integer> carriedIn;
    private final Set<Path> files;

    /**
     * Takes what this step does, the arguments that must be ready before it starts, and any other sources that
     * its result depends on.
     */
    private Step(
            NodePath path,
            List<?> recipe,
            List<Argument> arguments,
            List<Source> others,
            boolean stepped,
            boolean draftable) {
        this.path = path;
        List<Source> needed = arguments.stream().flatMap(Argument::sources).toList();
        List<Source> all = Stream.concat(needed.stream(), others.stream()).toList();
        needs = sources(needed);
        digest = Digest.of(Stream.concat(recipe.stream(), all.stream()).toList());
        List<Step> upstream = sources(all).stream().map(Source.Output::step).toList();
        timed = all.stream().anyMatch(Source.Clock.class::isInstance)
                || upstream.stream().anyMatch(Step::timed);
        clocks = !timed
                ? Optional.of(Set.of())
                : all.stream().anyMatch(Source.Clock.class::isInstance) ? Optional.empty() : clocksOf(upstream);
        this.stepped = stepped || upstream.stream().anyMatch(Step::stepped);
        drafted = stepped || draftable || upstream.stream().anyMatch(Step::drafted);
        // A Repeat's own carried values are known within it, so the Repeat itself does not depend on them.
        int depth = path.ids().size();
        carriedIn = this instanceof Carried
                ? Set.of(depth)
                : upstream.stream()
                        .flatMap(step -> step.carriedIn.stream())
                        .filter(other -> other < depth || !stepped)
                        .collect(Collectors.toUnmodifiableSet());
        Stream<Path> own = all.stream()
                .flatMap(source -> source instanceof Source.Constant constant && constant.value() instanceof Path file
                        ? Stream.of(file)
                        : Stream.empty());
        files = Stream.concat(own, upstream.stream().flatMap(step -> step.files.stream()))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Optional<Set<Step>> clocksOf(List<Step> upstream) {
        Set<Step> all = new LinkedHashSet<>();
        for (Step step : upstream) {
            if (step instanceof Call call && call.isClock()) {
                all.add(step);
            } else if (step.clocks.isPresent() && all.size() < MOST_CLOCKS) {
                all.addAll(step.clocks.get());
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(all);
    }

    private static List<Source.Output> sources(List<Source> sources) {
        return sources.stream()
                .filter(Source.Output.class::isInstance)
                .map(Source.Output.class::cast)
                .toList();
    }

    /** The node that it stands for. It is no part of the digest, so renaming or grouping a node evaluates nothing. */
    public NodePath path() {
        return path;
    }

    /** What must be ready before it starts. */
    public List<Source.Output> needs() {
        return needs;
    }

    /** Equal for steps that give equal results, at the same time and from the same contents of their files. */
    public Digest digest() {
        return digest;
    }

    /** Whether its result depends on the timeline. */
    public boolean timed() {
        return timed;
    }

    /**
     * The steps, such as keys, through whose plain values alone this one depends on the timeline. While those values stay the same, so does its
     * result. Empty if it depends on the moment in any other way.
     */
    public Optional<Set<Step>> clocks() {
        return clocks;
    }

    /** Whether its result depends on a {@link frond.api.Stepped} node. */
    public boolean stepped() {
        return stepped;
    }

    /** Whether a draft may give another result: it depends on a stepped node, or on a {@link frond.api.Draftable} one. */
    public boolean drafted() {
        return drafted;
    }

    /** The depths of the Repeats around it whose carried values it depends on. Such a step is evaluated by its Repeat, and is not cached. */
    Set<Integer> carriedIn() {
        return carriedIn;
    }

    /** The files on whose contents its result depends. */
    public Set<Path> files() {
        return files;
    }

    /**
     * Nodes that are each mapped over a list that the one before gives, so that all their lists are equally long.
     *
     * @param start the list that the first is mapped over
     * @param lists how many lists they give in all
     */
    public record Chain(Source.Output start, int lists) {
        private static Chain before(Source.Output list) {
            return (list.step() instanceof Call call ? call.chain() : Optional.<Chain>empty())
                    .orElse(new Chain(list, 0));
        }
    }

    /** Evaluates a node, once or for each item of the lists that reach it. */
    public static final class Call extends Step {
        private final NodeType type;
        private final List<Argument> arguments;
        private final Optional<Chain> chain;
        private final Optional<RepeatBody> body;

        Call(NodePath path, NodeType type, List<Argument> arguments) {
            this(path, type, arguments, Optional.empty());
        }

        Call(NodePath path, NodeType type, List<Argument> arguments, Optional<RepeatBody> body) {
            super(
                    path,
                    recipe(type, arguments),
                    arguments,
                    body.map(RepeatBody::sources).orElse(List.of()),
                    body.isPresent() || type.declaration().isStepped(),
                    type.declaration().isDraftable());
            this.body = body;
            this.type = type;
            this.arguments = arguments;
            chain = arguments.stream()
                    .filter(Argument::maps)
                    .map(argument ->
                            Chain.before((Source.Output) argument.items().get(0).source()))
                    .max(Comparator.comparingInt(Chain::lists))
                    .map(before -> new Chain(
                            before.start(), before.lists() + type.outputs().size()));
        }

        /** Whether it reads the timeline, has no wires, and gives only values that can be typed. */
        private boolean isClock() {
            return timed()
                    && needs().isEmpty()
                    && files().isEmpty()
                    && type.outputs().stream()
                            .allMatch(output -> output.generic()
                                    || Literals.of(output.type()).isPresent());
        }

        /** If it is mapped over a list: the longest chain of mapped nodes that ends in it. */
        public Optional<Chain> chain() {
            return chain;
        }

        /** For a stepped node: the same call with only the arguments that its states depend on. It is never evaluated, but identifies the states. */
        public Optional<Call> states() {
            if (body.isPresent()) {
                return Optional.of(new Call(path(), type, arguments.subList(1, arguments.size()), body));
            }
            return type.declaration().isStepped()
                    ? Optional.of(new Call(
                            path(),
                            type,
                            arguments.stream()
                                    .filter(argument -> !argument.port().spec().keepsStates())
                                    .toList()))
                    : Optional.empty();
        }

        private static List<Object> recipe(NodeType type, List<Argument> arguments) {
            List<Object> recipe = new ArrayList<>(List.of(type.name(), type.generation()));
            for (Argument argument : arguments) {
                recipe.add(argument.port().name());
                argument.items().forEach(item -> recipe.add(item.conversion().generation()));
            }
            return recipe;
        }

        /** The first wire that brings it a value of a type. */
        public Optional<Source.Output> firstInput(Class<?> kind) {
            return needs().stream().filter(need -> need.type() == kind).findFirst();
        }

        /** For a Repeat, whose first argument is its number of steps. */
        public Optional<RepeatBody> body() {
            return body;
        }

        public NodeType type() {
            return type;
        }

        public List<Argument> arguments() {
            return arguments;
        }
    }

    /** Stands for a value that a Repeat hands to each of its later steps. Its path is the Repeat's. */
    public static final class Carried extends Step {
        private final int place;

        Carried(NodePath path, int place, Class<?> type, boolean list) {
            super(
                    path,
                    List.of("carried", path.ids().size(), place, type.getName(), list),
                    List.of(),
                    List.of(),
                    false,
                    false);
            this.place = place;
        }

        /** Which output of the step before it is. The place after the last output is the step's number. */
        public int place() {
            return place;
        }
    }

    /** Collects what other steps give: the outputs of a group, once or for each item of the lists that reach it. */
    public static final class Gather extends Step {
        private final List<Argument> lists;
        private final int size;
        private final IntFunction<List<Source>> item;

        /** The first item's sources hold the digest of all that happens inside, so they stand for every item. */
        Gather(NodePath path, List<Argument> lists, int size, List<Source> first, IntFunction<List<Source>> item) {
            super(path, List.of("gather", lists.size()), lists, first, false, false);
            this.lists = lists;
            this.size = size;
            this.item = item;
        }

        /** The inputs that it is mapped over. With none, it has one item. */
        public List<Argument> lists() {
            return lists;
        }

        /** How many nodes each item takes. */
        public int size() {
            return size;
        }

        /** The source of each output, for one item. */
        public List<Source> item(int index) {
            return item.apply(index);
        }
    }
}
