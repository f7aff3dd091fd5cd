package frond.app.canvas;

import com.fasterxml.jackson.databind.JsonNode;
import com.formdev.flatlaf.util.UIScale;
import frond.api.value.Vec3;
import frond.app.look.Typing;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.app.widget.Widget;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.InputPort;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedInput;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The inspector's widget for one input, laid over its row on a card until the user has finished with it. */
final class RowEditor {
    private final JComponent canvas;
    private final Session session;
    private Runnable refresh = () -> {};
    private @Nullable JComponent holder;
    private boolean endsWithTheFocus;

    RowEditor(JComponent canvas, Session session) {
        this.canvas = canvas;
        this.session = session;
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (endsWithTheFocus) {
                    close();
                }
            }
        });
        Event.listen(() -> refresh.run(), session.documentChanged(), session.selectionChanged());
        Event.listen(this::close, session.opened());
    }

    /** Tab in a widget of one field runs {@code next}. */
    void open(Socket.In in, Viewport viewport, Runnable next) {
        JComponent previous = holder;
        InputPort port = in.input().port();
        NodePath path = in.node().path();
        Widget<JsonNode> widget = WidgetTable.of(port, session.asSaved().folder(), Editing.of(session, path, port));
        widget.component().setName("card-" + port.name());
        JPanel panel = new JPanel(new MigLayout("fill, insets " + (widget.isWide() ? 8 : 0)));
        panel.add(widget.component(), "grow, wmin 0");
        panel.setFocusCycleRoot(true);
        if (widget.component() instanceof JTextField field) {
            field.setFocusTraversalKeysEnabled(false);
            Typing.bind(field, "TAB", () -> {
                Typing.commitTyping();
                next.run();
            });
        }
        // A listener keeps clicks on the margins from reaching the canvas.
        panel.addMouseListener(new MouseAdapter() {});
        Rectangle2D field = Card.field(in);
        Point corner = viewport.toScreen(new Point2D.Double(field.getX(), field.getCenterY()));
        int width = (int) Math.max(
                field.getWidth() * viewport.zoom(),
                UIScale.scale(widget.isWide() ? 320 : port.valueType() == Vec3.class ? 210 : 130));
        holder = panel;
        endsWithTheFocus = !widget.isWide();
        refresh = () -> Optional.of(path)
                .filter(any -> path.parent().equals(session.level())
                        && session.selection().nodes().contains(path.id()))
                .flatMap(any -> session.plan().node(path.id()).input(port.name()))
                .flatMap(PlannedInput::typed)
                .ifPresentOrElse(widget::show, this::close);
        canvas.add(panel, 0);
        refresh.run();
        int height = panel.getPreferredSize().height;
        panel.setBounds(
                Math.max(0, Math.min(corner.x, canvas.getWidth() - width)),
                Math.max(0, Math.min(corner.y - Math.min(height / 2, UIScale.scale(14)), canvas.getHeight() - height)),
                width,
                height);
        panel.validate();
        canvas.repaint();
        widget.begin();
        // It goes only now, or the focus would pass through the canvas and close the new one.
        if (previous != null) {
            canvas.remove(previous);
        }
    }

    void close() {
        JComponent open = holder;
        if (open != null) {
            holder = null;
            refresh = () -> {};
            canvas.requestFocusInWindow();
            canvas.remove(open);
            canvas.repaint();
        }
    }
}
