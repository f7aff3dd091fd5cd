package frond.app.window;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JComboBox;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;

/** A menu bar that also answers a command's further keys, and leaves plain keys to a field that is being typed in. */
final class ShortcutMenuBar extends JMenuBar {
    private static final int CHORD = InputEvent.CTRL_DOWN_MASK | InputEvent.META_DOWN_MASK | InputEvent.ALT_DOWN_MASK;

    private final transient TypedWord word;
    private final transient Set<KeyStroke> bound = new HashSet<>();

    ShortcutMenuBar(TypedWord word) {
        this.word = word;
    }

    void bindFurtherKeys(Command command) {
        bound.addAll(command.keys());
        getActionMap().put(command, command);
        command.keys().stream()
                .skip(1)
                .forEach(key -> getInputMap(WHEN_IN_FOCUSED_WINDOW).put(key, command));
    }

    @Override
    protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int condition, boolean pressed) {
        boolean typing = event.getComponent() instanceof JTextComponent || event.getComponent() instanceof JComboBox;
        boolean plain = (event.getModifiersEx() & CHORD) == 0
                && event.getKeyCode() != KeyEvent.VK_ESCAPE
                && event.getKeyCode() != KeyEvent.VK_F1;
        if (!typing
                && plain
                && event.getID() == KeyEvent.KEY_PRESSED
                && Character.isLetter(event.getKeyChar())
                && condition == WHEN_IN_FOCUSED_WINDOW
                && MenuSelectionManager.defaultManager().getSelectedPath().length == 0
                && word.takes(event.getKeyChar(), bound.contains(key), event.getWhen())) {
            return true;
        }
        return !(typing && plain) && super.processKeyBinding(key, event, condition, pressed);
    }
}
