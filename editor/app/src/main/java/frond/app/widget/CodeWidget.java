package frond.app.widget;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import frond.api.In;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.Icons;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.text.BadLocationException;
import net.miginfocom.swing.MigLayout;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rtextarea.RTextScrollPane;

/** Several lines of code, with highlighting, line numbers and a mark on the line at fault. */
final class CodeWidget extends TextWidget {
    private static final int SYMBOLS_PER_ROW = 9;

    private final RSyntaxTextArea area;
    private final RTextScrollPane scroll;

    private final JPanel panel = new JPanel(new MigLayout("insets 0, fillx, gap 0 2", "[fill]")) {
        /** The button lies over the text. */
        @Override
        public boolean isOptimizedDrawingEnabled() {
            return false;
        }
    };

    /** Takes symbols as {@link In#symbols} has them. */
    CodeWidget(int rows, List<String> symbols, Editing<String> editing) {
        this(new RSyntaxTextArea(rows, 10), editing);
        panel.add(Icons.EXPAND.button("Open large", this::openLarge), "pos null null (text.x2-12) (text.y2-12)");
        panel.add(scroll, "id text, wmin 0, wrap");
        Typing.bind(area, "ctrl SPACE", new Completion(area, symbols, editing)::show);
        if (!symbols.isEmpty()) {
            int longest = symbols.stream()
                    .mapToInt(symbol -> symbol.split("  ", 2)[0].length())
                    .max()
                    .orElseThrow();
            JPanel keys = new JPanel(new GridLayout(0, Math.max(1, 3 * SYMBOLS_PER_ROW / Math.max(3, longest))));
            symbols.stream()
                    .map(symbol -> symbol.split("  ", 2))
                    .forEach(parts -> keys.add(key(parts[0], parts[parts.length - 1])));
            panel.add(keys, "wmin 0");
        }
    }

    private CodeWidget(RSyntaxTextArea area, Editing<String> editing) {
        super(area, editing);
        this.area = area;
        ((RSyntaxDocument) area.getDocument()).setSyntaxStyle(new CodeTokens());
        area.setHighlightCurrentLine(false);
        area.setAnimateBracketMatching(false);
        area.setPopupMenu(null);
        // Its caret blinks from the start, and the timer of a blinking caret keeps the whole page from ever being
        // freed.
        area.addHierarchyListener(event -> area.getCaret().setVisible(area.isShowing() && area.isFocusOwner()));
        area.setMargin(new Insets(4, 4, 4, 4));
        // Undo belongs to the document as a whole, and Tab moves on as it does in every other field.
        int command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
        for (int key : new int[] {KeyEvent.VK_Z, KeyEvent.VK_Y}) {
            area.getInputMap().put(KeyStroke.getKeyStroke(key, command), "none");
            area.getInputMap().put(KeyStroke.getKeyStroke(key, command | InputEvent.SHIFT_DOWN_MASK), "none");
        }
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        scroll = new RTextScrollPane(area);
        Controls.styled(scroll, "arc: 8");
        Controls.styled(scroll.getHorizontalScrollBar(), "track: $Frond.field");
        Controls.styled(scroll.getVerticalScrollBar(), "track: $Frond.field");
        takeColors();
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public boolean isWide() {
        return true;
    }

    @Override
    public void begin() {
        area.requestFocusInWindow();
    }

    /** Lends the editor to a dialog, in a font for a projector. The picture stays in sight, and follows each key. */
    private void openLarge() {
        Font usual = area.getFont();
        JPanel content = new JPanel(new MigLayout("fill, insets 8"));
        Dimension screen = panel.getRootPane().getSize();
        JDialog dialog = Dialogs.dialog(
                SwingUtilities.getWindowAncestor(panel),
                panel.getAccessibleContext().getAccessibleName() == null
                        ? "Edit"
                        : panel.getAccessibleContext().getAccessibleName(),
                content);
        area.setFont(usual.deriveFont(usual.getSize2D() * 1.9f));
        content.add(
                scroll, "grow, w 200:" + screen.width * 55 / 100 + "px:, h 100:" + screen.height * 65 / 100 + "px:");
        Dialogs.showBesidePicture(dialog);
        // The editor measures a font only while it is in a window.
        panel.add(scroll, "id text, wmin 0, wrap", 1);
        area.setFont(usual);
        panel.revalidate();
    }

    @Override
    public void markLine(int line) {
        area.removeAllLineHighlights();
        try {
            if (line > 0) {
                area.addLineHighlight(
                        line - 1, ColorFunctions.mix(ThemeColor.ERROR.color(), ThemeColor.FIELD.color(), 0.25f));
            }
        } catch (BadLocationException e) {
            // The report is of an earlier text, and the next will put the mark right.
        }
    }

    /** A pair such as brackets leaves the caret between its halves. */
    private JButton key(String symbol, String meaning) {
        JButton key = Controls.quiet(Controls.button(symbol, () -> {
            area.replaceSelection(symbol);
            area.setCaretPosition(area.getCaretPosition() - (symbol.matches("(?!rand)\\w*\\p{Ps}\\p{Pe}") ? 1 : 0));
            area.requestFocusInWindow();
        }));
        key.setToolTipText(Controls.plain(meaning));
        return Controls.styled(
                key, "toolbar.margin: 2,0,2,0; font: $monospaced.font; foreground: $Frond.code.operator");
    }

    private void takeColors() {
        Font font = UIManager.getFont("monospaced.font").deriveFont(UIScale.scale(12.5f));
        area.setFont(font);
        area.setBackground(ThemeColor.FIELD.color());
        area.setForeground(ThemeColor.TEXT.color());
        area.setCaretColor(ThemeColor.TEXT.color());
        area.setSelectionColor(UIManager.getColor("TextField.selectionBackground"));
        area.setMatchedBracketBGColor(ThemeColor.FILL.color());
        area.setMatchedBracketBorderColor(null);
        Map.of(
                        TokenTypes.IDENTIFIER, ThemeColor.TEXT.color(),
                        TokenTypes.COMMENT_EOL, ThemeColor.MUTED.color(),
                        TokenTypes.COMMENT_MULTILINE, ThemeColor.MUTED.color(),
                        TokenTypes.RESERVED_WORD, ThemeColor.ACCENT.color(),
                        TokenTypes.LITERAL_NUMBER_FLOAT, UIManager.getColor("Frond.code.number"),
                        TokenTypes.OPERATOR, UIManager.getColor("Frond.code.operator"),
                        TokenTypes.SEPARATOR, UIManager.getColor("Frond.code.bracket"))
                .forEach((type, color) ->
                        area.getSyntaxScheme().setStyle(type, new org.fife.ui.rsyntaxtextarea.Style(color)));
        scroll.setBackground(ThemeColor.FIELD.color());
        scroll.getGutter().setBackground(ThemeColor.FIELD.color());
        scroll.getGutter().setBorderColor(ThemeColor.FIELD.color());
        scroll.getGutter().setLineNumberColor(ThemeColor.MUTED.color());
        scroll.getGutter().setCurrentLineNumberColor(ThemeColor.MUTED.color());
        scroll.getGutter().setLineNumberFont(font.deriveFont(UIScale.scale(10.5f)));
    }
}
