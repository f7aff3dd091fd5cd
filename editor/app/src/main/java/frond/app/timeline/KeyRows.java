package frond.app.timeline;

import com.formdev.flatlaf.util.UIScale;
import frond.api.motion.Keys;
import frond.api.value.Moment;
import frond.app.look.Controls;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Session;
import frond.engine.edit.KeyedInput;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/** A row under the timeline for each keyed input: its name, its keys and, for a number, its curve. The rows share the slider's scale. */
final class KeyRows extends JComponent {
    static final int ROW = 24;
    private static final int REACH = 7;

    private final transient Session session;
    private final transient KeyEdits edits;
    private final JSlider slider;
    private transient List<KeyEdits.Picked> dragged = List.of();
    private int pressedX;

    /** The row that was last clicked, whose key at the present moment Delete removes. */
    private int clickedRow;

    KeyRows(Session session, JSlider slider) {
        this.session = session;
        this.slider = slider;
        edits = new KeyEdits(session);
        setName("keys");
        setToolTipText(
                "Drag a key to move it, with Ctrl to copy it, and with Shift to take all at its moment. Right-click for more.");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                press(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                drag(event);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                release(event);
            }
        };
        for (String key : List.of("DELETE", "BACK_SPACE")) {
            Typing.bind(
                    this,
                    key,
                    () -> edits.rows().stream()
                            .skip(clickedRow)
                            .limit(1)
                            .forEach(row -> row.keyAt(session.moment().seconds())
                                    .ifPresent(found -> edits.delete(new KeyEdits.Picked(row, found)))));
        }
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
    }

    int rowCount() {
        return edits.rows().size();
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(100, UIScale.scale(ROW) * rowCount());
    }

    private void press(MouseEvent event) {
        Typing.commitTyping();
        pressedX = event.getX();
        requestFocusInWindow();
        clickedRow = Math.max(0, event.getY() / UIScale.scale(ROW));
        Optional<KeyedInput> row = edits.rows().stream().skip(clickedRow).findFirst();
        Optional<Keys.Key<Object>> key = row.stream()
                .flatMap(input -> input.keys().keys().stream())
                .filter(each -> Math.abs(x(each.seconds()) - pressedX) <= UIScale.scale(REACH))
                .min(Comparator.comparingDouble(each -> Math.abs(x(each.seconds()) - pressedX)));
        if (row.isPresent() && SwingUtilities.isRightMouseButton(event)) {
            JPopupMenu menu = new JPopupMenu();
            edits.menu(row.get(), key).forEach((name, action) -> menu.add(Controls.item(name, action)));
            menu.show(this, event.getX(), event.getY());
        } else if (row.isPresent() && key.isPresent()) {
            KeyEdits.Picked picked = new KeyEdits.Picked(row.get(), key.get());
            session.beginGesture(() -> dragged = List.of());
            dragged = event.isShiftDown() ? edits.column(picked) : List.of(picked);
        } else if (pressedX >= x(0)) {
            session.setTime(seconds(pressedX), false);
        }
    }

    private void drag(MouseEvent event) {
        if (dragged.isEmpty() && SwingUtilities.isLeftMouseButton(event)) {
            session.setTime(seconds(event.getX()), false);
        } else if (!dragged.isEmpty() && Math.abs(event.getX() - pressedX) > 2) {
            pressedX = Integer.MIN_VALUE / 2;
            session.draft(KeyEdits.moving(dragged, seconds(event.getX()), copies(event)));
        }
    }

    /** A click on a key goes to its moment, where the input's widget edits it. */
    private void release(MouseEvent event) {
        if (!dragged.isEmpty()) {
            double seconds = dragged.get(0).key().seconds();
            dragged = List.of();
            session.endGesture(copies(event) ? "Copy Key" : "Move Key");
            if (pressedX >= 0) {
                session.setTime(Math.max(0, Math.min(session.moment().duration(), seconds)), false);
            }
        }
    }

    private static boolean copies(MouseEvent event) {
        return event.isControlDown() || event.isMetaDown();
    }

    /** A key beyond the timeline stands at its end. */
    double x(double seconds) {
        double inset = UIScale.scale(9f);
        double left = SwingUtilities.convertPoint(slider, 0, 0, this).x + inset;
        return left
                + (slider.getWidth() - 2 * inset)
                        * Math.max(0, Math.min(1, seconds / session.moment().duration()));
    }

    private double seconds(int x) {
        double duration = session.moment().duration();
        return Playback.onAFrame(duration * (x - x(0)) / (x(duration) - x(0)), duration);
    }

    @Override
    protected void paintComponent(Graphics plain) {
        Graphics2D graphics = Paints.smooth(plain);
        graphics.setFont(UIManager.getFont("small.font"));
        Moment now = session.moment();
        double height = UIScale.scale(ROW);
        double top = 0;
        for (KeyedInput input : edits.rows()) {
            Rectangle2D lane = new Rectangle2D.Double(x(0), top + 1, x(now.duration()) - x(0), height - 2);
            Paints.fill(graphics, Paints.rounded(lane, 3), ThemeColor.FIELD.color());
            Paints.textFromRight(
                    graphics,
                    Paints.fitted(graphics, input.port().label(), x(0) - 18),
                    x(0) - 12,
                    lane.getCenterY(),
                    ThemeColor.TEXT.color());
            Paints.text(
                    graphics,
                    Paints.fitted(
                            graphics,
                            session.wholePlan().title(input.node()) + (input.loop() ? " · loop" : ""),
                            getWidth() - lane.getMaxX() - 16),
                    lane.getMaxX() + 12,
                    lane.getCenterY(),
                    ThemeColor.MUTED.color());
            paintValues(graphics, input, lane);
            for (Keys.Key<Object> key : input.keys().keys()) {
                Shape mark = Paints.diamond(x(key.seconds()), lane.getCenterY(), UIScale.scale(5.5f));
                boolean within = key.seconds() >= 0 && key.seconds() <= now.duration();
                Paints.fill(graphics, mark, (within ? ThemeColor.WARNING : ThemeColor.MUTED).color());
                Paints.outline(graphics, mark, ThemeColor.PANEL.color(), 1);
            }
            top += height;
        }
        Paints.outline(
                graphics, new Line2D.Double(x(now.seconds()), 0, x(now.seconds()), top), ThemeColor.ACCENT.color(), 1);
        graphics.dispose();
    }

    /** A number's curve, or a colour's band. */
    private void paintValues(Graphics2D graphics, KeyedInput input, Rectangle2D lane) {
        Object first = input.keys().keys().get(0).value();
        double duration = session.moment().duration();
        int steps = first instanceof Double || first instanceof frond.api.value.Color ? (int) lane.getWidth() / 3 : 0;
        List<Object> values = IntStream.range(0, steps)
                .mapToObj(step -> input.at(new Moment(duration * step / (steps - 1), duration)))
                .toList();
        DoubleSummaryStatistics range = values.stream()
                .mapToDouble(value -> value instanceof Double number ? number : 0)
                .summaryStatistics();
        Path2D curve = new Path2D.Double();
        for (int step = 0; step < steps; step++) {
            double x = lane.getX() + lane.getWidth() * step / (steps - 1);
            if (values.get(step) instanceof Double number) {
                double share = range.getMax() > range.getMin()
                        ? (number - range.getMin()) / (range.getMax() - range.getMin())
                        : 0.5;
                double y = lane.getMaxY() - 2 - share * (lane.getHeight() - 4);
                curve.append(new Line2D.Double(x, y, x, y), true);
            } else if (values.get(step) instanceof frond.api.value.Color color) {
                Paints.fill(graphics, new Rectangle2D.Double(x - 2, lane.getCenterY() - 4, 4, 8), ThemeColor.of(color));
            }
        }
        Paints.outline(graphics, curve, ThemeColor.MUTED.color(), 1.2);
    }
}
