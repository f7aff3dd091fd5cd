package frond.app.look;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.WindowConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.filechooser.FileView;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;

/** Makes the plain components, so that they all look alike and none reads a user's text as HTML. */
public final class Controls {
    /** The client property of a root pane that names the component which has the keys when no field does. */
    public static final String HOME = "frond.home";

    /** The client property of a root pane that names the component with the picture. */
    public static final String PICTURE = "frond.picture";

    private static final String COMMIT = "frond.commit";

    private Controls() {}

    /** Swing takes any text that starts with an html tag for markup. An invisible first character keeps it text. */
    public static String plain(String text) {
        return text.startsWith("<") ? "\u2060" + text : text;
    }

    public static JLabel label(String text, ThemeColor color) {
        return styled(new JLabel(plain(text)), "foreground: " + color.reference());
    }

    public static JLabel small(String text, ThemeColor color) {
        return styled(new JLabel(plain(text)), "font: -1; foreground: " + color.reference());
    }

    public static JLabel title(String text) {
        return styled(new JLabel(plain(text)), "font: +2 $semibold.font");
    }

    public static JLabel heading(String text) {
        return styled(
                new JLabel(plain(text.toUpperCase(Locale.ROOT))),
                "font: -2 $semibold.font; foreground: " + ThemeColor.MUTED.reference());
    }

    /** Text that wraps. Give it a width of its own in the layout, such as {@code growx, wmin 0}. */
    public static JTextArea paragraph(String text, ThemeColor color) {
        JTextArea area = new JTextArea();
        // A caret that follows its text would scroll the panel around it.
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setBorder(BorderFactory.createEmptyBorder());
        return styled(area, "font: -1; inactiveBackground: #00000000; foreground: " + color.reference());
    }

    /** The same for a dialog, which must know how tall the text is at about this width before it is packed. */
    public static JTextArea paragraph(String text, ThemeColor color, int width) {
        JTextArea area = paragraph(text, color);
        area.setSize(UIScale.scale(width), Short.MAX_VALUE);
        return area;
    }

    /** A button without a frame. */
    public static JButton quiet(JButton button) {
        button.setFocusable(false);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return styled(button, "toolbar.margin: 3,9,3,9");
    }

    /** A button in the accent colour. */
    public static JButton primary(JButton button) {
        button.setFocusable(false);
        return styled(
                button,
                "font: $semibold.font; borderWidth: 0; margin: 3,12,3,12; background: $Frond.accent; "
                        + "foreground: $Button.default.foreground; hoverBackground: lighten($Frond.accent,5%)");
    }

    public static JButton button(String text, Runnable action) {
        JButton button = new JButton(plain(text));
        button.addActionListener(event -> action.run());
        return button;
    }

    public static JMenuItem item(String text, Runnable action) {
        JMenuItem item = new JMenuItem(plain(text));
        item.addActionListener(event -> action.run());
        return item;
    }

    /** A rounded panel that floats over the picture or the canvas. */
    public static JPanel pill(String layout) {
        JPanel pill = new JPanel(new MigLayout(layout));
        pill.setOpaque(false);
        return styled(pill, "arc: 12; background: fade($Frond.panel,94%)");
    }

