package frond.engine.edit;

import static org.assertj.core.api.Assertions.assertThat;

import frond.engine.Lab;
import frond.engine.file.Upgrade;
import frond.engine.graph.CardState;
import frond.engine.graph.Graph;
import frond.engine.graph.Position;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CardStateTest {
    private final Graph graph = Lab.document(
                    "'a': {'type': 'lab/add'}, 'b': {'type': 'lab/circle', 'version': 2, 'inputs': {'shift': {'from': 'a'}},"
                            + "'card': {'pinned': ['shift'], 'inputs': {'shift': true}, 'reroutes': {'shift from a': [[5, 7]]}}}")
            .graph();

    @Test
    void aPortThatAPluginRenamesKeepsItsPinItsRowAndItsRoute() {
        assertThat(CardState.of(new Upgrade(Lab.CATALOG).apply(graph).node("b")))
                .isEqualTo(new CardState(
                        false,
                        Map.of("offset", true),
                        List.of("offset"),
                        Map.of("offset from a", List.of(new Position(5, 7)))));
    }

    @Test
    void aPastedWireKeepsItsRoute() {
        Pasted pasted = Pasted.into(graph, graph, Position.ORIGIN);
        assertThat(CardState.of(pasted.graph().node(pasted.ids().get("b"))).reroutes())
                .containsOnlyKeys("shift from " + pasted.ids().get("a"));
    }
}
