package frond.engine.layout;

import frond.engine.catalog.InputPort;
import frond.engine.graph.CardState;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.util.List;
import java.util.Map;

/** The rows of a node's card, from which its size follows: a header, then the outputs, then some of the inputs. */
public final class CardShape {
    public static final int WIDTH = 190;
    public static final int HEADER = 30;
    public static final int ROW = 23;
    public static final int PADDING = 5;

    private CardShape() {}

    /** The inputs that an open card lists: the wired ones, those that need a wire, and the few that matter most or that the user has chosen. */
    public static List<PlannedInput> rows(PlannedNode node) {
        Map<String, Boolean> chosen = CardState.of(node.node()).listed();
        return node.inputs().stream()
                .filter(input -> !input.wires().isEmpty() || chosen.getOrDefault(input.name(), isListed(node, input)))
                .toList();
    }

    public static int height(PlannedNode node) {
        return CardState.of(node.node()).folded()
                ? HEADER
                : HEADER
                        + 2 * PADDING
                        + ROW * (node.outputs().size() + rows(node).size());
    }

    private static boolean isListed(PlannedNode node, PlannedInput input) {
        InputPort port = input.port();
        if (port.isMember() || node.inner().isPresent()) {
            return true;
        }
        boolean needsWire =
                port.literal().isEmpty() && port.shape() != InputPort.Shape.OPTIONAL && !node.isPlaceholder();
        return port.shape() != InputPort.Shape.NAMED && (port.spec().card() || needsWire);
    }
}
