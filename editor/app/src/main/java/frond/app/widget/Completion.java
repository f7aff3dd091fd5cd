package frond.app.widget;

import frond.api.formula.Script;
import frond.app.look.Controls;
import java.awt.Rectangle;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import org.apache.commons.lang3.function.Failable;

/** Offers the names that a text can use, and completes the word before the caret with one. */
record Completion(JTextArea area, List<String> symbols, Editing<String> editing) {
    private static final int MOST_OFFERED = 24;

    /** The node's variables, the input's own symbols, the names that the text declares, and then the functions. */
    List<String> offers() {
        String start = word();
        return Stream.of(
                        editing.memberNames().stream(),
                        symbols.stream().map(symbol -> symbol.split("  ", 2)[0]),
                        Pattern.compile("\\b(?:let|store|for)\\s+(\\w+)")
                                .matcher(area.getText())
                                .results()
                                .map(found -> found.group(1)),
                        Script.functions().stream().map(name -> name + "()"))
                .flatMap(names -> names)
                .filter(name -> name.startsWith(start) && !name.equals(start))
                .distinct()
                .limit(MOST_OFFERED)
                .toList();
    }

    void take(String name) {
        area.replaceSelection(name.substring(word().length()));
        area.setCaretPosition(area.getCaretPosition() - (name.endsWith("()") ? 1 : 0));
        area.requestFocusInWindow();
    }

    void show() {
        List<String> offers = offers();
        if (offers.size() == 1) {
            take(offers.get(0));
        } else if (!offers.isEmpty()) {
            JPopupMenu menu = new JPopupMenu();
            offers.forEach(name -> menu.add(Controls.item(name, () -> take(name))));
            Rectangle caret = Failable.call(() -> area.modelToView2D(area.getCaretPosition()))
                    .getBounds();
            menu.show(area, caret.x, caret.y + caret.height);
        }
    }

    private String word() {
        String text = area.getText();
        int start = area.getCaretPosition();
        while (start > 0 && Character.isJavaIdentifierPart(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start, area.getCaretPosition());
    }
}
