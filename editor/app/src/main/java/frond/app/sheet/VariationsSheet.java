package frond.app.sheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import frond.api.scene.Camera;
import frond.api.value.Seed;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Expander;
import frond.app.session.Session;
import frond.app.widget.NumberRange;
import frond.engine.edit.Edits;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A grid of the picture as it would be with other values of one input, or with the selected nodes mutated. A click keeps one. */
public final class VariationsSheet {
    private static final String MUTATE = "Mutate";
    private static final String DRAWING = "Drawing…";

    /** One tile, and the graph that it shows. */
    private record Candidate(String title, boolean present, Graph graph) {}

    private final Session session;
    private final Expander expander;
    private final Optional<PlannedNode> node;
    private final List<PlannedInput> inputs;
    private final Thumbnails thumbnails;
    private final JDialog dialog;
    private final ThumbnailGrid sheet = new ThumbnailGrid(0, this::keep);
    private final JPanel controls = new JPanel(new MigLayout("insets 0"));
    private final JButton stop = new JButton("Stop");
    private final JSlider strength = new JSlider(2, 100, 25);
    private final Deque<List<Candidate>> earlierBroods = new ArrayDeque<>();
    private final JButton back = Controls.button("Back", this::goBack);

    /** Nothing while it mutates. */
    private Optional<PlannedInput> input;

    private List<Candidate> candidates = List.of();

    private VariationsSheet(Window owner, Expander expander, Optional<PlannedInput> first) {
        this.expander = expander;
        session = expander.session();
        node = session.selectedNode();
        inputs = node.stream()
                .flatMap(selected -> selected.inputs().stream())
                .filter(TrialValues::suits)
                .toList();
        input = first;
        int scale = (int) Math.ceil(
                owner.getGraphicsConfiguration().getDefaultTransform().getScaleX() * UIScale.getUserScaleFactor());
        thumbnails = new Thumbnails(expander.evaluator(), session.planner(), session.moment(), scale);
        JPanel content = new JPanel(new MigLayout("fill, insets 12 10 8 2", "[][grow][]", "[][grow,fill]"));
        dialog = Dialogs.dialog(
                owner,
                (first.isPresent() ? "Variations of " : "Mutations of ")
                        + node.map(selected -> Words.brief(session.wholePlan().title(selected.path())))
                                .orElse("the selected nodes"),
                content);
        JComboBox<String> chooser = new JComboBox<>(Stream.concat(
                        Stream.of(MUTATE),
                        inputs.stream().map(each -> Controls.plain(each.port().label())))
                .toArray(String[]::new));
        chooser.setSelectedIndex(1 + first.map(inputs::indexOf).orElse(-1));
        chooser.addActionListener(event -> vary(Optional.of(chooser.getSelectedIndex())
                .filter(index -> index > 0)
                .map(index -> inputs.get(index - 1))));
        stop.addActionListener(event -> stop());
        strength.addChangeListener(event -> {
            if (!strength.getValueIsAdjusting()) {
                breed();
            }
        });
        content.add(chooser, "gapleft 8, w 150");
        content.add(controls);
        content.add(stop, "gapright 20, wrap");
        boolean below = Dialogs.picture(owner)
                .filter(picture -> picture.height < 0.75 * owner.getHeight())
                .isPresent();
        content.add(below ? sheet.scrolling(6, 2) : sheet.scrolling(3, 4), "span, grow");
    }

    /** The input to start on: the seed on a node's card, or else its first number. A seed that only decides the grain gives way to mutation. */
    public static Optional<PlannedInput> usualInput(PlannedNode node) {
        return node.inputs().stream()
                .filter(TrialValues::suits)
                .min(Comparator.comparing(input ->
                        !(input.type() == Seed.class && input.port().spec().card())))
                .filter(input ->
                        input.type() != Seed.class || input.port().spec().card());
    }

    /** Opens it on an input of the selected node or, without one, on mutations of all that are selected. */
    public static void open(Window owner, Expander expander, Optional<PlannedInput> input) {
        VariationsSheet variations = new VariationsSheet(owner, expander, input);
        variations.vary(input);
        Dialogs.showBesidePicture(variations.dialog);
        variations.thumbnails.close();
    }

    private void vary(Optional<PlannedInput> chosen) {
        // A mutation that was kept has changed the values.
        input = chosen.flatMap(old -> session.selectedNode().flatMap(now -> now.input(old.name())))
                .filter(TrialValues::suits);
        controls.removeAll();
        input.ifPresentOrElse(this::varyOne, this::mutate);
        controls.revalidate();
        controls.repaint();
    }

    private void mutate() {
        controls.add(Controls.label("Strength", ThemeColor.MUTED), "gapleft 6");
        controls.add(strength, "w 140!");
        controls.add(Controls.button("Breed again", this::breed));
        controls.add(back);
        controls.add(Controls.label("A click keeps a child.", ThemeColor.MUTED), "gapleft 6");
        breed();
    }

