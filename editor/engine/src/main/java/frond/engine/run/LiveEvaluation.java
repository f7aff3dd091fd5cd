package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.TooLargeException;
import frond.api.geometry.Skeleton;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.plan.Digest;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the reports and the picture of a changing graph up to date. Only what an edit changed is asked for, the newest
 * edit cancels work that it makes useless, and the last good picture stays until the next is ready.
 *
 * <p>One thread owns it: the one that {@code owner} runs tasks on.
 */
public final class LiveEvaluation {
    /** What to evaluate. */
    public record Request(Planner planner, Plan plan, Document document, Moment moment) {}

    /** What a result was made from. Only a result that depends on the timeline has a moment. */
    private record Stamp(Digest digest, Optional<Moment> moment) {
        static Stamp of(Step step, Moment moment) {
            return new Stamp(step.digest(), step.timed() ? Optional.of(moment) : Optional.empty());
        }
    }

    /** A node's skeletons are by their output. They last as long as the cache holds them. */
    private record Known(Stamp stamp, Report report, Map<Integer, WeakReference<Skeleton>> skeletons) {}

    private record Awaited(Stamp stamp, Run run) {}

    private final Evaluator evaluator;
    private final Executor owner;
    private final Runnable onChange;
    private final Drafts drafts;
    private final Map<NodePath, Known> known = new HashMap<>();
    /** What is being waited for. The picture goes by the root's path. */
    private final Map<NodePath, Awaited> awaited = new HashMap<>();

    private final Queue<Runnable> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean collecting = new AtomicBoolean();
    /** Usually one. While the timeline plays, an older one stays if it waits only for nodes that do not depend on the time. */
    private final List<Run> runs = new ArrayList<>();

    private @Nullable Request next;
    private boolean pictureIsCurrent;
    private boolean isDraft;

    /** Whether the request that is under way has shown anything yet. */
    private boolean hasShown;

    private Optional<Scene> scene = Optional.empty();
    private Optional<Report.Fault> pictureFault = Optional.empty();

    public LiveEvaluation(Evaluator evaluator, Executor owner, Runnable onChange) {
        this.evaluator = evaluator;
        this.owner = owner;
        this.onChange = onChange;
        drafts = new Drafts(evaluator, owner, draft -> {
            scene = Optional.of(draft);
            isDraft = true;
            hasShown = true;
            // The picture that was last finished is no longer the one on screen.
            known.remove(NodePath.ROOT);
            if (next != null) {
                submit(next, false);
            }
            onChange.run();
        });
    }

    /**
     * Evaluates a newer state.
     *
     * @param patient whether to let a picture that is under way finish first, so that a drag that is quicker than the
     *     evaluation still shows something
     */
    public void submit(Request request, boolean patient) {
        next = patient && awaited.containsKey(NodePath.ROOT) && !hasShown ? request : null;
        if (next == null) {
            start(request);
        }
    }

    /** Cancels what is running. The next request asks for it again. */
    public void stop() {
        next = null;
        pictureIsCurrent &= !awaited.containsKey(NodePath.ROOT);
        drafts.stop();
        awaited.clear();
        evaluator.keepRunning(Set.of());
        closeIdleRuns();
    }

    /** Forgets everything, for another document. */
    public void reset() {
        stop();
        known.clear();
        scene = Optional.empty();
        pictureFault = Optional.empty();
    }

    public boolean isRunning() {
        return !awaited.isEmpty();
    }

    /** The last good picture. */
    public Optional<Scene> scene() {
        return scene;
    }

    /** Whether {@link #scene} is a draft, which a real picture will soon replace. */
    public boolean showsDraft() {
        return isDraft && awaited.containsKey(NodePath.ROOT);
    }

    /** The picture, if it is that of the newest request. */
    public Optional<Scene> currentScene() {
        return scene.filter(any ->
                pictureIsCurrent && pictureFault.isEmpty() && next == null && !awaited.containsKey(NodePath.ROOT));
    }

    /** Why the picture is not of the present graph. */
    public Optional<Report.Fault> pictureFault() {
        return pictureFault;
    }

    /** The newest report on a node, which is of an earlier state while it is being evaluated again. */
    public Optional<Report> report(PlannedNode node) {
        return node.result() instanceof Source.Blocked blocked
                ? Optional.of(Report.blocked(node.path(), blocked))
                : Optional.ofNullable(known.get(node.path())).map(Known::report);
    }

