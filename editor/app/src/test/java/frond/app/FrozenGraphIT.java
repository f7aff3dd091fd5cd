package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Moment;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.NodeType;
import frond.engine.check.Fingerprint;
import frond.engine.file.GraphFiles;
import frond.engine.file.Opened;
import frond.engine.message.Figures;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A graph as format 1 saves it, with every built-in node, beside the facts and a checksum of all that each node made. No
 * later version may change either file: it must open the one and still make the other.
 */
class FrozenGraphIT {
    private static final Path FROZEN = Path.of("src/test/resources/frozen");

    private final Catalog catalog = Built.INSTALLATION.catalog();
    private final Opened opened = new GraphFiles(catalog).open(FROZEN.resolve("format-1.frond"), Optional.empty());
    private final Plan plan =
            new Planner(catalog, opened.folder()).plan(opened.document().graph());

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void itMakesWhatItMadeThen(int threads) throws IOException {
        try (Evaluator evaluator = new Evaluator(threads);
                Run run = evaluator.start(new Moment(1.5, opened.document().duration()))) {
            List<String> lines = plan.all().stream()
                    .map(node ->
                            line(node, run.outcome(node.path(), node.result()).join()))
                    .sorted()
                    .toList();
            assertThat(lines).containsExactlyElementsOf(Files.readAllLines(FROZEN.resolve("format-1.txt")));
        }
    }

    private static String line(PlannedNode node, Outcome outcome) {
        assertThat(outcome.report().fault()).isEmpty();
        assertThat(outcome.report().warnings()).as("%s", node.path()).isEmpty();
        String facts = outcome.report().facts().stream()
                .flatMap(each -> each.entries().entrySet().stream())
                .map(fact -> fact.getKey() + " " + Figures.fact(fact.getValue()))
                .collect(Collectors.joining(", "));
        return node.path() + " #" + Long.toHexString(Fingerprint.of(outcome.values())) + " " + facts;
    }

    /** A node that is added later gets a frozen graph of its own, and joins this list. */
    @Test
    void noBuiltInNodeIsLeftOut() {
        assertThat(plan.all().stream().flatMap(node -> node.type().stream()).map(NodeType::name))
                .containsAll(catalog.nodes().keySet());
    }
}
