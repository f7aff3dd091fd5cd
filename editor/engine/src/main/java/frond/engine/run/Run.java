package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.Expandable;
import frond.api.Facts;
import frond.api.TooLargeException;
import frond.api.Value;
import frond.api.field.Field;
import frond.api.geometry.Force;
import frond.api.io.Blueprint;
import frond.api.value.Moment;
import frond.engine.catalog.TimeLimit;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.plan.Digest;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One evaluation, at one moment. A step runs only if its result is asked for and not cached, so what lies upstream of a
 * cached result is not even looked at, but for the list of numbers that a {@link Step.Chain} starts from. Closing it cancels what is still running.
 *
 * <p>Every hop from one step to the next goes through the workers' queue, so a chain of any length needs no stack.
 */
public final class Run implements AutoCloseable {
    private static final long BYTES_PER_PLANNED_NODE = 4096;

    private static final int MOST_WARNINGS = 100;

    private final Workers workers;
    private final MemoryBudget memory;
    private final NamedFiles namedFiles;
    private final Moment moment;
    private final Optional<UUID> draft;
    private final Map<Digest, CompletableFuture<Outcome>> outcomes = new ConcurrentHashMap<>();
    private final RunningCalls running;
    private final Map<Path, Digest> fileContents = new ConcurrentHashMap<>();
    private final Task planning;
    private final List<Digest> inUse = new ArrayList<>();
    private volatile boolean closed;

    /** In a draft, stepped nodes give their latest cached state, and draftable nodes their stand-in. No other run finds the results that depend on those. */
    Run(
            Workers workers,
            MemoryBudget memory,
            NamedFiles namedFiles,
            RunningCalls running,
            Moment moment,
            boolean draft) {
        this.draft = draft ? Optional.of(UUID.randomUUID()) : Optional.empty();
        this.running = running;
        this.namedFiles = namedFiles;
        this.workers = workers;
        this.memory = memory;
        this.moment = moment;
        planning = new Task(workers, memory, () -> closed);
    }

    /** The outcome of a {@link PlannedNode#result} or a {@link Planner#picture}. */
    public CompletableFuture<Outcome> outcome(NodePath node, Source result) {
        if (result instanceof Source.Blocked blocked) {
            return CompletableFuture.completedFuture(new Outcome(Report.blocked(node, blocked)));
        }
        // Equal nodes share one step's outcome, and each of them must be named in its own failure.
        Step step = ((Source.Output) result).step();
        return outcome(step)
                .thenApply(outcome -> outcome.report()
                        .fault()
                        .filter(Report.Fault::own)
                        .map(fault -> Outcome.failed(step.path(), fault.problem()))
                        .orElse(outcome));
    }

    /** Waits for what an {@link Expandable} node would be turned into. A {@link BadInputException} says why there is nothing. */
    public Blueprint expansion(Step.Call step) {
        return TimeLimit.USUAL.await("expanding", () -> {
            for (Source.Output need : step.needs()) {
                outcome(need.step()).get().report().fault().ifPresent(fault -> {
                    throw new BadInputException(fault.describe());
                });
            }
            try (Task task = new Task(workers, memory, () -> closed)) {
                return new Invocation(step, this::value, task).expand();
            }
        });
    }

    public Moment moment() {
        return moment;
    }

    /** How far a step has come, if it is running now. */
    public OptionalDouble progress(Step step) {
        return running.progress(step);
    }

