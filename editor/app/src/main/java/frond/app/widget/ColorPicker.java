package frond.app.widget;

import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.app.look.Paints;
import frond.engine.literal.Literals;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;

/** A square of saturation and brightness, and a bar of hues. */
final class ColorPicker implements Widget<Color> {
    private static final Gradient HUES =
            Gradient.of(IntStream.of(0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff, 0xff0000)
                    .mapToObj(Color::new)
                    .toArray(Color[]::new));

    private final JPanel panel = new JPanel(new MigLayout("insets 4 8 4 8, wrap, gap 8", "[fill]"));
    private final EntryWidget<Color> hex;
    /** Kept beside the colour, since a grey has no hue and black no saturation to be read back. */
    private final float[] hsb = new float[3];

    ColorPicker(Editing<Color> editing) {
        PaintedPanel square = new PaintedPanel(200, 130, this::paintSquare);
        PaintedPanel bar = new PaintedPanel(200, 14, this::paintBar);
        editing.draggable(
                square,
                press -> Optional.of(event -> {
                    hsb[1] = (float) PaintedPanel.clamped(event.getX() / (double) square.getWidth());
                    hsb[2] = (float) (1 - PaintedPanel.clamped(event.getY() / (double) square.getHeight()));
                    return color();
                }));
        editing.draggable(
                bar,
                press -> Optional.of(event -> {
                    hsb[0] = (float) PaintedPanel.clamped(event.getX() / (double) bar.getWidth());
                    return color();
                }));
        hex = new EntryWidget<>(Color::toString, Literals.COLOR::parse, editing);
        panel.setOpaque(false);
        panel.add(square);
        panel.add(bar);
        panel.add(hex.component());
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void show(Color value) {
        if (!value.equals(color())) {
            java.awt.Color.RGBtoHSB(value.rgb() >> 16, (value.rgb() >> 8) & 0xff, value.rgb() & 0xff, hsb);
        }
        hex.show(value);
        panel.repaint();
    }

    /** Opens it in a popup below a component's right end. */
    void popUp(JComponent anchor) {
        JPopupMenu popup = new JPopupMenu();
        popup.add(panel);
        // Esc would otherwise go to the field that has the focus, or to the menu bar.
        KeyboardFocusManager keys = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        keys.addKeyEventDispatcher(new KeyEventDispatcher() {
            @Override
            public boolean dispatchKeyEvent(KeyEvent event) {
                boolean closes = popup.isVisible() && event.getKeyCode() == KeyEvent.VK_ESCAPE;
                if (closes || !popup.isVisible()) {
                    popup.setVisible(false);
                    keys.removeKeyEventDispatcher(this);
                }
                return closes;
            }
        });
        popup.show(anchor, anchor.getWidth() - panel.getPreferredSize().width, anchor.getHeight() + 2);
    }

    private Color color() {
        return new Color(java.awt.Color.HSBtoRGB(hsb[0], hsb[1], hsb[2]));
    }

    private void paintSquare(Graphics2D graphics, Rectangle box) {
        Shape shape = Paints.rounded(box, 5);
        java.awt.Color pure = java.awt.Color.getHSBColor(hsb[0], 1, 1);
        Paints.fill(graphics, shape, new GradientPaint(0, 0, java.awt.Color.WHITE, box.width, 0, pure));
        Paints.fill(
                graphics,
                shape,
                new GradientPaint(0, 0, new java.awt.Color(0, true), 0, box.height, java.awt.Color.BLACK));
        paintRing(graphics, hsb[1] * box.width, (1 - hsb[2]) * box.height);
    }

    private void paintBar(Graphics2D graphics, Rectangle box) {
        Paints.fill(graphics, Paints.rounded(box, box.height / 2.0), Paints.gradient(HUES, box));
        paintRing(graphics, hsb[0] * box.width, box.getCenterY());
    }

    private static void paintRing(Graphics2D graphics, double x, double y) {
        Paints.outline(graphics, Paints.disc(x, y, 5), java.awt.Color.BLACK, 3);
        Paints.outline(graphics, Paints.disc(x, y, 5), java.awt.Color.WHITE, 1.6);
    }
}
