package frond.lsystem.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.NodeException;
import frond.api.formula.Formula;
import frond.api.formula.FormulaException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A stretch of one line of a port's text, which knows where it stands so that an error can say so. It never starts or
 * ends with a space.
 */
public record Text(String port, int line, String whole, int start, int end) {
    private static final int LONGEST_QUOTE = 40;

    public Text {
        while (start < end && whole.charAt(start) == ' ') {
            start++;
        }
        while (end > start && whole.charAt(end - 1) == ' ') {
            end--;
        }
    }

    /**
     * The lines that say anything. Comments are blanked and typographic characters made plain, one for one, so that
     * columns stay right.
     */
    public static List<Text> lines(String port, String source) {
        String plain = withoutByteOrderMark(source)
                .replaceAll("[\\h\\u00AD\\u200B-\\u200F\\u2060\\uFEFF]", " ")
                .replaceAll("[−–‐‑]|—(?=>)", "-")
                .replaceAll("[⇒⟶↦]", "→")
                .replace('∧', '^')
                .replace('∗', '*')
                .replace('∼', '~');
        Comments comments = new Comments(port, plain);
        List<Text> lines = new ArrayList<>();
        int number = 0;
        for (String raw : plain.lines().toList()) {
            String line = comments.blanked(raw, ++number);
            Text text = new Text(port, number, line, 0, line.length());
            if (!text.isEmpty()) {
                lines.add(text);
            }
        }
        comments.requireClosed();
        return lines;
    }

    /** Bytes that are not UTF-8, as old comments have them, become a replacement character and no error. */
    public static String read(Path file) throws IOException {
        return withoutByteOrderMark(new String(Files.readAllBytes(file), UTF_8));
    }

    private static String withoutByteOrderMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Refuses a replacement character, since the byte that it stands for may have been a minus or an arrow. */
    public Text readable() {
        int at = toString().indexOf('\uFFFD');
        if (at >= 0) {
            throw from(at).error("This character is not UTF-8. Save the file as UTF-8, or type the character again.");
        }
        return this;
    }

    boolean isEmpty() {
        return start == end;
    }

    int length() {
        return end - start;
    }

    /** Offsets count from this stretch's start. */
    Text slice(int from, int to) {
        return new Text(port, line, whole, start + from, start + to);
    }

    Text from(int offset) {
        return slice(offset, length());
    }

    boolean is(String text) {
        return length() == text.length() && whole.startsWith(text, start);
    }

    Text withoutParentheses() {
        return length() > 1 && whole.charAt(start) == '(' && whole.charAt(end - 1) == ')'
                ? slice(1, length() - 1)
                : this;
    }

    /** Without the comma or semicolon that ends an item of a list. */
    Text withoutSeparator() {
        return !isEmpty() && ",;".indexOf(whole.charAt(end - 1)) >= 0 ? slice(0, length() - 1) : this;
    }

    boolean hasArrow() {
        return !find("->").isEmpty() || !find("→").isEmpty() || !find("=>").isEmpty();
    }

    /** The offsets at which {@code mark} stands outside all parentheses. */
    List<Integer> find(String mark) {
        List<Integer> found = new ArrayList<>();
        int depth = 0;
        for (int at = start; at + mark.length() <= end; at++) {
            if (depth <= 0 && whole.startsWith(mark, at)) {
                found.add(at - start);
            }
            depth += whole.charAt(at) == '(' ? 1 : whole.charAt(at) == ')' ? -1 : 0;
        }
        return found;
    }

    /** The stretches between the places that {@link #find} gives. */
    List<Text> split(String mark) {
        List<Text> parts = new ArrayList<>();
        int from = 0;
        for (int at : find(mark)) {
            parts.add(slice(from, at));
            from = at + mark.length();
        }
        parts.add(from(from));
        return parts;
    }

    Formula formula(List<String> variables, Map<String, Double> constants) {
        try {
            return Formula.compile(toString(), variables, constants);
        } catch (FormulaException e) {
            throw from(e.offset()).error(e.getMessage());
        }
    }

    public NodeException error(String message) {
        return new NodeException(port, line, start + 1, message);
    }

    /** A message that starts with this place. */
    public String warning(String message) {
        return (port.equals("axiom") ? "In the axiom" : "Line " + line + (port.isEmpty() ? "" : " of the " + port))
                + ": " + message;
    }

    /** For a message, and cut short if it is long. */
    String quoted() {
        return "\"" + (length() > LONGEST_QUOTE ? slice(0, LONGEST_QUOTE) + "…" : this) + "\"";
    }

    @Override
    public String toString() {
        return whole.substring(start, end);
    }
}