    /** A dialog that Esc closes. */
    public static JDialog dialog(Window owner, String title, JComponent content) {
        JDialog dialog = new JDialog(owner, title, Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(content);
        dialog.getRootPane()
                .registerKeyboardAction(
                        event -> dialog.dispose(),
                        KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                        JComponent.WHEN_IN_FOCUSED_WINDOW);
        return dialog;
    }

    public static void show(JDialog dialog) {
        fit(dialog);
        dialog.setVisible(true);
    }

    /** The same, in the corner of the screen or of its owner where it hides the least of that window's picture. */
    public static void showBesidePicture(JDialog dialog) {
        placeBesidePicture(dialog);
        dialog.setVisible(true);
    }

    public static void placeBesidePicture(JDialog dialog) {
        fit(dialog);
        Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
        Rectangle owner = dialog.getOwner().getBounds();
        picture(dialog.getOwner())
                .flatMap(picture -> Stream.of(owner, screen)
                        .flatMap(area -> IntStream.range(0, 4)
                                .mapToObj(corner -> new Rectangle(
                                        area.x + (corner % 2 == 0 ? area.width - dialog.getWidth() : 0),
                                        area.y + (corner < 2 ? area.height - dialog.getHeight() : 0),
                                        dialog.getWidth(),
                                        dialog.getHeight())))
                        .filter(screen::contains)
                        .min(Comparator.comparingInt(place -> place.intersects(picture)
                                ? place.intersection(picture).width * place.intersection(picture).height
                                : 0)))
                .ifPresent(place -> dialog.setLocation(place.x, place.y));
    }

    /** Where a window's picture is on the screen. */
    public static Optional<Rectangle> picture(Window window) {
        return window instanceof JFrame frame
                        && frame.getRootPane().getClientProperty(PICTURE) instanceof Component picture
                        && picture.isShowing()
                ? Optional.of(new Rectangle(picture.getLocationOnScreen(), picture.getSize()))
                : Optional.empty();
    }

    private static void fit(JDialog dialog) {
        dialog.pack();
        Rectangle screen = dialog.getGraphicsConfiguration().getBounds();
        dialog.setSize(
                Math.min(dialog.getWidth(), screen.width - 40), Math.min(dialog.getHeight(), screen.height - 70));
        dialog.setLocationRelativeTo(dialog.getOwner());
    }

    public static void bind(JComponent component, String key, Runnable action) {
        component.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_FOCUSED);
    }

    /** Calls back after each change to a component's text. */
    public static void onTyping(JTextComponent component, Runnable action) {
        component.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Lets a field take what has been typed into it, as it would on losing the focus, but before the next edit. */
    public static void commitTyping() {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner() instanceof JComponent field
                && field.getClientProperty(COMMIT) instanceof Runnable commit) {
            commit.run();
        }
    }

    /** Runs {@code commit} when the user has finished typing into a field: on Enter, on leaving it, or before a command. */
    public static void onCommit(JTextField field, Runnable commit) {
        field.putClientProperty(COMMIT, commit);
        field.addActionListener(event -> commit.run());
        onBlur(field, commit);
    }

    /** The same, and Enter or Esc then gives the keys back. Esc runs {@code revert} instead. */
    public static void onCommit(JTextField field, Runnable commit, Runnable revert) {
        onCommit(field, commit);
        Map.of("ENTER", commit, "ESCAPE", revert)
                .forEach((key, action) -> bind(field, key, () -> {
                    action.run();
                    JRootPane root = field.getRootPane();
                    if (root != null && root.getClientProperty(HOME) instanceof Component home) {
                        home.requestFocusInWindow();
                    }
                }));
    }

    /** A pane without a border that scrolls only up and down. */
    public static JScrollPane scrolling(JComponent view) {
        JScrollPane scroll = new JScrollPane(view);
        scroll.setHorizontalScrollBarPolicy(JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        scroll.setBorder(BorderFactory.createEmptyBorder());
        return scroll;
    }

    public static JFileChooser fileChooser(Path folder) {
        JFileChooser chooser = new JFileChooser(folder.toFile());
        chooser.setFileView(new FileView() {
            @Override
            public String getName(File file) {
                return plain(chooser.getFileSystemView().getSystemDisplayName(file));
            }
        });
        chooser.setPreferredSize(UIScale.scale(new Dimension(700, 440)));
        return chooser;
    }

    /** Keys go to the area under the pointer, as in Blender, unless the user is typing somewhere. */
    public static void takeFocusUnlessTyping(Component area) {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (owner != null
                && !(owner instanceof JTextComponent)
                && !(owner instanceof JRootPane)
                && !owner.equals(area)
                && MenuSelectionManager.defaultManager().getSelectedPath().length == 0) {
            area.requestFocusInWindow();
        }
    }

    public static void onBlur(Component component, Runnable action) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                action.run();
            }
        });
    }

    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE, style);
        return component;
    }
}
