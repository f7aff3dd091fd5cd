package frond.app.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import com.formdev.flatlaf.FlatClientProperties;
import frond.api.value.Color;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.GraphCommands;
import frond.app.session.Session;
import frond.app.sheet.TrialValues;
import frond.app.widget.Editing;
import frond.app.widget.EntryWidget;
import frond.app.widget.Widget;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.edit.Wires;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.layout.CardShape;
import frond.engine.literal.Literals;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Relevance;
import frond.engine.run.Report;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;

/** One input on a node's page: its name, its widget or its wires, a button, a menu, and what is wrong with it. */
final class InputRow {
    private final Session session;
    private final NodePath path;
    private final InputPort port;
    private final PlannedInput input;
    private final boolean described;
    private final Inspector.Actions actions;
    private final Editing<JsonNode> editing;

    InputRow(Session session, PlannedNode node, PlannedInput input, Inspector.Actions actions) {
        this.session = session;
        this.input = input;
        this.actions = actions;
        path = node.path();
        port = input.port();
        described = !node.isPlaceholder();
        editing = Editing.of(session, path, port);
    }

    /** The titles of the nodes that feed an input. */
    static List<String> sources(PlannedInput input, Session session) {
        return input.wires().stream()
                .map(wire -> Optional.ofNullable(session.plan().nodes().get(wire.node()))
                        .map(source -> session.plan().title(wire.node())
                                + wire.port()
                                        .filter(any -> source.outputs().size() > 1)
                                        .map(name -> " · " + name)
                                        .orElse(""))
                        .orElse(wire.node()))
                .toList();
    }

    static boolean isUnset(PlannedInput input) {
        return input.input().isEmpty();
    }

    void addTo(Page page, Supplier<Optional<Report>> report) {
        Optional<Widget<JsonNode>> widget = Optional.empty();
        if (port.shape() == InputPort.Shape.NAMED) {
            JComponent add = port.initial().isPresent()
                    ? Icons.PLUS.button(
                            "Add one",
                            () -> session.edit("Add Port", graph -> graph.change(path.id(), this::withNewMember)))
                    : new JLabel();
            page.addRow(
                    label(),
                    Controls.label(
                            port.initial().isPresent() ? "add, or drop a wire" : "drop a wire", ThemeColor.MUTED),
                    false,
                    add);
        } else if (port.shape() == InputPort.Shape.LIST
                && (!input.wires().isEmpty()
                        || (described
                                && port.literal().isEmpty()
                                && input.typed().equals(port.initial())))) {
            new ListRows(session, path, port.name())
                    .addTo(page, label(), () -> actions.feed().accept(node(), now()));
        } else if (!input.wires().isEmpty()) {
            addWires(page);
        } else if (port.literal().isPresent() && !isUnset(input)) {
            widget = Optional.of(addWidget(page));
        } else {
            addUnwired(page);
        }
        JTextArea message = Controls.paragraph("", ThemeColor.ERROR);
        page.add(message, Page.WHOLE_ROW);
        Optional<Widget<JsonNode>> marked = widget;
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

    private Widget<JsonNode> addWidget(Page page) {
        Widget<JsonNode> widget = WidgetTable.of(port, session.asSaved().folder(), editing);
        widget.component().setName(port.name());
        widget.component().setComponentPopupMenu(menu());
        widget.component().getAccessibleContext().setAccessibleName(port.label());
        boolean removable = port.isMember() || port.shape() == InputPort.Shape.OPTIONAL;
        JButton button = removable
                ? Icons.CLOSE.button("Remove", this::remove)
                : Icons.RESET.button("Reset to the default", this::reset);
        JComponent label = label();
        page.addRow(label, widget.component(), widget.isWide(), page.withKeyButton(button, session, path, input));
        if (!port.spec().when().isEmpty()) {
            dimWhileIdle(page, label, widget.component());
        }
        page.onRefresh(() -> {
            Optional<JsonNode> typed = node().input(port.name()).flatMap(PlannedInput::typed);
            typed.ifPresent(widget::show);
            button.setVisible(removable || !typed.equals(port.initial()));
        });
        return widget;
    }

    private void addWires(Page page) {
        List<String> sources = sources(input, session);
        for (int index = 0; index < sources.size(); index++) {
            Input.Wire wire = input.wires().get(index);
            JButton unplug = Icons.CLOSE.button(
                    "Unplug",
                    () -> session.edit(
                            "Unplug", graph -> Wires.replace(graph, path.id(), input, wire, Optional.empty())));
            page.addRow(
                    index == 0 ? label() : new JLabel(),
                    Controls.label("←  " + sources.get(index), ThemeColor.MUTED),
                    false,
                    unplug);
        }
    }

    private void addUnwired(Page page) {
        if (port.literal().isPresent()) {
            EntryWidget<JsonNode> first = new EntryWidget<>(JsonNode::toString, port::parse, editing);
            first.component().putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "not set");
            page.addRow(
                    label(),
                    first.component(),
                    false,
                    port.valueType() == Color.class
                            ? Icons.PLUS.button("Choose a colour", () -> editing.set(Literals.COLOR.write(Color.WHITE)))
                            : new JLabel());
            return;
        }
        Optional<JsonNode> stray =
                input.typed().filter(json -> !Optional.of(json).equals(port.initial()));
        String text = stray.map(json -> Words.brief(json.toString()))
                .orElse("wire in " + session.catalog().kinds().of(input.type()).name());
        page.addRow(
                label(),
                Controls.label(text, ThemeColor.MUTED),
                false,
                stray.isPresent() && described ? Icons.CLOSE.button("Remove", this::remove) : new JLabel());
    }

