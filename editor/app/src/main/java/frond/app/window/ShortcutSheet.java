package frond.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.ThemeColor;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** The gestures, and every command that has a key. */
final class ShortcutSheet {
    private static final String COMMAND = SystemInfo.isMacOS ? "Cmd" : "Ctrl";

    private static final List<List<String>> GESTURES = List.of(
            List.of("Add a node", "Double-click, or type its name"),
            List.of("Wire, rewire, unplug", "Drag from a port"),
            List.of("Add a node that fits", "Drop a wire on the canvas"),
            List.of("Wire any input", "Drop a wire on a card"),
            List.of("Insert into a wire", "Drop a card on it"),
            List.of("Edit a value on a card", "Drag or click it"),
            List.of("Fold a card", "Click its triangle"),
            List.of("Add or remove a reroute point", "Double-click the wire or the point"),
            List.of("Mute a wire, or insert a node", "Right-click the wire"),
            List.of("Cut wires", COMMAND + "+right-drag"),
            List.of("Preview a node", "Its eye, or " + COMMAND + "+Shift+click"),
            List.of("Select", "Click, Shift+click or drag a box"),
            List.of("Enter a group; rename", "Double-click its title"),
            List.of("Pan the graph", "Middle-drag or Space+drag"),
            List.of("Zoom", "Wheel"),
            List.of("Orbit the picture", "Drag"),
            List.of("Pan the picture", "Shift+drag or middle-drag"),
            List.of("Turn around a place", "Double-click it"),
            List.of("Move a handle", "Select its node, and drag it"),
            List.of("Add or remove a point", COMMAND + "+click the picture"),
            List.of("Pick a limb", "Select Cut or Bend Limb, and click"),
            List.of("Change a number", "Drag it; Shift is finer"),
            List.of("Reset, vary, pin, expose", "Right-click an input"),
            List.of("Compare with a snapshot", "Hold its thumbnail"),
            List.of("Abort a drag", "Esc"));

    private ShortcutSheet() {}

    static void open(Window owner, List<Command> commands) {
        List<List<String>> keys = commands.stream()
                .filter(command -> !command.keys().isEmpty())
                .map(command -> List.of(
                        command.getValue(Action.NAME).toString().replace("…", ""),
                        command.keys().stream()
                                .filter(key ->
                                        key.getKeyCode() != KeyEvent.VK_ADD && key.getKeyCode() != KeyEvent.VK_SUBTRACT)
                                .map(ShortcutSheet::text)
                                .collect(Collectors.joining(" or "))))
                .toList();
        JPanel content = new JPanel(new MigLayout("insets 18 22 20 22, gap 32", "", "[top]"));
        int half = (keys.size() + 1) / 2;
        content.add(column("Mouse", GESTURES));
        content.add(column("Keys", keys.subList(0, half)));
        content.add(column(" ", keys.subList(half, keys.size())));
        Dialogs.show(Dialogs.dialog(owner, "Shortcuts", content));
    }

    private static JPanel column(String heading, List<List<String>> rows) {
        JPanel column = new JPanel(new MigLayout("insets 0, wrap 2, gap 18 5"));
        column.add(Controls.heading(heading), "span");
        for (List<String> row : rows) {
            column.add(Controls.label(row.get(0), ThemeColor.TEXT));
            column.add(Controls.label(row.get(1), ThemeColor.MUTED));
        }
        return column;
    }

    private static String text(KeyStroke key) {
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + KeyEvent.getKeyText(key.getKeyCode());
    }
}
