package frond.app.canvas;

import frond.app.look.Controls;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Preferences;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.edit.History;
import frond.engine.edit.Selection;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.layout.CardShape;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.run.LiveEvaluation;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.Timer;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The component that shows the graph. It hands the mouse to the gestures and its graphics to the painter. */
public final class GraphCanvas extends JComponent {
    /** Whether scrolling pans, as suits a trackpad, instead of zooming. */
    public static final String TRACKPAD = "trackpad";

    private final transient Session session;
    private final transient LiveEvaluation live;
    private final transient CanvasPopups popups;
    private final transient CanvasModel model;
    private final transient Gestures gestures;
    private final transient CanvasPainter painter;
    private final Breadcrumb breadcrumb;
    private final Timer progressTimer = new Timer(80, event -> refresh());
    private final Map<NodePath, Viewport> viewports = new HashMap<>();
    /** The last view of each graph that is open, by its history. */
    private final transient Map<History, Viewport> viewsOfTabs = new WeakHashMap<>();

    private NodePath level = NodePath.ROOT;

    private boolean framed;
    private Optional<Point> pointer = Optional.empty();

    public GraphCanvas(Session session, Evaluation evaluation, Preferences preferences) {
        this.session = session;
        live = evaluation.live();
        popups = new CanvasPopups(this, session, this::model);
        model = new CanvasModel(session, popups);
        gestures = new Gestures(model);
        painter = new CanvasPainter(model, live);
        breadcrumb = new Breadcrumb(session);
        add(breadcrumb);
        setName("canvas");
        setOpaque(true);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        setToolTipText("");
        listenToMouse(preferences);
        Typing.bind(this, "pressed SPACE", () -> gestures.setSpaceDown(true));
        Typing.bind(this, "released SPACE", () -> gestures.setSpaceDown(false));
        Typing.onBlur(this, () -> gestures.setSpaceDown(false));
        Event.listen(
                () -> viewsOfTabs.compute(session.history(), (history, old) -> framed ? model.viewport() : null),
                session.closing());
        Event.listen(this::forgetViewports, session.opened());
        Event.listen(this::refresh, session.documentChanged(), session.selectionChanged(), evaluation.changed());
        Event.listen(
                () -> model.layout()
                        .bounds(session.selection())
                        .ifPresent(box -> model.setViewport(model.viewport().revealing(box, getWidth(), getHeight()))),
                session.revealed());
    }

    /** Takes the commands that the search also finds, and the menu for a right click. */
    public void offer(List<Action> searchable, JPopupMenu contextMenu) {
        popups.offer(searchable, contextMenu);
    }

    /** Where a new thing goes: under the pointer or, if that is elsewhere, in the middle of the view. */
    public Position insertionPoint() {
        return CanvasModel.position(insertionPlace());
    }

    public void searchAndAdd() {
        model.searchAndAdd(insertionPlace());
    }

    /** What brings back the present view of the graph. */
    public Runnable viewRestorer() {
        Viewport view = model.viewport();
        return () -> {
            model.setViewport(view);
            repaint();
        };
    }

    /** Opens the search with a word that the user has begun to type. */
    public void searchFor(String query) {
        popups.seedSearch(query);
        searchAndAdd();
    }

    /** Asks for a node that fits an input, and wires it in. */
    public void searchAndFeed(PlannedNode node, PlannedInput input) {
        Rectangle2D box = model.layout().card(node.path().id()).box();
        Point2D place = new Point2D.Double(box.getX() - 70, box.getMaxY());
        model.searchAndFeed(new Socket.In(node, input, place), place);
    }

    /** Offers the inputs of the selected node, to show or hide on its card. */
    public void chooseRows() {
        session.selectedNode().ifPresent(node -> {
            List<PlannedInput> rows = CardShape.rows(node);
            Rectangle2D box = model.layout().card(node.path().id()).box();
            popups.choose(
                    new Point2D.Double(box.getMaxX(), box.getY()),
                    node.inputs().stream()
                            .filter(input ->
                                    input.wires().isEmpty() && input.port().shape() != InputPort.Shape.NAMED)
                            .map(input -> new Popups.Choice(
                                    (rows.contains(input) ? "Hide " : "Show ")
                                            + input.port().label(),
                                    () -> model.commands()
                                            .showOnCard(node.path(), input.name(), !rows.contains(input))))
                            .toList());
        });
    }