    private void breed() {
        back.setEnabled(!earlierBroods.isEmpty());
        Optional<Document> expanded = expander.expanded();
        if (expanded.isEmpty()) {
            showNote("Nothing was bred. The status line says why, unless you cancelled.");
            return;
        }
        Document parent = expanded.get();
        List<PlannedNode> nodes = Mutation.withParts(
                session.planner().plan(parent.graph()).inside(session.level()),
                session.selection().nodes(),
                session.catalog().kinds());
        if (nodes.stream().flatMap(each -> each.inputs().stream()).noneMatch(Mutation::suits)) {
            showNote("What is selected has no number to mutate.");
            return;
        }
        Mutation mutation = new Mutation(
                strength.getValue() / 100.0,
                new Seed(ThreadLocalRandom.current().nextLong()));
        show(IntStream.rangeClosed(1, TrialValues.COUNT)
                .mapToObj(child -> new Candidate(
                        "Child " + child, false, mutation.apply(parent, nodes).graph()))
                .toList());
    }

    private void showNote(String note) {
        show(List.of());
        sheet.tiles().addElement(new ThumbnailGrid.Tile("", "", Optional.empty(), note, false));
    }

    private void goBack() {
        session.undo();
        show(earlierBroods.pop());
        back.setEnabled(!earlierBroods.isEmpty());
    }

    private void varyOne(PlannedInput chosen) {
        Object present = chosen.typedValue().orElseThrow();
        if (present instanceof Seed seed) {
            AtomicInteger page = new AtomicInteger();
            controls.add(Controls.button(
                    "More seeds", () -> show(chosen, TrialValues.seeds(seed, page.incrementAndGet()))));
            show(chosen, TrialValues.seeds(seed, 0));
        } else {
            double[] ends = TrialValues.range(chosen.port(), ((Number) present).doubleValue());
            addEnd(chosen, "from", ends, 0);
            addEnd(chosen, "to", ends, 1);
            show(chosen, TrialValues.numbers(NumberRange.of(chosen.port()), ends[0], ends[1]));
        }
    }

    private void addEnd(PlannedInput chosen, String label, double[] ends, int end) {
        NumberRange range = NumberRange.of(chosen.port());
        JTextField field = new JTextField(NumberText.number(ends[end], 9));
        Typing.onCommit(field, () -> {
            try {
                double typed = range.allowed(Literals.NUMBER.parse(field.getText()));
                field.putClientProperty(FlatClientProperties.OUTLINE, null);
                if (typed != ends[end]) {
                    ends[end] = typed;
                    show(chosen, TrialValues.numbers(range, ends[0], ends[1]));
                }
            } catch (BadInputException e) {
                field.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
                field.setToolTipText(Controls.plain(e.getMessage()));
            }
        });
        controls.add(Controls.label(label, ThemeColor.MUTED), "gapleft 6");
        controls.add(field, "w 80!");
    }

    private void show(PlannedInput chosen, List<JsonNode> values) {
        show(values.stream()
                .map(value -> new Candidate(
                        value.asText(),
                        chosen.typed().equals(Optional.of(value)),
                        Edits.set(session.document(), node.orElseThrow().path(), chosen.name(), value)
                                .graph()))
                .toList());
    }

    @SuppressWarnings("ReferenceEquality")
    private void show(List<Candidate> newer) {
        candidates = newer;
        sheet.tiles().clear();
        newer.forEach(candidate -> sheet.tiles().addElement(tile(candidate, Optional.empty(), DRAWING)));
        stop.setEnabled(!newer.isEmpty());
        // A flat figure soon grows out of its view, so each child is framed on its own, unless that view is a close-up.
        Document seen = session.document()
                .withCamera(session.views()
                        .camera()
                        .filter(camera ->
                                input.isPresent() || session.views().isCloseUp() || camera instanceof Camera.Orbit));
        thumbnails.draw(
                newer.stream()
                        .map(candidate -> seen.withGraph(candidate.graph()))
                        .toList(),
                (index, picture, failure) -> SwingUtilities.invokeLater(() -> {
                    if (candidates == newer) {
                        sheet.tiles().set(index, tile(newer.get(index), picture, failure));
                        stop.setEnabled(stop.isEnabled() && index < newer.size() - 1);
                    }
                }));
    }

    private static ThumbnailGrid.Tile tile(Candidate candidate, Optional<BufferedImage> picture, String note) {
        return new ThumbnailGrid.Tile(candidate.title(), "", picture, note, candidate.present());
    }

    private void stop() {
        thumbnails.cancel();
        stop.setEnabled(false);
        for (int index = 0; index < candidates.size(); index++) {
            if (sheet.tiles().get(index).note().equals(DRAWING)) {
                sheet.tiles().set(index, tile(candidates.get(index), Optional.empty(), "Stopped"));
            }
        }
    }

    private void keep(int index) {
        if (index >= candidates.size()) {
            return;
        }
        Graph kept = candidates.get(index).graph();
        if (!kept.equals(session.document().graph())) {
            earlierBroods.push(candidates);
        }
        session.editDocument(
                input.map(one -> "Change " + one.port().label()).orElse(MUTATE), document -> document.withGraph(kept));
        input.ifPresentOrElse(any -> dialog.dispose(), this::breed);
    }
}
