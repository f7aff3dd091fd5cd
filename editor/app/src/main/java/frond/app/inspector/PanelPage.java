package frond.app.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.GraphCommands;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.app.widget.Widget;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.InputPort;
import frond.engine.graph.CardState;
import frond.engine.graph.NodePath;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import java.util.List;
import javax.swing.JLabel;

/** The inputs that the user has pinned, from any depth of the graph. */
final class PanelPage extends Page {
    /** One pinned input, and all that its row depends on apart from its value. */
    record Pin(NodePath path, InputPort port, String title) {}

    PanelPage(Session session, List<Pin> pins) {
        for (int index = 0; index < pins.size(); index++) {
            Pin pin = pins.get(index);
            if (index == 0 || !pins.get(index - 1).path().equals(pin.path())) {
                add(Controls.small(pin.title(), ThemeColor.MUTED), WHOLE_ROW + ", gapy 0 0");
            }
            Widget<JsonNode> widget =
                    WidgetTable.of(pin.port(), session.asSaved().folder(), Editing.of(session, pin.path(), pin.port()));
            widget.component().setName("pinned-" + pin.port().name());
            JLabel label = Controls.label(pin.port().label(), ThemeColor.TEXT);
            label.setToolTipText(Controls.plain(pin.port().hints().doc()));
            addRow(
                    label,
                    widget.component(),
                    widget.isWide(),
                    withKeyButton(
                            Icons.CLOSE.button(
                                    "Unpin",
                                    () -> new GraphCommands(session)
                                            .pin(pin.path(), pin.port().name(), false)),
                            session,
                            pin.path(),
                            session.wholePlan()
                                    .node(pin.path())
                                    .input(pin.port().name())
                                    .orElseThrow()));
            onRefresh(() -> session.wholePlan()
                    .node(pin.path())
                    .input(pin.port().name())
                    .flatMap(PlannedInput::typed)
                    .ifPresent(widget::show));
        }
    }

    /** A wired input is left out until it is unplugged. */
    static List<Pin> pins(Plan plan) {
        return plan.all().stream()
                .flatMap(node -> CardState.of(node.node()).pinned().stream()
                        .flatMap(name -> node.input(name).stream())
                        .filter(input -> input.typed().isPresent()
                                && input.port().literal().isPresent())
                        .map(input -> new Pin(node.path(), input.port(), plan.title(node.path()))))
                .toList();
    }
}