    public void rename() {
        popups.rename();
    }

    /** Shows the selection if it is several things, and otherwise everything. */
    public void frame() {
        frame(session.selection().size() > 1 ? session.selection() : Selection.all(session.visibleGraph()));
    }

    /** Zooms by some steps, about the middle. */
    public void zoom(int steps) {
        model.setViewport(model.viewport().zoomed(Math.pow(1.25, steps), new Point(getWidth() / 2, getHeight() / 2)));
        repaint();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Hit hit = gestures.current().isPresent() ? new Hit.Nothing() : model.hit(Pointer.of(event));
        if (hit instanceof Socket.In in) {
            return Controls.plain(model.kinds().of(in.input().type()).name() + ": "
                    + in.input().port().hints().doc());
        }
        if (hit instanceof Socket.Out out) {
            return Controls.plain((out.output().list() ? "list of " : "")
                    + model.kinds().of(out.output().type()).name());
        }
        return hit instanceof Hit.Eye ? "Show this node in the preview" : null;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (!framed) {
            framed = true;
            frame(Selection.all(session.visibleGraph()));
        }
        painter.paint(graphics, graphics.getClipBounds(), gestures.current());
        if (session.visibleGraph().nodes().isEmpty()) {
            Graphics2D hint = Paints.smooth(graphics);
            hint.setFont(UIManager.getFont("defaultFont"));
            String text = "Press Tab or double-click to add a node";
            Paints.text(
                    hint,
                    text,
                    (getWidth() - Paints.width(hint, text)) / 2,
                    getHeight() / 2.0,
                    ThemeColor.MUTED.color());
            hint.dispose();
        }
    }

    CanvasModel model() {
        return model;
    }

    private Point2D insertionPlace() {
        return model.viewport().toCanvas(pointer.orElse(new Point(getWidth() / 2, getHeight() / 2)));
    }

    private void frame(Selection selection) {
        model.setViewport(model.layout()
                .bounds(selection)
                .map(box -> Viewport.framing(box, getWidth(), getHeight()))
                .orElse(Viewport.HOME));
        repaint();
    }

    private void forgetViewports() {
        viewports.clear();
        level = session.level();
        framed = viewsOfTabs.containsKey(session.history());
        model.setViewport(viewsOfTabs.getOrDefault(session.history(), Viewport.HOME));
    }

    /** Each level keeps its own view. One that is new to the user is framed once the component has its size. */
    private void refresh() {
        if (!level.equals(session.level())) {
            viewports.put(level, model.viewport());
            level = session.level();
            framed = viewports.containsKey(level);
            model.setViewport(viewports.getOrDefault(level, Viewport.HOME));
        }

        if (live.isRunning()) {
            progressTimer.start();
        } else {
            progressTimer.stop();
        }
        breadcrumb.refresh();
        repaint();
    }

    private void listenToMouse(Preferences preferences) {
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Typing.commitTyping();
                popups.closeEditor();
                requestFocusInWindow();
                gestures.press(Pointer.of(event));
                repaint();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                pointer = Optional.of(event.getPoint());
                gestures.drag(Pointer.of(event));
                repaint();
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                gestures.release(Pointer.of(event));
                repaint();
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                pointer = Optional.of(event.getPoint());
                Typing.takeFocusUnlessTyping(GraphCanvas.this);
                Hit hit = model.hit(Pointer.of(event));
                int shape = hit instanceof Socket
                        ? Cursor.CROSSHAIR_CURSOR
                        : hit instanceof Hit.NoteCorner
                                ? Cursor.SE_RESIZE_CURSOR
                                : model.value(Pointer.of(event))
                                        .map(in -> in.input().typedValue().orElseThrow() instanceof Number
                                                ? Cursor.E_RESIZE_CURSOR
                                                : Cursor.HAND_CURSOR)
                                        .orElse(Cursor.DEFAULT_CURSOR);
                setCursor(Cursor.getPredefinedCursor(shape));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                // Leaving for a popup is not leaving: its command still belongs where it was opened.
                pointer = pointer.filter(last -> contains(event.getPoint()));
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                Typing.commitTyping();
                popups.closeEditor();
                model.setViewport(model.viewport()
                        .scrolled(Pointer.of(event), event.getPreciseWheelRotation(), preferences.isOn(TRACKPAD)));
                repaint();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }
}
