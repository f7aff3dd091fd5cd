package frond.app.widget;

import com.formdev.flatlaf.FlatClientProperties;
import frond.api.value.Color;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.engine.literal.Literals;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import javax.swing.JComponent;

/** A colour as text, beside a swatch that opens a picker. */
final class ColorWidget implements Widget<Color> {
    private final EntryWidget<Color> hex;
    private final ColorPicker picker;
    private Color value = Color.BLACK;

    ColorWidget(Editing<Color> editing) {
        hex = new EntryWidget<>(Color::toString, Literals.COLOR::parse, editing);
        picker = new ColorPicker(editing);
        PaintedPanel swatch = new PaintedPanel(
                44,
                16,
                (graphics, box) -> paintSwatch(graphics, value, new Rectangle(3, 2, box.width - 4, box.height - 4)));
        swatch.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        swatch.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                picker.popUp(hex.component());
            }
        });
        hex.component().putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, swatch);
    }

    static void paintSwatch(Graphics2D graphics, Color color, Rectangle2D box) {
        Paints.fill(graphics, Paints.rounded(box, 4), ThemeColor.of(color));
        Paints.outline(graphics, Paints.rounded(box, 4), ThemeColor.LINE.color(), 1);
    }

    @Override
    public JComponent component() {
        return hex.component();
    }

    @Override
    public void begin() {
        picker.popUp(hex.component());
    }

    @Override
    public void show(Color newer) {
        value = newer;
        hex.show(newer);
        picker.show(newer);
        component().repaint();
    }
}