    private CompletableFuture<Outcome> outcome(Step step) {
        CompletableFuture<Outcome> fresh = new CompletableFuture<>();
        CompletableFuture<Outcome> known = outcomes.putIfAbsent(step.digest(), fresh);
        if (known != null) {
            return known;
        }
        workers.execute(() -> guarded(step, () -> begin(step)));
        return fresh;
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            memory.letGo(inUse);
            inUse.clear();
        }
        running.cancelUnwanted();
        planning.close();
        outcomes.values().forEach(outcome -> outcome.cancel(false));
    }

    private void begin(Step step) {
        List<Source.Output> clocks = step.clocks().orElse(Set.of()).stream()
                .map(clock -> new Source.Output(clock, 0, Optional.empty(), Object.class, false))
                .toList();
        if (clocks.isEmpty()) {
            findOrEvaluate(step);
        } else {
            after(step, clocks, () -> findOrEvaluate(step));
        }
    }

    private void findOrEvaluate(Step step) {
        Digest finished = key(step);
        Digest key = step.drafted() && draft.isPresent() ? Digest.of(List.of(finished, draft.get())) : finished;
        Optional<Outcome> cached = memory.use(finished);
        if (cached.isPresent()) {
            complete(step, finished, cached.get());
        } else if (step instanceof Step.Call call) {
            Runnable evaluate = () -> after(step, step.needs(), () -> call(call, key));
            // A list of geometry may be costly to make again, and is short beside one of numbers.
            call.chain()
                    .filter(chain -> !Value.class.isAssignableFrom(chain.start().type()))
                    .ifPresentOrElse(
                            chain -> after(step, List.of(chain.start()), () -> {
                                // All of a chain's lists are held at once, so one that cannot fit is refused before any
                                // is made.
                                memory.requireRoom((double) MemoryBudget.BYTES_PER_ITEM
                                        * chain.lists()
                                        * ((List<?>) value(chain.start())).size());
                                evaluate.run();
                            }),
                            evaluate);
        } else {
            after(step, step.needs(), () -> gather((Step.Gather) step, key));
        }
    }

    private void call(Step.Call step, Digest key) {
        running.start(
                        key,
                        step,
                        step.drafted() && draft.isPresent(),
                        () -> closed,
                        () -> workers.execute(() -> guarded(step, () -> begin(step))))
                .ifPresent(call -> {
                    try (call) {
                        // An equal call may have ended while this one's inputs were being fetched.
                        memory.use(key)
                                .ifPresentOrElse(cached -> complete(step, key, cached), () -> invoke(step, key, call));
                    }
                });
    }

    private void invoke(Step.Call step, Digest key, RunningCalls.Call call) {
        long start = System.nanoTime();
        try (Task task = new Task(workers, memory, call::isCancelled).reading(NamedFiles.mayBeNamedBy(step.files()))) {
            call.report(task::fractionDone);
            Watchdog.NodeCall nodeCall = Watchdog.NodeCall.of(step);
            workers.watchdog().admit(nodeCall);
            Invocation invocation = new Invocation(
                    step,
                    this::value,
                    task,
                    step.states()
                            .map(states ->
                                    new Stepper(memory, running, () -> closed, states, key(states), draft.isPresent())),
                    draft.isPresent());
            Watchdog.during(new Watchdog.Activity(Optional.of(nodeCall), call::isCancelled), () -> {
                try {
                    List<Object> values = evaluateAndRecordFiles(step, task, invocation);
                    store(step, key, values, start, task.warnings(), outcomes(step.needs().stream()));
                    return values;
                } catch (OutOfMemoryError e) {
                    memory.refuseIfFull();
                    throw e;
                }
            });
        }
    }

    /** The files that it named are known before anyone hears of its outcome. */
    private List<Object> evaluateAndRecordFiles(Step step, Task task, Invocation invocation) {
        try {
            return invocation.evaluate();
        } finally {
            namedFiles.add(step.files(), task.filesRead());
        }
    }

    private void gather(Step.Gather step, Digest key) {
        long start = System.nanoTime();
        int count = Invocation.commonLength(step.lists(), this::value).orElse(1);
        if (count > 1) {
            step.item(0).forEach(output -> Invocation.checkLength(output.type(), count));
        }
        planning.reserve(BYTES_PER_PLANNED_NODE * step.size() * count);
        List<List<Source>> items = new ArrayList<>();
        for (int item = 0; item < count; item++) {
            planning.checkpoint();
            items.add(step.item(item));
        }
        List<Source.Output> sources = items.stream()
                .flatMap(List::stream)
                .map(Source.Output.class::cast)
                .toList();
        after(step, sources, () -> {
            List<List<Object>> rows = items.stream()
                    .map(row -> row.stream().map(this::value).toList())
                    .toList();
            List<Object> values = step.lists().isEmpty()
                    ? rows.get(0)
                    : Invocation.columns(rows, step.item(0).size());
            store(
                    step,
                    key,
                    values,
                    start,
                    List.of(),
                    outcomes(Stream.concat(step.needs().stream(), sources.stream())));
        });
    }

    /** Goes on with a step once {@code sources} have their values. If one fails, the step waits instead. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void after(Step step, List<Source.Output> sources, Runnable next) {
        List<CompletableFuture<Outcome>> needed =
                sources.stream().map(upstream -> outcome(upstream.step())).toList();
        Runnable ready = () -> needed.stream()
                .flatMap(outcome -> outcome.join().report().fault().stream())
                .findFirst()
                .ifPresentOrElse(fault -> future(step).complete(Outcome.waiting(fault)), next);
        CompletableFuture.allOf(needed.toArray(CompletableFuture<?>[]::new))
                .whenComplete((nothing, cancelled) -> workers.execute(() -> guarded(step, ready)));
    }

    private void guarded(Step step, Runnable work) {
        try {
            planning.checkpoint();
            work.run();
        } catch (Throwable thrown) {
            if (closed) {
                planning.close();
                future(step).cancel(false);
            } else {
                future(step).complete(Outcome.failed(step.path(), problem(step, thrown)));
            }
        }
    }

    private static Problem problem(Step step, Throwable thrown) {
        Problem problem = Problem.of(thrown);
        return thrown instanceof TooLargeException
                ? new Problem("", 0, 0, problem.message() + CostlyInputs.advice(step), problem.cause())
                : problem;
    }

    private void store(
            Step step, Digest key, List<Object> values, long start, List<String> own, List<Outcome> sources) {
        double milliseconds = (System.nanoTime() - start) / 1e6;
        List<Facts> facts = values.stream().map(ValueFacts::of).toList();
        List<Outcome.Warning> all = Stream.concat(
                        sources.stream().flatMap(upstream -> upstream.warnings().stream()),
                        own.stream().map(message -> new Outcome.Warning(step.path(), message)))
                .distinct()
                .limit(MOST_WARNINGS)
                .toList();
        // Only the first item's inner nodes have cards, so a mapped group speaks for the rest.
        List<String> shown = step instanceof Step.Gather group && !group.lists().isEmpty()
                ? all.stream()
                        .filter(warning -> warning.node().isWithin(step.path()))
                        .map(warning -> "In " + warning.node().id() + ": " + warning.message())
                        .toList()
                : own;
        Outcome outcome = new Outcome(
                new Report(milliseconds, shown, facts, ValueFacts.places(values), Optional.empty()),
                values,
                all,
                GuardedStream.of(
                        values,
                        sources,
                        Watchdog.activity().flatMap(Watchdog.Activity::nodeCall),
                        key,
                        workers.watchdog()),
                captured(values, sources));
        memory.put(
                key,
                outcome,
                MemoryBudget.pieces(Stream.concat(values.stream(), outcome.captured().stream())
                        .toList()));
        complete(step, key, outcome);
    }

    /** A field or a force keeps those that it was made from alive, so their memory counts for as long as it is cached. */
    private static List<Object> captured(List<Object> values, List<Outcome> sources) {
        Function<List<Object>, Stream<Object>> recipes = all -> all.stream()
                .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                .<Object>map(value -> value)
                .filter(value -> value instanceof Field || value instanceof Force);
        Set<Object> captured = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Outcome source : recipes.apply(values).findAny().isPresent() ? sources : List.<Outcome>of()) {
            captured.addAll(source.captured());
            recipes.apply(source.values())
                    .filter(recipe -> ((Value) recipe).bytes() > 0)
                    .forEach(captured::add);
        }
        return List.copyOf(captured);
    }

    private List<Outcome> outcomes(Stream<Source.Output> ready) {
        return ready.map(Source.Output::step)
                .distinct()
                .map(step -> future(step).join())
                .toList();
    }

    private void complete(Step step, Digest key, Outcome outcome) {
        synchronized (this) {
            if (closed) {
                memory.letGo(List.of(key));
            } else {
                inUse.add(key);
            }
        }
        future(step).complete(outcome);
    }

    private CompletableFuture<Outcome> future(Step step) {
        return requireNonNull(outcomes.get(step.digest()));
    }

    /** What a source gives, once it is ready. */
    private Object value(Source source) {
        if (source instanceof Source.Output upstream) {
            return Invocation.picked(upstream, future(upstream.step()).join().values());
        }
        return source instanceof Source.Constant constant ? constant.value() : moment;
    }

    private Digest key(Step step) {
        if (!step.timed() && step.files().isEmpty()) {
            return step.digest();
        }
        List<Object> parts = new ArrayList<>(List.of(step.digest()));
        step.clocks()
                .ifPresentOrElse(
                        clocks -> clocks.stream()
                                .map(clock -> clock.digest().hex()
                                        + future(clock).join().values())
                                .sorted()
                                .distinct()
                                .forEach(parts::add),
                        () -> parts.add(moment));
        namedFiles.withNamed(step.files()).forEach(file -> parts.add(fileContents.computeIfAbsent(file, Run::content)));
        return Digest.of(parts);
    }

    private static Digest content(Path file) {
        try {
            return Files.isRegularFile(file) ? Digest.ofContent(file) : Digest.of(List.of("no file"));
        } catch (IOException e) {
            // The node that reads it will say so.
            return Digest.of(List.of(e));
        }
    }
}
