package frond.app.look;

import com.formdev.flatlaf.util.ColorFunctions;
import frond.engine.catalog.Kind;
import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;

/** The colours that Frond paints with, in the present theme. */
public enum ThemeColor {
    ACCENT,
    TEXT,
    MUTED,
    PANEL,
    CANVAS,
    GRID,
    CARD,
    FIELD,
    FILL,
    LINE,
    SHADOW,
    NOTE,
    ERROR,
    WARNING;

    private final String key = "Frond." + name().toLowerCase(Locale.ROOT);

    public Color color() {
        return UIManager.getColor(key);
    }

    public Color color(double opacity) {
        return ColorFunctions.fade(color(), (float) opacity);
    }

    /** This colour as a FlatLaf style names it, so that a component follows a change of theme. */
    public String reference() {
        return "$" + key;
    }

    public static Color of(frond.api.value.Color color) {
        return new Color(color.rgb());
    }

    /** The colour of a kind's ports and wires, dark enough to be seen on a light canvas. */
    public static Color of(Kind kind) {
        return ColorFunctions.shade(of(kind.color()), UIManager.getInt("Frond.kindShade") / 100f);
    }

    /** A category's own colour. One that the theme does not know gets a hue from its name. */
    /** The colour of a numbered row of a list, and of its handles. It is the same in both themes, since handles lie on the picture. */
    public static Color ofRow(int number) {
        return Color.getHSBColor(0.13f + 0.382f * (number - 1), 0.62f, 1);
    }

    public static Color category(String name) {
        Color themed = UIManager.getColor("Frond.category." + name);
        return themed == null ? Color.getHSBColor(Math.floorMod(name.hashCode(), 360) / 360f, 0.6f, 0.8f) : themed;
    }

    public static Color header(String category) {
        return ColorFunctions.mix(category(category), CARD.color(), UIManager.getInt("Frond.headerTint") / 100f);
    }
}