    /** A port that the user has named can be renamed in place. */
    private JComponent label() {
        if (port.isMember() && node().type().isPresent()) {
            EntryWidget<String> name = new EntryWidget<>(
                    text -> text,
                    String::strip,
                    new Editing<>(
                            session,
                            "Rename Port",
                            (document, text) -> GroupPorts.renameMember(document, path, port, text)));
            name.show(port.label());
            return name.component();
        }

        boolean driven = session.surroundingGroup()
                .flatMap(group -> GroupPorts.exposedAs(group, path.id(), port.name()))
                .isPresent();
        JLabel label = Controls.label(
                (driven ? "→ " : "") + port.label() + (port.takesField() ? " ◇" : ""),
                driven ? ThemeColor.NOTE : ThemeColor.TEXT);
        label.setToolTipText(Controls.plain(tip()));
        label.setComponentPopupMenu(menu());
        return label;
    }

    private String tip() {
        return port.label() + ": " + port.hints().doc() + (port.takesField() ? " It also takes a field." : "");
    }

    /** It can still be changed, for when it does apply. */
    private void dimWhileIdle(Page page, JComponent label, JComponent widget) {
        page.onRefresh(() -> {
            Optional<String> why = Relevance.whyIdle(
                    node(),
                    port,
                    session.wholePlan().inside(path.parent()),
                    session.catalog().kinds());
            label.setToolTipText(
                    Controls.plain(tip() + why.map(reason -> " " + reason).orElse("")));
            page.dim(label, why.isPresent());
            page.dim(widget, why.isPresent());
        });
    }

    private JPopupMenu menu() {
        JPopupMenu menu = new JPopupMenu();
        if (port.initial().isPresent() && port.shape() != InputPort.Shape.NAMED) {
            menu.add(Controls.item("Reset to Default", this::reset));
        }
        if (input.wires().isEmpty() && port.shape() != InputPort.Shape.NAMED) {
            GraphCommands commands = new GraphCommands(session);
            boolean listed =
                    CardShape.rows(node()).stream().anyMatch(row -> row.name().equals(port.name()));
            menu.add(Controls.item(
                    listed ? "Hide from Card" : "Show on Card", () -> commands.showOnCard(path, port.name(), !listed)));
            if (input.typed().isPresent() && port.literal().isPresent()) {
                boolean pinned = CardState.of(node().node()).pinned().contains(port.name());
                menu.add(Controls.item(
                        pinned ? "Unpin from Panel" : "Pin to Panel", () -> commands.pin(path, port.name(), !pinned)));
            }
        }
        if (TrialValues.suits(input)) {
            menu.add(Controls.item("Variations…", () -> actions.vary().accept(now())));
        }
        if (node().inner().isPresent() && input.asDefault().isPresent()) {
            menu.add(Controls.item(
                    "Make This the Default",
                    () -> session.editDocument(
                            "Change Default",
                            document -> GroupPorts.describe(
                                    document, path, port.name(), Group.ExposedInput.DEFAULT, now().asDefault()))));
        }
        session.surroundingGroup()
                .filter(group -> port.shape() != InputPort.Shape.NAMED)
                .ifPresent(group -> addGroupItems(menu, group));
        if (menu.getComponentCount() == 0) {
            menu.add("Drag a wire to this input on the card").setEnabled(false);
        }
        return menu;
    }

    private void addGroupItems(JPopupMenu menu, Group group) {
        if (GroupPorts.exposedAs(group, path.id(), port.name()).isPresent()) {
            menu.add(edit(
                    "Hide from Group",
                    document -> GroupPorts.release(document, path.parent(), path.id(), port.name())));
            return;
        }
        menu.add(
                edit("Expose on Group", document -> GroupPorts.exposeInput(document, path.parent(), path.id(), now())));
        JMenu drivers = new JMenu("Drive by Group Input");
        session.wholePlan().node(path.parent()).inputs().stream()
                .filter(outer -> outer.port().valueType() == port.valueType()
                        && outer.port().shape() != InputPort.Shape.LIST
                        && port.shape() != InputPort.Shape.LIST
                        && input.wires().isEmpty())
                .forEach(outer -> drivers.add(edit(
                        outer.port().label(),
                        document -> GroupPorts.drive(
                                document,
                                path.parent(),
                                session.wholePlan()
                                        .node(path.parent())
                                        .input(outer.name())
                                        .orElseThrow(),
                                path.id(),
                                port.name()))));
        menu.add(drivers).setEnabled(drivers.getItemCount() > 0);
    }

    private JMenuItem edit(String text, UnaryOperator<Document> change) {
        return Controls.item(text, () -> session.editDocument("Change Group Input", change));
    }

    /** With the value that it has now. */
    private PlannedInput now() {
        return node().input(port.name()).orElseThrow();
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
