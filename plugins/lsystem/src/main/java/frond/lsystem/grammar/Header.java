package frond.lsystem.grammar;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a {@code .lsys} file that sets a port, such as {@code angle: 22.5}. */
public record Header(Name name, Text value) {
    private static final Pattern LINE = Pattern.compile(
            "(axiom|angle|generations|tropism|ω|w) *: *", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    public enum Name {
        AXIOM,
        ANGLE,
        GENERATIONS,
        TROPISM
    }

    public static Optional<Header> of(Text line) {
        Matcher header = LINE.matcher(line.toString());
        // "w : * -> F" is a rule for the symbol w.
        if (!header.lookingAt() || !line.find("->").isEmpty() || !line.find("→").isEmpty()) {
            return Optional.empty();
        }
        String word = header.group(1);
        Name name = word.length() == 1 ? Name.AXIOM : Name.valueOf(word.toUpperCase(Locale.ROOT));
        return Optional.of(new Header(name, line.from(header.end())));
    }
}
