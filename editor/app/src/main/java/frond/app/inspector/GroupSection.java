package frond.app.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.app.widget.EntryWidget;
import frond.app.widget.NumberRange;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.graph.Document;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.PlannedNode;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** The part of a group's page on which the user chooses and names its ports. */
record GroupSection(Session session, NodePath path, Group group) {
    GroupSection(Session session, PlannedNode node, Group group) {
        this(session, node.path(), group);
    }

    void addTo(Page page) {
        page.addHeading("Ports of this group");
        for (Group.ExposedInput exposed : group.inputs()) {
            String name = exposed.name();
            addPort(
                    page,
                    "Input",
                    name,
                    (document, to) -> GroupPorts.renameInput(document, path, name, to),
                    document -> GroupPorts.hideInput(document, path, name));
            session.wholePlan().node(path).input(name).ifPresent(input -> addHints(page, input.port()));
            String driven = exposed.targets().stream()
                    .map(target -> target.node() + "." + target.port())
                    .collect(Collectors.joining(", "));
            page.addRow(
                    Controls.small("    Drives", ThemeColor.MUTED),
                    Controls.paragraph(driven, ThemeColor.MUTED),
                    false,
                    new JLabel());
        }
        for (Group.ExposedOutput exposed : group.outputs()) {
            String name = exposed.name();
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
        EntryWidget<String> widget =
                new EntryWidget<>(text -> text, String::strip, new Editing<>(session, "Rename Port", rename));
        widget.show(name);
        page.addRow(
                Controls.label(side, ThemeColor.MUTED),
                widget.component(),
                false,
                Icons.CLOSE.button("Take it off the group", () -> session.editDocument("Hide Port", hide)));
    }

    private void addHints(Page page, InputPort port) {
        addHint(page, port, "Doc", Group.ExposedInput.DOC, port.hints().doc(), TextNode::new);
        if (Number.class.isAssignableFrom(port.valueType())) {
            NumberRange range = NumberRange.of(port);
            addHint(
                    page,
                    port,
                    "Slider",
                    Group.ExposedInput.RANGE,
                    range.hasSlider() ? Json.number(range.softMin()) + " to " + Json.number(range.softMax()) : "",
                    GroupSection::range);
        }
    }

    /** An empty text gives the inner input's back. */
    private void addHint(
            Page page, InputPort port, String label, String field, String shown, Function<String, JsonNode> parse) {
        EntryWidget<String> widget = new EntryWidget<>(
                text -> text,
                String::strip,
                new Editing<>(
                        session,
                        "Change Group Input",
                        (document, text) -> GroupPorts.describe(
                                document,
                                path,
                                port.name(),
                                field,
                                Optional.of(text).filter(any -> !text.isEmpty()).map(parse))));
        widget.show(shown);
        page.addRow(
                Controls.small("    " + label, ThemeColor.MUTED),
                Controls.styled(widget.component(), "font: -1"),
                false,
                new JLabel());
    }

    private static JsonNode range(String text) {
        JsonNode ends = Literals.numbers(text.replaceFirst("to|\\.\\.", " "));
        if (ends.size() != 2 || Literals.NUMBER.read(ends.get(0)) >= Literals.NUMBER.read(ends.get(1))) {
            throw new BadInputException("A slider goes upward from one number to another, as in \"0 to 10\".");
        }
        return ends;
    }

    /** A button with a menu of the inner nodes, each with its ports that are not exposed yet. */
    private JButton chooser(String text, Function<PlannedNode, Stream<JMenuItem>> ports) {
        JButton button = new JButton(text, Icons.PLUS.in(ThemeColor.MUTED));
        button.addActionListener(event -> {
            JPopupMenu menu = new JPopupMenu();
            for (PlannedNode inner : session.wholePlan().inside(path).nodes().values()) {
                JMenu submenu =
                        new JMenu(Controls.plain(Words.brief(session.wholePlan().title(inner.path()))));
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
        return inner.inputs().stream()
                .filter(input -> input.port().shape() != InputPort.Shape.NAMED
                        && GroupPorts.exposedAs(group, id, input.name()).isEmpty())
                .filter(input -> input.wires().isEmpty() || input.port().shape() == InputPort.Shape.LIST)
                .map(input -> Controls.item(
                        input.port().label(),
                        () -> session.editDocument(
                                "Expose Input", document -> GroupPorts.exposeInput(document, path, id, input))));
    }

    private Stream<JMenuItem> outputsOf(PlannedNode inner) {
        return inner.outputs().stream()
                .filter(output -> GroupPorts.exposedAs(group, inner, output).isEmpty())
                .map(output -> Controls.item(
                        Words.sentenceCase(output.name()),
                        () -> session.editDocument(
                                "Expose Output", document -> GroupPorts.exposeOutput(document, path, inner, output))));
    }
}
