package frond.app.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import com.formdev.flatlaf.FlatClientProperties;
import frond.app.field.Editing;
import frond.app.field.EntryField;
import frond.app.field.Field;
import frond.app.field.Fields;
import frond.app.look.Icons;
import frond.app.look.Ink;
import frond.app.look.Widgets;
import frond.app.session.Session;
import frond.app.sheet.Variation;
import frond.engine.catalog.InputPort;
import frond.engine.edit.Edits;
import frond.engine.edit.GroupPorts;
import frond.engine.edit.Wires;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import frond.engine.plan.Inlet;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Report;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;

/** One input on a node's page: its name, its field or its wires, a button, a menu, and what is wrong with it. */
final class InputRow {
    private final Session session;
    private final NodePath path;
    private final InputPort port;
    private final Inlet inlet;
    private final boolean described;
    private final Inspector.Variations variations;
    private final Editing<JsonNode> editing;

    InputRow(Session session, PlannedNode node, Inlet inlet, Inspector.Variations variations) {
        this.session = session;
        this.inlet = inlet;
        this.variations = variations;
        path = node.path();
        port = inlet.port();
        described = !node.isPlaceholder();
        editing = new Editing<>(
                session, "Change " + port.label(), (document, json) -> Edits.set(document, path, port.name(), json));
    }

    /** The titles of the nodes that feed an input. */
    static List<String> sources(Inlet inlet, Session session) {
        return inlet.wires().stream()
                .map(wire -> Optional.ofNullable(session.plan().nodes().get(wire.node()))
                        .map(source -> source.title()
                                + wire.port()
                                        .filter(any -> source.outlets().size() > 1)
                                        .map(name -> " · " + name)
                                        .orElse(""))
                        .orElse(wire.node()))
                .toList();
    }

    static boolean isUnset(Inlet inlet) {
        return inlet.input().isEmpty();
    }

    void addTo(Page page, Supplier<Optional<Report>> report) {
        Optional<Field<JsonNode>> field = Optional.empty();
        if (port.shape() == InputPort.Shape.NAMED) {
            JComponent add = port.initial().isPresent()
                    ? Icons.PLUS.button(
                            "Add one",
                            () -> session.edit("Add Port", graph -> graph.change(path.id(), this::withNewMember)))
                    : new JLabel();
            page.addRow(
                    label(),
                    Widgets.label(port.initial().isPresent() ? "add, or drop a wire" : "drop a wire", Ink.MUTED),
                    false,
                    add);
        } else if (!inlet.wires().isEmpty()) {
            addWires(page);
        } else if (port.literal().isPresent() && !isUnset(inlet)) {
            field = Optional.of(addField(page));
        } else {
            addUnwired(page);
        }
        JTextArea message = Widgets.paragraph("", Ink.ERROR);
        page.add(message, Page.WHOLE_ROW);
        Optional<Field<JsonNode>> marked = field;
        page.onRefresh(() -> {
            Optional<Problem> problem = Stream.concat(
                            node().problems().stream(),
                            report
                                    .get()
                                    .flatMap(Report::fault)
                                    .filter(Report.Fault::own)
                                    .map(Report.Fault::problem)
                                    .stream())
                    .filter(found -> found.port().equals(port.name()))
                    .findFirst();
            NodePage.show(
                    message,
                    problem.map(found -> (found.line() > 0 ? "Line " + found.line() + ": " : "") + found.message()));
            marked.ifPresent(shown -> shown.markLine(problem.map(Problem::line).orElse(0)));
        });
    }

    private Field<JsonNode> addField(Page page) {
        Field<JsonNode> field = Fields.of(port, session.snapshot().folder(), editing);
        field.component().setName(port.name());
        field.component().setComponentPopupMenu(menu());
        field.component().getAccessibleContext().setAccessibleName(port.label());
        boolean removable = port.isMember() || port.shape() == InputPort.Shape.OPTIONAL;
        JButton button = removable
                ? Icons.CLOSE.button("Remove", this::remove)
                : Icons.RESET.button("Reset to the default", this::reset);
        page.addRow(label(), field.component(), field.isWide(), button);
        page.onRefresh(() -> {
            Optional<JsonNode> typed = node().inlet(port.name()).flatMap(Inlet::typed);
            typed.ifPresent(field::show);
            button.setVisible(removable || !typed.equals(port.initial()));
        });
        return field;
    }

