package frond.lsystem.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a {@code .lsys} file that sets a port, such as {@code angle: 22.5}. */
public record Header(Name name, Text value) {
    /** Where a second header starts in the book's "n=5, δ=25.7°". */
    private static final Pattern NEXT = Pattern.compile("[,;] *(?=\\p{L}+ *[:=])");

    public enum Name {
        AXIOM("axiom *[:= ]|(start|[ωw]) *:"),
        ANGLE("angle *[:= ]|[δθø] *[:=](?= *-?[\\d.,]+ *[°º]?$)"),
        GENERATIONS("(generations|iterations) *[:=]|n *[:=](?= *\\d+$)"),
        TROPISM("tropism *[:=]"),
        DRAWING("drawing *[:=]"),
        /** Web pages list the symbols, which the rules show anyway. */
        SYMBOLS("(variables|constants|alphabet) *:");

        @SuppressWarnings("ImmutableEnumChecker")
        private final Pattern start;

        Name(String start) {
            this.start = Pattern.compile(start, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        }
    }

    /** Those in a line, or none if it is anything else. */
    public static List<Header> in(Text line) {
        // "w : * -> F" is a rule for the symbol w.
        if (line.hasArrow()) {
            return List.of();
        }
        List<Optional<Header>> headers = new ArrayList<>();
        int from = 0;
        for (Matcher next = NEXT.matcher(line.toString()); next.find(); from = next.end()) {
            headers.add(of(line.slice(from, next.start())));
        }
        headers.add(of(line.from(from)));
        return headers.contains(Optional.empty())
                ? List.of()
                : headers.stream().map(Optional::orElseThrow).toList();
    }

    private static Optional<Header> of(Text part) {
        for (Name name : Name.values()) {
            Matcher start = name.start.matcher(part.toString());
            if (start.lookingAt()) {
                return Optional.of(new Header(name, part.from(start.end())));
            }
        }
        return Optional.empty();
    }
}
