package frond.core.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.geometry.Points;
import frond.core.CoreGraphs;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.headless.Frond;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class RepeatTest {
    /** It takes n to 2 n + step + k. */
    private static final String DOUBLING = """
            {'type': 'repeat', 'inputs': {INPUTS},
             'exposedInputs': [{'name': 'n', 'to': [{'node': 'f', 'port': 'variables.n'}]},
                               {'name': 'k', 'to': [{'node': 'f', 'port': 'variables.k'}]},
                               {'name': 'step', 'to': [{'node': 'f', 'port': 'variables.s'}]}],
             'exposedOutputs': [{'name': 'n', 'from': 'f'}],
             'nodes': {'f': {'type': 'core/formula', 'inputs': {'formula': '2 * n + s + k', 'variables.n': 1, 'variables.k': 0, 'variables.s': 0}}}}""";

    private static final String JOINING = """
            'cloud': {'type': 'core/fill-volume', 'inputs': {'count': 5}},
            'out': {'type': 'repeat', 'inputs': {'steps': STEPS, 'points': {'from': 'cloud'}},
              'exposedInputs': [{'name': 'points', 'to': [{'node': 'a', 'port': 'geometry'}, {'node': 'b', 'port': 'geometry'}]}],
              'exposedOutputs': [{'name': 'points', 'from': 'both'}],
              'nodes': {'a': {'type': 'core/transform'}, 'b': {'type': 'core/transform', 'inputs': {'move': [1, 0, 0]}},
                        'both': {'type': 'core/join-points', 'inputs': {'points': [{'from': 'a'}, {'from': 'b'}]}}}}""";

    @TempDir
    Path folder;

    private Path graph(String nodes) throws IOException {
        return Files.writeString(
                folder.resolve("a.frond"),
                ("{'format': 1, 'output': 'out', 'nodes': {" + nodes + "}}").replace('\'', '"'));
    }

    private String result(String nodes) throws IOException {
        Outcome outcome = new CoreGraphs(folder).outcome(graph(nodes), 2);
        return outcome.report()
                .fault()
                .map(Report.Fault::describe)
                .orElseGet(() -> outcome.values().get(0).toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'steps': 0 | 1.0",
                "'steps': 1 | 2.0",
                "'steps': 4 | 27.0",
                "'steps': 2, 'n': {'from': 'ten'}, 'k': {'from': 'ten'} | 71.0",
                "'steps': 0, 'n': {'from': 'ten'} | 10.0",
                "'steps': {'from': 'some'} | [1.0, 2.0, 5.0]",
                "'steps': 2, 'n': {'from': 'some'} | [1.0, 5.0, 9.0]",
                "'step': {'from': 'ten'} | gets the step's number",
                "'steps': 2000000 | limit of 1 million steps",
                "'steps': 2000 | In step 1024, node f:"
            })
    void eachOutputFeedsTheInputOfItsName(String inputs, String expected) throws IOException {
        assertThat(result("'ten': {'type': 'core/number', 'inputs': {'value': 10}},"
                        + "'some': {'type': 'core/range', 'inputs': {'from': 0, 'to': 2, 'count': 3}},"
                        + "'out': " + DOUBLING.replace("INPUTS", inputs)))
                .contains(expected);
    }

    @Test
    void aRepeatWithinARepeatStartsAfreshInEachStep() throws IOException {
        String inner = DOUBLING.replace("INPUTS", "'steps': 2");

        // The inner one takes n to 4 n + 1.
        assertThat(result(
                        "'out': {'type': 'repeat', 'inputs': {'steps': 3}, 'exposedOutputs': [{'name': 'n', 'from': 'in'}],"
                                + "'exposedInputs': [{'name': 'n', 'to': [{'node': 'in', 'port': 'n'}]}], 'nodes': {'in': "
                                + inner + "}}"))
                .isEqualTo("85.0");
    }

    @Test
    void resumedStepsGiveWhatAWholeRunGives() throws IOException {
        try (Frond frond = new CoreGraphs(folder).frond(2)) {
            OpenGraph graph = frond.open(graph(JOINING.replace("STEPS", "1")).toString());
            for (int steps : new int[] {3, 6, 0, 2, 7}) {
                assertThat(graph.with("out.steps=" + steps)
                                .value("out", Points.class)
                                .count())
                        .isEqualTo(5 << steps);
            }
        }
    }

    @Test
    void aStateThatDoublesIsRefusedWithItsStep() throws IOException {
        try (Evaluator small = new Evaluator(2, 32 << 20);
                Frond frond = new CoreGraphs(folder).frond(1)) {
            OpenGraph graph = new OpenGraph(
                    frond.open(graph(JOINING.replace("STEPS", "100")).toString())
                            .opened(),
                    frond.catalog(),
                    small);

            assertThatThrownBy(() -> graph.value("out", Points.class))
                    .hasMessageContainingAll("In step", "memory budget", "Lower steps");
        }
    }

    @Test
    void aRepeatThatCarriesNothingSaysSo() throws IOException {
        assertThat(result("'out': "
                        + DOUBLING.replace("INPUTS", "").replace("{'name': 'n', 'from'", "{'name': 'm', 'from'")))
                .contains("No output has the name of an input");
    }

    @Test
    void aBypassedRepeatGivesEachInputBack() throws IOException {
        assertThat(result(
                        "'ten': {'type': 'core/number', 'inputs': {'value': 10}}, 'four': {'type': 'core/number', 'inputs': {'value': 4}}, 'out': "
                                + DOUBLING.replace(
                                        "'inputs': {INPUTS}",
                                        "'bypass': true, 'inputs': {'steps': {'from': 'four'}, 'n': {'from': 'ten'}}")))
                .isEqualTo("10.0");
    }

    @Test
    void noStepsEvaluateNothingInside() throws IOException {
        assertThat(result("'out': " + DOUBLING.replace("INPUTS", "'steps': 0").replace("2 * n + s + k", "1 / k")))
                .isEqualTo("1.0");
    }
}
