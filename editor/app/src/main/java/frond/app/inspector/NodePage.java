package frond.app.inspector;

import frond.api.Facts;
import frond.api.geometry.Bounds;
import frond.api.geometry.EditableGeometry;
import frond.app.handle.CameraPorts;
import frond.app.look.Controls;
import frond.app.look.NodeMessage;
import frond.app.look.ThemeColor;
import frond.app.session.Evaluation;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.CardState;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import frond.engine.run.LiveEvaluation;
import frond.engine.run.Report;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.apache.commons.lang3.StringUtils;

/** The page for one node: its doc, a row for each input, what it has to say, and the facts of its outputs. */
final class NodePage extends Page {
    /** A longer text scrolls. */
    private static final int LONGEST_TEXT = 300;

    private final transient Session session;
    private final transient NodePath path;
    private final JPanel facts = new JPanel(new MigLayout("insets 0, fillx, wrap 2, gapy 4", "[][right]"));
    private transient List<?> factsShown = List.of();

    NodePage(
            Session session,
            Evaluation evaluation,
            PlannedNode node,
            Inspector.Actions actions,
            boolean showsAttributes,
            Consumer<Boolean> onToggle) {
        LiveEvaluation live = evaluation.live();
        this.session = session;
        path = node.path();
        addTitle(session.wholePlan().title(path), path.id(), doc(node));
        List<String> rows = node.inputs().stream().map(PlannedInput::name).toList();
        addLibraryNotice(actions);
        for (PlannedInput input : node.inputs()) {
            if (node.type().isPresent()
                    && !input.port().isMember()
                    && !input.port().spec().section().isEmpty()) {
                addHeading(input.port().spec().section());
            }
            new InputRow(session, node, input, actions).addTo(this, () -> live.report(node()));
        }
        if (node.type().filter(CameraPorts::isCamera).isPresent()) {
            add(Controls.button("Use this view", () -> actions.useView().accept(node())), WHOLE_ROW);
        }
        JTextArea error = Controls.paragraph("", ThemeColor.ERROR);
        JTextArea warning = Controls.paragraph("", ThemeColor.WARNING);
        add(error, WHOLE_ROW);
        add(warning, WHOLE_ROW);
        onRefresh(() -> {
            Optional<Report.Fault> fault = live.report(node()).flatMap(Report::fault);
            Optional<NodeMessage> nodeMessage = NodeMessage.of(node(), live)
                    .filter(any -> fault.filter(own ->
                                    own.own() && rows.contains(own.problem().port()))
                            .isEmpty());
            Optional<String> waiting =
                    fault.filter(other -> !other.own()).map(other -> "It waits for " + other.origin() + ".");
            show(
                    error,
                    nodeMessage
                            .filter(shown -> shown.color() == ThemeColor.ERROR)
                            .map(NodeMessage::message));
            show(
                    warning,
                    nodeMessage.isPresent()
                            ? nodeMessage
                                    .filter(shown -> shown.color() == ThemeColor.WARNING)
                                    .map(NodeMessage::message)
                            : waiting);
        });
        node.node().group().ifPresent(group -> new GroupSection(session, node, group).addTo(this));
        addHeading("Output");
        add(facts, WHOLE_ROW);
        onRefresh(() -> showFacts(live));
        addAttributes(evaluation, showsAttributes, onToggle);
    }

    private void addLibraryNotice(Inspector.Actions actions) {
        JTextArea notice = Controls.paragraph(
                "The library has a newer version. Updating replaces the inside, and keeps your values and wires.",
                ThemeColor.WARNING);
        JButton update =
                Controls.button("Update from Library", () -> actions.update().accept(path));
        add(notice, WHOLE_ROW);
        add(update, WHOLE_ROW + ", gapbottom 6");
        onRefresh(() -> Stream.of(notice, update)
                .forEach(part -> part.setVisible(
                        session.library().newerThan(node().node()).isPresent())));
    }

