package frond.app.inspector;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Controls;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.session.KeyCommands;
import frond.app.session.Session;
import frond.app.widget.Widget;
import frond.engine.edit.KeysType;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedInput;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** What the inspector shows for one selection. It is built once, and then only its values change. */
abstract class Page extends JPanel implements Scrollable {
    /** A label, a widget, and room for a small button. */
    private static final String COLUMNS = "[34%!]6[grow,fill]0[40!,right]";

    /** For a component that takes a whole row. */
    static final String WHOLE_ROW = "span, growx, wmin 0, gapright 12";

    private final transient List<Runnable> refreshers = new ArrayList<>();

    private final transient Set<JComponent> dimmed = new HashSet<>();

    Page() {
        super(new MigLayout("insets 14 16 16 4, gapy 6, hidemode 3, wrap 3", COLUMNS));
    }

    final void refresh() {
        refreshers.forEach(Runnable::run);
    }

    final void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    final void addTitle(String title, String aside, String doc) {
        add(Controls.title(title), "span, split 2, growx, wmin 0");
        add(Controls.small(aside, ThemeColor.MUTED), "gapright 12, growx 0, wmax 40%");
        add(Controls.paragraph(doc, ThemeColor.MUTED), WHOLE_ROW + ", gapbottom 6");
    }

    final void addHeading(String heading) {
        add(new JSeparator(), WHOLE_ROW + ", gaptop 8");
        add(Controls.heading(heading), WHOLE_ROW);
    }

    final void addRow(JComponent label, JComponent widget, boolean wide, JComponent button) {
        add(label, wide ? "span 2, wmin 0" : "wmin 0, wmax 100%, growx");
        if (!wide) {
            add(widget, "w 0:10");
        }
        add(button, button instanceof JPanel ? "hidemode 0" : "w 22!, hidemode 0");
        if (wide) {
            add(widget, "span 2, growx, w 0:10, wrap");
        }
    }

    /** An input's own button, and beside it the diamond that keys the input. */
    final JComponent withKeyButton(JComponent button, Session session, NodePath node, PlannedInput input) {
        if (!KeysType.suits(input)) {
            return button;
        }
        KeyCommands keys = new KeyCommands(session);
        JButton diamond = Icons.KEY.button("Add or remove a key at this moment", () -> keys.toggle(node, input.name()));
        diamond.setName("key-" + input.name());
        Map<KeyCommands.State, Icon> icons = Map.of(
                KeyCommands.State.UNKEYED, Icons.KEY.in(ThemeColor.MUTED),
                KeyCommands.State.BETWEEN_KEYS, Icons.KEY.in(ThemeColor.WARNING),
                KeyCommands.State.ON_A_KEY, Icons.KEYED.in(ThemeColor.WARNING));
        diamond.setRolloverIcon(null);
        onRefresh(() -> diamond.setIcon(icons.get(keys.state(node, input.name()))));
        JPanel both = new JPanel(new MigLayout("insets 0, gap 0"));
        both.setOpaque(false);
        both.add(diamond, "w 19!");
        both.add(button, "w 21!");
        return both;
    }

    final <T> void addWidget(String label, Widget<T> widget, Supplier<T> value) {
        addRow(Controls.label(label, ThemeColor.TEXT), widget.component(), widget.isWide(), new JLabel());
        onRefresh(() -> widget.show(value.get()));
    }

    final void dim(JComponent part, boolean dim) {
        if (dim ? dimmed.add(part) : dimmed.remove(part)) {
            repaint();
        }
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        graphics.setColor(ColorFunctions.fade(getBackground(), 0.62f));
        dimmed.forEach(part -> graphics.fillRect(part.getX(), part.getY(), part.getWidth(), part.getHeight()));
    }

    /** A part that repaints itself must get its veil again. */
    @Override
    protected boolean isPaintingOrigin() {
        return !dimmed.isEmpty();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(16);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
