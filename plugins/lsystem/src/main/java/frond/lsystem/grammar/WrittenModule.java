package frond.lsystem.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A module as it is written: its symbol, and the text of each parameter. */
record WrittenModule(Text source, String symbol, List<Text> parameters) {
    /** It is read as one minus. It stays in the text so that a warning can name it. */
    static final char LONG_DASH = '—';

    static List<WrittenModule> all(Text text) {
        List<WrittenModule> modules = new ArrayList<>();
        for (Text rest = text; !rest.isEmpty(); ) {
            int first = rest.whole().codePointAt(rest.start());
            String symbol = rest.length() > 1 && rest.whole().startsWith("@v", rest.start())
                    ? "@v"
                    : Character.toString(first == LONG_DASH ? '-' : first);
            if (first == '(' || first == ')') {
                throw rest.error(
                        first == '('
                                ? "Parameters must follow a symbol." + RuleParser.weightHint(rest)
                                : "This \")\" closes nothing.");
            }
            Text after = rest.from(symbol.length());
            List<Text> parameters = List.of();
            if (!after.isEmpty() && after.whole().charAt(after.start()) == '(') {
                int close = closing(after);
                Text inside = after.slice(1, close);
                parameters = inside.isEmpty() ? List.of() : inside.split(",");
                after = after.from(close + 1);
            }
            if (!parameters.isEmpty() && (first == '[' || first == ']')) {
                throw rest.error("A bracket takes no parameters.");
            }
            modules.add(new WrittenModule(rest, symbol, parameters));
            rest = after;
        }
        return modules;
    }

    /** Refuses modules among which a bracket is left open, or closes nothing. */
    static void checkBalance(List<WrittenModule> modules) {
        Deque<WrittenModule> open = new ArrayDeque<>();
        for (WrittenModule module : modules) {
            if (module.symbol().equals("[")) {
                open.push(module);
            } else if (module.symbol().equals("]") && open.poll() == null) {
                throw module.source().error("Unbalanced bracket: this \"]\" closes no \"[\".");
            }
        }
        if (!open.isEmpty()) {
            throw open.element().source().error("Unbalanced bracket: this \"[\" is never closed.");
        }
    }

    private static int closing(Text opened) {
        int depth = 0;
        for (int at = 0; at < opened.length(); at++) {
            char character = opened.whole().charAt(opened.start() + at);
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        throw opened.error("This \"(\" is never closed.");
    }
}