    /** The points that a step gives, if they are few and it has been evaluated as it is now. */
    public Optional<List<Vec3>> places(Step step) {
        return Optional.ofNullable(known.get(step.path()))
                .filter(found -> found.stamp().digest().equals(step.digest()))
                .flatMap(found -> found.report().places());
    }

    /** The newest skeleton that an output of a node has given, which is of an earlier state while the node is being evaluated again. */
    public Optional<Skeleton> skeleton(NodePath node, int output) {
        return Optional.ofNullable(known.get(node))
                .map(found -> found.skeletons().get(output))
                .map(WeakReference::get);
    }

    /** What the picture says of itself, such as what its colours mean. */
    public List<String> pictureNotes() {
        return Optional.ofNullable(known.get(NodePath.ROOT))
                .map(found -> found.report().warnings())
                .orElse(List.of());
    }

    /** How long a node took. A group that is not mapped takes no time itself, so it has that of its nodes. */
    public double milliseconds(PlannedNode node) {
        double inside = node.inner().stream()
                .flatMap(inner -> inner.nodes().values().stream())
                .mapToDouble(this::milliseconds)
                .sum();
        return Math.max(inside, report(node).map(Report::milliseconds).orElse(0.0));
    }

    /** How far a node has come, if it or a node inside it is running now. */
    public OptionalDouble progress(PlannedNode node) {
        Awaited waiting = awaited.get(node.path());
        if (waiting == null) {
            return OptionalDouble.empty();
        }
        return Stream.concat(Stream.of(node), node.inner().stream().flatMap(inner -> inner.all().stream()))
                .flatMap(each -> each.step().stream())
                .flatMapToDouble(step -> waiting.run().progress(step).stream())
                .min();
    }

    /** Shows a failure of the drawing on the node that it came from. */
    public void blame(Report.Fault fault) {
        known.computeIfPresent(fault.origin(), (path, old) -> new Known(old.stamp(), Report.of(fault), Map.of()));
        pictureFault = Optional.of(fault);
        onChange.run();
    }

    private void start(Request request) {
        Map<NodePath, Source> results = new LinkedHashMap<>();
        Map<NodePath, Stamp> wanted = new LinkedHashMap<>();
        BiConsumer<NodePath, Source> consider = (path, result) -> {
            if (!(result instanceof Source.Output upstream)) {
                known.remove(path);
            } else if (isStale(path, upstream.step(), request)) {
                results.put(path, result);
                wanted.put(path, Stamp.of(upstream.step(), request.moment()));
            }
        };
        picture(request)
                .ifPresentOrElse(source -> consider.accept(NodePath.ROOT, source), () -> known.remove(NodePath.ROOT));
        List<PlannedNode> nodes = request.plan().all();
        nodes.forEach(node -> consider.accept(node.path(), node.result()));
        if (known.size() > nodes.size() + 1) {
            known.keySet().removeIf(path -> !request.document().graph().contains(path));
        }
        Set<Stamp> useful = new HashSet<>(wanted.values());
        Stream<Digest> untimed =
                useful.stream().filter(stamp -> stamp.moment().isEmpty()).map(Stamp::digest);
        // The step that a stepped node is taking stays useful when only its number of steps changes.
        Stream<Digest> states = results.values().stream()
                .flatMap(result -> ((Source.Output) result).step() instanceof Step.Call call
                        ? call.states().stream()
                        : Stream.empty())
                .filter(call -> !call.timed())
                .map(Step::digest);
        evaluator.keepRunning(Stream.concat(untimed, states).collect(Collectors.toSet()));
        Set<Run> spoilt = awaited.values().stream()
                .filter(old -> !useful.contains(old.stamp()))
                .map(Awaited::run)
                .collect(Collectors.toSet());
        spoilt.forEach(Run::close);
        runs.removeAll(spoilt);
        Map<Stamp, Run> underWay = new HashMap<>();
        awaited.values().stream()
                .filter(old -> !spoilt.contains(old.run()))
                .forEach(old -> underWay.put(old.stamp(), old.run()));
        awaited.clear();
        CompletableFuture<?> drafted = startDrafts(results, request.moment());
        wanted.forEach((path, stamp) -> ask(
                path,
                new Awaited(stamp, Objects.requireNonNullElseGet(underWay.get(stamp), () -> runAt(request.moment()))),
                requireNonNull(results.get(path)),
                drafted));
        closeIdleRuns();
        pictureIsCurrent = true;
        hasShown = false;
    }

