package frond.app.window;

import com.formdev.flatlaf.util.UIScale;
import frond.app.session.Preferences;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** How the picture, the graph and the inspector share the window. */
final class Panes {
    static final String SIDE_BY_SIDE = "sideBySide";

    private final Preferences preferences;
    private final JComponent picture;
    private final JComponent graph;
    private final JComponent inspector;
    private final JSplitPane work;
    private final JSplitPane whole;
    private final int dividerSize;
    private int inspectorWidth;

    /** In thousandths. */
    private int pictureShare;

    Panes(JComponent picture, JComponent graph, JComponent inspector, Preferences preferences) {
        this.preferences = preferences;
        this.picture = picture;
        this.graph = graph;
        this.inspector = inspector;
        inspectorWidth = preferences.number("inspector", UIScale.scale(324));
        pictureShare = preferences.number("pictureShare", 570);
        work = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, picture, graph);
        work.setResizeWeight(0.58);
        whole = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true, work, inspector);
        whole.setResizeWeight(1);
        dividerSize = whole.getDividerSize();
        for (JSplitPane split : List.of(work, whole)) {
            // Only a drag is remembered. The window's own layout moves a divider by a few pixels at every start.
            split.addPropertyChangeListener(JSplitPane.LAST_DIVIDER_LOCATION_PROPERTY, event -> {
                if (EventQueue.getCurrentEvent() instanceof MouseEvent mouse
                        && mouse.getComponent() instanceof javax.swing.plaf.basic.BasicSplitPaneDivider) {
                    inspectorWidth = whole.getWidth() - whole.getDividerLocation();
                    pictureShare = 1000 * work.getDividerLocation() / Math.max(1, length());
                }
            });
        }
    }

    JComponent component() {
        return whole;
    }

    /** Shows all three, as the user likes them. */
    void arrange() {
        show(true, true);
        work.setOrientation(preferences.isOn(SIDE_BY_SIDE) ? JSplitPane.HORIZONTAL_SPLIT : JSplitPane.VERTICAL_SPLIT);
        whole.getRootPane().validate();
        whole.setDividerLocation(whole.getWidth() - inspectorWidth);
        whole.getRootPane().validate();
        work.setDividerLocation(length() * pictureShare / 1000);
    }

    /** Gives the whole window to the graph if that has the keys, and otherwise to the picture. Or it takes that back. */
    void toggleWhole() {
        if (inspector.isVisible()) {
            boolean ofGraph = graph.equals(
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner());
            show(!ofGraph, ofGraph);
        } else {
            arrange();
        }
    }

    void remember() {
        preferences.put(Map.of("inspector", inspectorWidth, "pictureShare", pictureShare));
    }

    private void show(boolean withPicture, boolean withGraph) {
        picture.setVisible(withPicture);
        graph.setVisible(withGraph);
        inspector.setVisible(withPicture && withGraph);
        for (JSplitPane split : List.of(work, whole)) {
            split.setDividerSize(withPicture && withGraph ? dividerSize : 0);
            split.resetToPreferredSizes();
        }
    }

    private int length() {
        return work.getOrientation() == JSplitPane.VERTICAL_SPLIT ? work.getHeight() : work.getWidth();
    }
}
