package frond.app.inspector;

import com.formdev.flatlaf.util.UIScale;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.engine.edit.Selection;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.awt.Dimension;
import java.awt.Point;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Shows the page for the selection, and builds it again only when its rows would differ. */
public final class Inspector extends JScrollPane {
    /** What a node's page asks of the window: the variations sheet for an input, the preview's view for a camera, the update of a library's group, and a new node for a list. */
    public record Actions(
            Consumer<PlannedInput> vary,
            Consumer<PlannedNode> useView,
            Consumer<NodePath> update,
            BiConsumer<PlannedNode, PlannedInput> feed) {}

    private record Selected(NodePath level, Selection selection) {}

    /** All else that a page is built from. */
    private record Layout(
            LookAndFeel look,
            String name,
            Path folder,
            Optional<Group> surroundingPorts,
            Optional<NodePage.Rows> rows) {}

    private final transient Session session;
    private final transient Evaluation evaluation;
    private final transient Actions actions;

    private boolean showsAttributes;

    private transient Optional<Selected> selected = Optional.empty();
    private transient Optional<Layout> layout = Optional.empty();
    private @Nullable Page page;

    public Inspector(Session session, Evaluation evaluation, Actions actions) {
        super(VERTICAL_SCROLLBAR_AS_NEEDED, HORIZONTAL_SCROLLBAR_NEVER);
        this.session = session;
        this.actions = actions;
        this.evaluation = evaluation;

        setBorder(BorderFactory.createEmptyBorder());
        setMinimumSize(UIScale.scale(new Dimension(250, 100)));
        Event.listen(() -> selected = Optional.empty(), session.opened());
        Event.listen(
                this::refresh,
                session.documentChanged(),
                session.selectionChanged(),
                session.timeChanged(),
                evaluation.changed());
        UIManager.addPropertyChangeListener(event -> SwingUtilities.invokeLater(this::refresh));
    }

    private void refresh() {
        Optional<PlannedNode> node = session.selectedNode();
        Optional<Selected> newSelected = Optional.of(new Selected(session.level(), session.selection()));
        Optional<Layout> newLayout = Optional.of(new Layout(
                UIManager.getLookAndFeel(),
                session.asSaved().name(),
                session.asSaved().folder(),
                session.surroundingGroup().map(Group::withoutGraph),
                node.map(shown -> NodePage.Rows.of(shown, session))));
        if (page == null || !newSelected.equals(selected) || !newLayout.equals(layout)) {
            Point scrolled = newSelected.equals(selected) ? getViewport().getViewPosition() : new Point();
            selected = newSelected;
            layout = newLayout;
            Page fresh = node.<Page>map(shown -> new NodePage(
                            session, evaluation, shown, actions, showsAttributes, open -> showsAttributes = open))
                    .orElseGet(() -> new PlainPage(session));
            page = fresh;
            setViewportView(fresh);
            getViewport().setViewPosition(scrolled);
        }
        page.refresh();
    }
}
