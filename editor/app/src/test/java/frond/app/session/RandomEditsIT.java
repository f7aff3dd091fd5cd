package frond.app.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.sheet.TrialValues;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Edits;
import frond.engine.edit.GroupPorts;
import frond.engine.edit.Selection;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded sequences of every kind of edit. */
class RandomEditsIT {
    private final Catalog catalog = Built.INSTALLATION.catalog();
    private final GraphFiles files = new GraphFiles(catalog);
    private final Session session = new Session(catalog);
    private final GraphCommands commands = new GraphCommands(session);
    private SplittableRandom random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void undoRestoresEveryStateAndEachSurvivesASave(long seed) {
        random = new SplittableRandom(seed);
        session.open(files.example("blossom-tree"), false);
        List<Document> states = new ArrayList<>(List.of(session.document()));
        for (int step = 0; step < 150; step++) {
            edit();
            Document now = session.document();
            if (!now.equals(states.get(states.size() - 1))) {
                states.add(now);
                String text = files.text(
                        session.asSaved().withDocument(now), session.asSaved().folder());
                assertThat(GraphReader.read(text.getBytes(UTF_8))).isEqualTo(files.prepared(now));
                assertThat(meaning(session.animatedPlan()))
                        .as("a plan that was kept up")
                        .isEqualTo(meaning(session.planner()
                                .plan(GraphReader.read(text.getBytes(UTF_8)).graph())));
            }
        }
        assertThat(states).hasSizeGreaterThan(50);
        for (int state = states.size() - 2; state >= 0; state--) {
            session.undo();
            assertThat(session.document()).isEqualTo(states.get(state));
        }
        assertThat(session.isModified()).isFalse();
        for (Document state : states.subList(1, states.size())) {
            session.redo();
            assertThat(session.document()).isEqualTo(state);
        }
    }

    private static Map<NodePath, List<?>> meaning(Plan plan) {
        return plan.all().stream()
                .collect(Collectors.toMap(
                        PlannedNode::path, node -> List.of(node.step().map(Step::digest), node.problems())));
    }

    private <T> T any(Collection<T> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }

    private void edit() {
        Position place = new Position(random.nextInt(2000), random.nextInt(900));
        if (session.graph().nodes().size() < 3 || random.nextInt(8) == 0) {
            commands.add(any(Offer.all(session)), place, (graph, node) -> graph);
            return;
        }
        PlannedNode node = any(session.plan().nodes().values());
        String id = node.path().id();
        session.select(new Selection(
                new HashSet<>(List.of(id, any(session.graph().nodes().keySet()))), Set.of()));
        any(List.<Runnable>of(
                        () -> commands.delete(random.nextBoolean()),
                        commands::toggleBypass,
                        commands::duplicate,
                        new GroupCommands(session)::group,
                        new GroupCommands(session)::group,
                        commands::tidy,
                        commands::unplug,
                        () -> commands.addNote(place),
                        () -> commands.paste(commands.copy(), place, new ScriptedPrompts()),
                        () -> session.edit("Move", graph -> session.selection().moved(graph, 7, -3)),
                        () -> session.edit(
                                "Rename", graph -> graph.change(id, old -> old.withLabel("<b>\"é\n" + place))),
                        () -> session.editDocument(
                                "Duration", document -> document.withDuration(random.nextDouble(1, 9))),
                        () -> session.show(node.path()),
                        () -> session.goTo(node.inner().isPresent() ? node.path() : NodePath.ROOT),
                        () -> change(node),
                        () -> wire(node),
                        () -> wire(node),
                        () -> exposeOrUngroup(node)))
                .run();
    }

    private void change(PlannedNode node) {
        node.inputs().stream()
                .filter(TrialValues::suits)
                .findFirst()
                .ifPresent(input -> session.editDocument(
                        "Set",
                        document ->
                                Edits.set(document, node.path(), input.name(), Json.number(random.nextInt(40) / 4.0))));
    }

    private void wire(PlannedNode node) {
        session.select(new Selection(
                new HashSet<>(
                        List.of(node.path().id(), any(session.graph().nodes().keySet()))),
                Set.of()));
        if (session.selection().size() == 2) {
            commands.connect();
        }
    }

    private void exposeOrUngroup(PlannedNode node) {
        session.select(Selection.ofNode(node.path().id()));
        if (node.inner().isPresent()) {
            new GroupCommands(session).ungroup();
        } else if (!session.level().isRoot()) {
            node.inputs().stream()
                    .filter(TrialValues::suits)
                    .findFirst()
                    .ifPresent(input -> session.editDocument(
                            "Expose",
                            document -> GroupPorts.exposeInput(
                                    document, session.level(), node.path().id(), input)));
        }
    }
}