    /** Takes the stale results. The real evaluation waits for the future, since a slow node would leave a first draft no thread. */
    private CompletableFuture<?> startDrafts(Map<NodePath, Source> stale, Moment moment) {
        drafts.stop();
        if (stale.get(NodePath.ROOT) instanceof Source.Output picture
                && picture.step().drafted()) {
            Set<Step> steps = stale.values().stream()
                    .map(result -> ((Source.Output) result).step())
                    .collect(Collectors.toSet());
            // A stand-in shows nothing new if only the node's own settings have changed, and would flicker in a film.
            // A stepped node has no state to show yet.
            if (!picture.step().stepped()
                    && steps.stream()
                            .anyMatch(step -> step instanceof Step.Call call
                                    && call.type().declaration().isDraftable()
                                    && !call.timed()
                                    && call.needs().stream().anyMatch(need -> steps.contains(need.step())))) {
                return drafts.startNow(picture, moment);
            }
            drafts.start(picture, moment);
        }
        return CompletableFuture.completedFuture(null);
    }

    private Run runAt(Moment moment) {
        if (runs.isEmpty() || !runs.get(runs.size() - 1).moment().equals(moment)) {
            runs.add(evaluator.start(moment));
        }
        return runs.get(runs.size() - 1);
    }

    private void closeIdleRuns() {
        List<Run> idle = runs.stream()
                .filter(run -> awaited.values().stream()
                        .noneMatch(waiting -> waiting.run().equals(run)))
                .toList();
        idle.forEach(Run::close);
        runs.removeAll(idle);
    }

    private Optional<Source> picture(Request request) {
        if (request.document().shown().isEmpty()) {
            scene = Optional.empty();
            pictureFault = Optional.empty();
            return Optional.empty();
        }
        Source picture;
        try {
            picture = request.planner().preview(request.plan(), request.plan().shown(request.document()));
        } catch (BadInputException e) {
            picture = new Source.Blocked(
                    request.document().shown().orElseThrow(), Problem.at("", e.getMessage()), Scene.class);
        }
        if (picture instanceof Source.Blocked blocked) {
            pictureFault = Report.blocked(NodePath.ROOT, blocked).fault();
        }
        return Optional.of(picture);
    }

    /** A file may have changed unseen, so what reads one is always asked for. The cache answers if it has not. */
    private boolean isStale(NodePath path, Step step, Request request) {
        Known old = known.get(path);
        return old == null
                || !old.stamp().equals(Stamp.of(step, request.moment()))
                || !step.files().isEmpty()
                || old.report()
                        .fault()
                        .filter(fault -> mayHavePassed(fault, request.document()))
                        .isPresent();
    }

    /** Memory may have come free, a stuck call may have returned, and the node that a fault names may have gone while an equal one stays. */
    private static boolean mayHavePassed(Report.Fault fault, Document document) {
        return !document.graph().contains(fault.origin())
                || fault.problem()
                        .cause()
                        .filter(cause -> cause instanceof TooLargeException
                                || cause instanceof StuckException
                                || cause instanceof OutOfMemoryError)
                        .isPresent();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void ask(NodePath path, Awaited waiting, Source result, CompletableFuture<?> after) {
        awaited.put(path, waiting);
        after.thenCompose(any -> waiting.run().outcome(path, result)).thenAccept(outcome -> {
            arrivals.add(() -> arrive(path, waiting, outcome));
            if (!collecting.getAndSet(true)) {
                owner.execute(this::collect);
            }
        });
    }

    /** Takes all that has arrived in one go, so that ten thousand quick nodes do not cause ten thousand repaints. */
    private void collect() {
        collecting.set(false);
        for (Runnable arrival = arrivals.poll(); arrival != null; arrival = arrivals.poll()) {
            arrival.run();
        }
        if (next != null && !awaited.containsKey(NodePath.ROOT)) {
            submit(next, false);
        }
        closeIdleRuns();
        onChange.run();
    }

    private void arrive(NodePath path, Awaited waiting, Outcome outcome) {
        if (awaited.remove(path, waiting)) {
            Map<Integer, WeakReference<Skeleton>> skeletons = new HashMap<>();
            for (int output = 0; output < outcome.values().size(); output++) {
                if (outcome.values().get(output) instanceof Skeleton skeleton) {
                    skeletons.put(output, new WeakReference<>(skeleton));
                }
            }
            known.put(path, new Known(waiting.stamp(), outcome.report(), skeletons));
            if (path.isRoot()) {
                drafts.stop();
                isDraft = false;
                pictureFault = outcome.report().fault();
                scene = pictureFault.isEmpty() ? Optional.of(outcome.guardedScene()) : scene;
            }
        }
    }
}
