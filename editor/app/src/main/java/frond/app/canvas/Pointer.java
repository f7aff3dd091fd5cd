package frond.app.canvas;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import javax.swing.SwingUtilities;

/**
 * The mouse at one moment.
 *
 * @param screen its place in the component
 * @param command whether Ctrl, or on macOS Cmd, is down
 */
record Pointer(Point2D screen, Button button, boolean shift, boolean command, int clicks) {
    enum Button {
        LEFT,
        MIDDLE,
        RIGHT
    }

    static Pointer of(MouseEvent event) {
        Button button = SwingUtilities.isMiddleMouseButton(event)
                ? Button.MIDDLE
                : SwingUtilities.isRightMouseButton(event) ? Button.RIGHT : Button.LEFT;
        return new Pointer(
                event.getPoint(),
                button,
                event.isShiftDown(),
                SystemInfo.isMacOS ? event.isMetaDown() : event.isControlDown(),
                event.getClickCount());
    }
}
