package frond.app.field;

import com.formdev.flatlaf.FlatClientProperties;
import frond.api.value.Color;
import frond.app.look.Ink;
import frond.app.look.Paints;
import frond.engine.literal.Literals;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;

/** A colour as text, beside a swatch that opens a picker. */
final class ColorField implements Field<Color> {
    private final EntryField<Color> hex;
    private final ColorPicker picker;
    private Color value = Color.BLACK;

    ColorField(Editing<Color> editing) {
        hex = new EntryField<>(Color::toString, Literals.COLOR::parse, editing);
        picker = new ColorPicker(editing);
        Painted swatch = new Painted(44, 16, (graphics, box) -> {
            Shape shape = Paints.rounded(new Rectangle(3, 2, box.width - 4, box.height - 4), 4);
            Paints.fill(graphics, shape, Ink.of(value));
            Paints.outline(graphics, shape, Ink.LINE.color(), 1);
        });
        swatch.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        swatch.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                picker.popUp(
                        hex.component(),
                        hex.component().getWidth() - picker.component().getPreferredSize().width);
            }
        });
        hex.component().putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, swatch);
    }

    @Override
    public JComponent component() {
        return hex.component();
    }

    @Override
    public void show(Color newer) {
        value = newer;
        hex.show(newer);
        picker.show(newer);
        component().repaint();
    }
}