    private void addWires(Page page) {
        List<String> sources = sources(inlet, session);
        for (int index = 0; index < sources.size(); index++) {
            Input.Wire wire = inlet.wires().get(index);
            JButton unplug = Icons.CLOSE.button(
                    "Unplug",
                    () -> session.edit(
                            "Unplug", graph -> Wires.replace(graph, path.id(), inlet, wire, Optional.empty())));
            page.addRow(
                    index == 0 ? label() : new JLabel(),
                    Widgets.label("←  " + sources.get(index), Ink.MUTED),
                    false,
                    unplug);
        }
    }

    private void addUnwired(Page page) {
        if (port.literal().isPresent()) {
            EntryField<JsonNode> first = new EntryField<>(JsonNode::toString, port::parse, editing);
            first.component().putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "not set");
            page.addRow(label(), first.component(), false, new JLabel());
            return;
        }
        Optional<JsonNode> stray =
                inlet.typed().filter(json -> !Optional.of(json).equals(port.initial()));
        String text = stray.map(json -> Words.brief(json.toString()))
                .orElse("wire in " + session.catalog().kinds().of(inlet.type()).name());
        page.addRow(
                label(),
                Widgets.label(text, Ink.MUTED),
                false,
                stray.isPresent() && described ? Icons.CLOSE.button("Remove", this::remove) : new JLabel());
    }

    /** A port that the user has named can be renamed in place. */
    private JComponent label() {
        if (port.isMember() && described && node().type().isPresent()) {
            EntryField<String> name = new EntryField<>(
                    text -> text,
                    String::strip,
                    new Editing<>(
                            session,
                            "Rename Port",
                            (document, text) -> GroupPorts.renameMember(document, path, port, text)));
            name.show(port.label());
            return name.component();
        }
        JLabel label = Widgets.label(port.label(), Ink.TEXT);
        label.setToolTipText(Widgets.plain(port.label() + ": " + port.spec().doc()));
        label.setComponentPopupMenu(menu());
        return label;
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        if (port.initial().isPresent() && port.shape() != InputPort.Shape.NAMED) {
            menu.add(Widgets.item("Reset to Default", this::reset));
        }
        if (Variation.suits(inlet)) {
            menu.add(Widgets.item(
                    "Variations…",
                    () -> variations.open(node(), node().inlet(port.name()).orElseThrow())));
        }
        session.surroundingGroup()
                .filter(group -> port.shape() != InputPort.Shape.NAMED)
                .ifPresent(group -> menu.add(GroupPorts.exposedAs(group, path.id(), port.name())
                        .map(name -> Widgets.item(
                                "Hide from Group",
                                () -> session.editDocument(
                                        "Hide Input", document -> GroupPorts.hideInput(document, path.parent(), name))))
                        .orElseGet(() -> Widgets.item(
                                "Expose on Group",
                                () -> session.editDocument(
                                        "Expose Input",
                                        document ->
                                                GroupPorts.exposeInput(document, path.parent(), path.id(), inlet))))));
        if (menu.getComponentCount() == 0) {
            menu.add("Drag a wire to this input on the card").setEnabled(false);
        }
        return menu;
    }

    private GraphNode withNewMember(GraphNode node) {
        return node.withInput(
                Wires.freeMember(node, port).name(),
                new Input.Typed(port.initial().orElseThrow()));
    }

    private void reset() {
        port.initial().ifPresent(editing::set);
    }

    private void remove() {
        session.editDocument("Remove Input", document -> GroupPorts.removeInput(document, path, port.name()));
    }

    private PlannedNode node() {
        return session.wholePlan().node(path);
    }
}
