package frond.app.inspector;

import frond.app.field.Editing;
import frond.app.field.EntryField;
import frond.app.look.Icons;
import frond.app.look.Ink;
import frond.app.look.Widgets;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.graph.Document;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import frond.engine.plan.PlannedNode;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** The part of a group's page on which the user chooses and names its ports. */
final class GroupSection {
    private final Session session;
    private final NodePath path;
    private final Group group;

    GroupSection(Session session, PlannedNode node, Group group) {
        this.session = session;
        this.group = group;
        path = node.path();
    }

    void addTo(Page page) {
        page.addHeading("Ports of this group");
        for (Group.Entrance entrance : group.inputs()) {
            String name = entrance.name();
            addPort(
                    page,
                    "Input",
                    name,
                    (document, to) -> GroupPorts.renameInput(document, path, name, to),
                    document -> GroupPorts.hideInput(document, path, name));
        }
        for (Group.Exit exit : group.outputs()) {
            String name = exit.name();
            addPort(
                    page,
                    "Output",
                    name,
                    (document, to) -> GroupPorts.renameOutput(document, path, name, to),
                    document -> GroupPorts.hideOutput(document, path, name));
        }
        page.add(chooser("Add input", this::inputsOf), "span, split 2, growx, gaptop 2");
        page.add(chooser("Add output", this::outputsOf), "growx, gapright 22");
    }

    private void addPort(
            Page page,
            String side,
            String name,
            BiFunction<Document, String, Document> rename,
            UnaryOperator<Document> hide) {
        EntryField<String> field =
                new EntryField<>(text -> text, String::strip, new Editing<>(session, "Rename Port", rename));
        field.show(name);
        page.addRow(
                Widgets.label(side, Ink.MUTED),
                field.component(),
                false,
                Icons.CLOSE.button("Take it off the group", () -> session.editDocument("Hide Port", hide)));
    }

    /** A button with a menu of the inner nodes, each with its ports that are not exposed yet. */
    private JButton chooser(String text, Function<PlannedNode, Stream<JMenuItem>> ports) {
        JButton button = new JButton(text, Icons.PLUS.in(Ink.MUTED));
        button.addActionListener(event -> {
            JPopupMenu menu = new JPopupMenu();
            for (PlannedNode inner : session.wholePlan().inside(path).nodes().values()) {
                JMenu submenu = new JMenu(Widgets.plain(Words.brief(inner.title())));
                ports.apply(inner).forEach(submenu::add);
                if (submenu.getItemCount() > 0) {
                    menu.add(submenu);
                }
            }
            menu.show(button, 0, button.getHeight());
        });
        return button;
    }

    private Stream<JMenuItem> inputsOf(PlannedNode inner) {
        String id = inner.path().id();
        return inner.inlets().stream()
                .filter(inlet -> inlet.port().shape() != InputPort.Shape.NAMED
                        && GroupPorts.exposedAs(group, id, inlet.name()).isEmpty())
                .filter(inlet -> inlet.wires().isEmpty() || inlet.port().shape() == InputPort.Shape.LIST)
                .map(inlet -> Widgets.item(
                        inlet.port().label(),
                        () -> session.editDocument(
                                "Expose Input", document -> GroupPorts.exposeInput(document, path, id, inlet))));
    }

    private Stream<JMenuItem> outputsOf(PlannedNode inner) {
        return inner.outlets().stream()
                .filter(outlet -> GroupPorts.exposedAs(group, inner, outlet).isEmpty())
                .map(outlet -> Widgets.item(
                        Words.sentenceCase(outlet.name()),
                        () -> session.editDocument(
                                "Expose Output", document -> GroupPorts.exposeOutput(document, path, inner, outlet))));
    }
}
