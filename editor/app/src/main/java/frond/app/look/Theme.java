package frond.app.look;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/** The two looks. Their colours are in the properties files beside this class. */
public enum Theme {
    DARK,
    LIGHT;

    /** Call once, before any component is made. */
    public static void prepare() {
        FlatInterFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());
        ToolTipManager.sharedInstance().setDismissDelay(30_000);
    }

    /** Takes effect in all open windows. */
    public void apply() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        // Desktops differ in their font's size. The layout is drawn for this one, scaled as the desktop asks.
        UIManager.put(
                "defaultFont",
                new FontUIResource(FontUtils.getCompositeFont(FlatInterFont.FAMILY, Font.PLAIN, UIScale.scale(13))));
        FlatLaf.updateUI();
    }
}
