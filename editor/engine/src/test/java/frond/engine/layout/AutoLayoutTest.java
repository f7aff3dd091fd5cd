package frond.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;

import frond.engine.Lab;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Graph;
import frond.engine.graph.Position;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AutoLayoutTest {
    @Property(seed = "3", tries = 60)
    void valuesFlowRightAndNoCardsOverlap(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String nodes = IntStream.range(0, 25)
                .mapToObj(index -> "'n" + index + "': {'type': 'lab/digits', 'inputs': {'items': ["
                        + random.ints(Math.min(index, random.nextInt(3)), 0, Math.max(1, index))
                                .mapToObj(source -> "{'from': 'n" + source + "'}")
                                .collect(Collectors.joining(","))
                        + "]}}")
                .collect(Collectors.joining(","));
        Graph graph = new GraphFiles(Lab.CATALOG).prepared(Lab.document(nodes)).graph();
        Plan plan = new Planner(Lab.CATALOG, Path.of("")).plan(graph);

        graph.nodes().forEach((id, node) -> {
            Position here = graph.position(id);
            assertThat(node.wires())
                    .allSatisfy(wire -> assertThat(graph.position(wire.node()).x() + CardShape.WIDTH)
                            .isLessThan(here.x()));
            assertThat(graph.positions())
                    .allSatisfy((other, there) -> assertThat(other.equals(id)
                                    || Math.abs(there.x() - here.x()) > CardShape.WIDTH
                                    || there.y() < here.y()
                                    || there.y() > here.y() + CardShape.height(plan.node(id)))
                            .isTrue());
        });
    }

    @Test
    void aSourceStandsBesideTheNodeThatNeedsIt() {
        Graph graph = new GraphFiles(Lab.CATALOG).prepared(Lab.document("""
                'a': {'type': 'lab/add'}, 'b': {'type': 'lab/add', 'inputs': {'a': {'from': 'a'}}}, 'late': {'type': 'lab/add'},
                'c': {'type': 'lab/add', 'inputs': {'a': {'from': 'b'}, 'b': {'from': 'late'}}}""")).graph();
        assertThat(graph.position("late").x()).isEqualTo(graph.position("b").x());
        assertThat(graph.position("late").y()).isGreaterThan(graph.position("b").y());
    }
}
