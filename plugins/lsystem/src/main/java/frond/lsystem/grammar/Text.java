package frond.lsystem.grammar;

import frond.api.NodeException;
import frond.api.formula.Formula;
import frond.api.formula.FormulaException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A stretch of one line of a port's text, which knows where it stands so that an error can say so. It never starts or
 * ends with a space.
 */
public record Text(String port, int line, String whole, int start, int end) {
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
                .replaceAll("\\h", " ")
                .replaceAll("[−–]", "-")
                .replace('∧', '^');
        List<Text> lines = new ArrayList<>();
        Text openComment = null;
        int number = 0;
        for (String raw : plain.lines().toList()) {
            number++;
            char[] line = raw.toCharArray();
            boolean remark = openComment == null && (raw.stripLeading() + " ").startsWith("# ");
            for (int at = 0; at < line.length && !remark; at++) {
                if (raw.startsWith(openComment == null ? "/*" : "*/", at)) {
                    openComment = openComment == null ? new Text(port, number, raw, at, at + 2) : null;
                    line[at] = ' ';
                    line[++at] = ' ';
                } else if (openComment != null) {
                    line[at] = ' ';
                }
            }
            Text text = new Text(port, number, new String(line), 0, line.length);
            if (!remark && !text.isEmpty()) {
                lines.add(text);
            }
        }
        if (openComment != null) {
            throw openComment.error("This comment is never closed with */.");
        }
        return lines;
    }

    public static String withoutByteOrderMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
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

    boolean hasArrow() {
        return !find("->").isEmpty() || !find("→").isEmpty();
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

    @Override
    public String toString() {
        return whole.substring(start, end);
    }
}
