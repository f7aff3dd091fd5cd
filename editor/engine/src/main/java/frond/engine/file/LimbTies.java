package frond.engine.file;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodSpot;
import frond.api.value.Moment;
import frond.engine.catalog.InputPort;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.Problem;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import frond.engine.plan.Planner;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.engine.run.Run;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;

/** Ties each picked place that is only a position to the limb that is there now, so that it follows later changes to the plant. */
record LimbTies(Planner planner) {
    /** A file must open even if its plant never finishes. Its places then stay as they are, which gives the same result. */
    private static final int MOST_SECONDS = 10;

    Document apply(Document document) {
        if (!hasLoosePlaces(document.graph())) {
            return document;
        }
        Document tied = document;
        CompletableFuture<Outcome> late = new CompletableFuture<Outcome>()
                .completeOnTimeout(
                        Outcome.failed(NodePath.ROOT, Problem.at("", "It takes too long.")),
                        MOST_SECONDS,
                        TimeUnit.SECONDS);
        try (Evaluator evaluator = new Evaluator(Runtime.getRuntime().availableProcessors());
                Run run = evaluator.start(new Moment(0, document.duration()))) {
            for (PlannedNode node :
                    evaluatedOnce(planner.plan(document.graph())).toList()) {
                for (PlannedInput input : node.inputs()) {
                    Optional<Input> value = isLoose(node.node(), input.name())
                            ? tied(
                                    node,
                                    input,
                                    source -> Failable.get(
                                            run.outcome(node.path(), source).applyToEither(late, first -> first)::get))
                            : Optional.empty();
                    tied = value.isEmpty()
                            ? tied
                            : tied.edit(
                                    node.path().parent(),
                                    graph -> graph.change(
                                            node.path().id(), own -> own.withInput(input.name(), value.get())));
                }
            }
        }
        return tied;
    }

    /** In a Repeat, a mapped group, a film or a simulation, a position means other wood each time. */
    private static Stream<PlannedNode> evaluatedOnce(Plan level) {
        return level.nodes().values().stream()
                .filter(node ->
                        !node.node().isRepeat() && node.outputs().stream().noneMatch(PlannedOutput::list))
                .flatMap(node -> node.inner()
                        .map(inner -> evaluatedOnce(inner).filter(each -> !sharesAnInput(each, node)))
                        .orElse(Stream.of(node)
                                .filter(any -> node.step()
                                        .filter(step -> !step.timed() && !step.stepped())
                                        .isPresent())));
    }

    /** A group's input may also drive a port that takes only a vector. */
    private static boolean sharesAnInput(PlannedNode inner, PlannedNode group) {
        return group.node().group().orElseThrow().inputs().stream()
                .filter(exposed -> exposed.targets().size() > 1)
                .flatMap(exposed -> exposed.targets().stream())
                .anyMatch(target -> inner.path().isWithin(group.path().child(target.node())));
    }

    private boolean hasLoosePlaces(Graph graph) {
        return graph.nodes().values().stream()
                .anyMatch(node -> node.group()
                        .map(group -> hasLoosePlaces(group.graph()))
                        .orElseGet(() -> node.inputs().keySet().stream().anyMatch(input -> isLoose(node, input))));
    }

    private boolean isLoose(GraphNode node, String input) {
        return node.input(input).orElse(null) instanceof Input.Typed typed
                && typed.json().isArray()
                && FileInputs.port(planner.catalog(), node, input)
                        .filter(port -> port.valueType() == WoodPlace.class
                                && port.items(typed.json()).stream().anyMatch(JsonNode::isArray))
                        .isPresent();
    }

    private static Optional<Input> tied(PlannedNode node, PlannedInput input, Function<Source, Outcome> outcomes) {
        if (!(node.step().orElse(null) instanceof Step.Call call)
                || call.firstInput(Skeleton.class).isEmpty()) {
            return Optional.empty();
        }
        Source.Output source = call.firstInput(Skeleton.class).get();
        Report report = outcomes.apply(node.result()).report();
        if (report.fault().isPresent()
                || !(outcomes.apply(source).values().stream()
                                .skip(source.output())
                                .findFirst()
                                .orElse(null)
                        instanceof Skeleton skeleton)) {
            return Optional.empty();
        }
        // If the node warns, a place may be out of its reach, so only those that lie in the wood are tied.
        double reach = report.warnings().isEmpty() ? Double.POSITIVE_INFINITY : 0;
        List<JsonNode> places =
                input
                        .port()
                        .items(node.node()
                                .input(input.name())
                                .flatMap(Input::value)
                                .orElseThrow())
                        .stream()
                        .map(Literals.PLACE::read)
                        .map(place -> WoodSpot.nearest(skeleton, place.position(), any -> true)
                                .filter(spot -> !place.isTied() && spot.gapTo(place.position()) <= reach)
                                .map(WoodPlace::tiedTo)
                                .map(tie -> new WoodPlace(place.position(), tie.limb(), tie.along()))
                                .orElse(place))
                        .map(Literals.PLACE::write)
                        .toList();
        return Optional.of(
                new Input.Typed(input.port().shape() == InputPort.Shape.LIST ? Json.array(places) : places.get(0)));
    }
}