    private void addAttributes(Evaluation evaluation, boolean open, Consumer<Boolean> onToggle) {
        JCheckBox toggle = new JCheckBox("Show attributes", open);
        AttributeTable table = new AttributeTable(session, evaluation.evaluator());
        toggle.addActionListener(event -> {
            onToggle.accept(toggle.isSelected());
            refresh();
        });
        add(toggle, WHOLE_ROW);
        add(table, WHOLE_ROW);
        onRefresh(() -> {
            toggle.setVisible(node().outputs().stream()
                    .anyMatch(output -> EditableGeometry.class.isAssignableFrom(output.type())));
            table.setVisible(toggle.isVisible() && toggle.isSelected());
            if (table.isVisible()
                    && !evaluation.isPaused()
                    && !evaluation.isStopped()
                    && !evaluation.live().isRunning()) {
                table.follow(
                        session.animatedPlan().node(path), evaluation.live().report(node()));
            }
        });
    }

    /** All that the rows depend on, apart from the values in them. */
    record Rows(
            String title,
            String doc,
            String typeName,
            Optional<Long> generation,
            List<Row> inputs,
            CardState card,
            Optional<Group> ports) {
        record Row(InputPort port, Class<?> type, List<Input.Wire> wires, List<String> sources, boolean unset) {}

        static Rows of(PlannedNode node, Session session) {
            return new Rows(
                    session.wholePlan().title(node.path()),
                    node.node().doc(),
                    node.node().type(),
                    node.type().map(NodeType::generation),
                    node.inputs().stream()
                            .map(input -> new Row(
                                    input.port(),
                                    input.type(),
                                    input.wires(),
                                    InputRow.sources(input, session),
                                    InputRow.isUnset(input)))
                            .toList(),
                    CardState.of(node.node()).withoutReroutes(),
                    node.node().group().map(Group::withoutGraph));
        }
    }

    static void show(JTextArea message, Optional<String> text) {
        message.setVisible(text.isPresent());
        if (!message.getText().equals(text.orElse(""))) {
            message.setText(text.orElse(""));
        }
    }

    private static String doc(PlannedNode node) {
        if (node.isPlaceholder()) {
            return "Frond cannot evaluate this node, and keeps it exactly as it was saved.";
        }
        return node.type()
                .map(type -> type.info().doc())
                .orElse(
                        !node.node().doc().isEmpty()
                                ? node.node().doc()
                                : node.node().isRepeat()
                                        ? "Runs its nodes several times. Each output feeds the input of its name in the next step, and an input named step gets the step's number."
                                        : "Several nodes as one. Double-click it to go inside.");
    }

    private PlannedNode node() {
        return session.wholePlan().node(path);
    }

    private void showFacts(LiveEvaluation live) {
        PlannedNode node = node();
        Optional<Report> report =
                live.report(node).filter(found -> found.fault().isEmpty());
        List<?> now =
                List.of(report, node.outputs().stream().map(PlannedOutput::type).toList());
        if (now.equals(factsShown)) {
            return;
        }
        factsShown = now;
        facts.removeAll();
        Map<PlannedOutput, Facts> known =
                report.map(found -> found.factsOf(node)).orElse(Map.of());
        for (PlannedOutput output : node.outputs()) {
            String kind = (output.list() ? "list of " : "")
                    + session.catalog().kinds().of(output.type()).name();
            facts.add(
                    node.outputs().size() > 1
                            ? Controls.small(Words.sentenceCase(output.name()), ThemeColor.TEXT)
                            : Controls.small("Kind", ThemeColor.MUTED),
                    "gaptop 2");
            facts.add(Controls.small(kind, ThemeColor.TEXT), "wmin 0");
            known.getOrDefault(output, Facts.NONE).entries().forEach(this::addFact);
        }
        report.ifPresent(found -> addFact("time", NumberText.time(live.milliseconds(node))));
        facts.revalidate();
        facts.repaint();
    }

    private void addFact(String name, Object fact) {
        if (fact instanceof String text && text.length() > 24) {
            JTextArea paragraph = Controls.paragraph(StringUtils.abbreviate(text, "…", 20_000), ThemeColor.TEXT);
            paragraph.setWrapStyleWord(text.contains(" "));
            boolean scrolls = text.length() > LONGEST_TEXT;
            facts.add(
                    scrolls ? Controls.scrolling(paragraph) : paragraph,
                    "span, growx, wmin 0" + (scrolls ? ", h 150!" : ""));
        } else {
            facts.add(Controls.small(fact instanceof Bounds ? "Size" : Words.sentenceCase(name), ThemeColor.MUTED));
            facts.add(Controls.small(NumberText.fact(fact), ThemeColor.TEXT), "wmin 0");
        }
    }
}
