package frond.app.look;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.extras.FlatSVGUtils;
import java.util.List;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JButton;

/** The icons, each an SVG beside this class. */
public enum Icons {
    EYE,
    DICE,
    RESET,
    PLAY,
    PAUSE,
    BACK,
    NEXT,
    LOOP,
    KEY,
    KEYED,
    CLOSE,
    PLUS,
    UP,
    DOWN,
    EXPAND,
    FOLDER,
    SEARCH;

    public Icon in(ThemeColor color) {
        FlatSVGIcon icon = new FlatSVGIcon(path(name().toLowerCase(Locale.ROOT)));
        return icon.setColorFilter(new FlatSVGIcon.ColorFilter(black -> color.color()));
    }

    /** A button that is only this icon. */
    public JButton button(String tip, Runnable action) {
        JButton button = Controls.button("", action);
        button.setIcon(in(ThemeColor.MUTED));
        button.setRolloverIcon(in(ThemeColor.TEXT));
        button.setToolTipText(Controls.plain(tip));
        button.getAccessibleContext().setAccessibleName(tip);
        button.setFocusable(false);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** Frond's own, in the sizes that a desktop asks for. */
    public static List<java.awt.Image> application() {
        return FlatSVGUtils.createWindowIconImages("/" + path("frond"));
    }

    private static String path(String name) {
        return "frond/app/look/icons/" + name + ".svg";
    }
}
