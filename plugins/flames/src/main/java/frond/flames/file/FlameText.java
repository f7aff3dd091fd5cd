package frond.flames.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.NodeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The text of one flame in a file. Many files are not legal XML, so it is scanned and not parsed. Nothing in it can name another file.
 *
 * @param line where it starts in the file
 */
record FlameText(String text, int line) {
    private static final Pattern START =
            Pattern.compile("(?i)<(?:jwf-)?flame(?=\\s*+(?:[>/]|$)|\\s++[^\\s=<>]++\\s*+(?:=|$))");
    private static final Pattern DECLARATION = Pattern.compile("(?i)<!(DOCTYPE|ENTITY)");
    /** A forum or a blog turns the quotation marks of a posted flame into these. */
    private static final Pattern CURLY_VALUE =
            Pattern.compile("(?<=[\\w#]=)(?:[“”„″]([^\"“”„″<>]*+)[\"“”„″]|[‘’′]([^'‘’′<>]*+)['‘’′])");

    /** A flame of the most transforms, with JWildfire's attributes, is a fraction of this. */
    private static final int MOST_CHARACTERS = 4 << 20;

    private static final Pattern NAME = Pattern.compile("<(/?[A-Za-z][\\w-]*+)");

    /** Every flame in a file, by a name that is its own. */
    static Map<String, FlameText> allIn(Path file) throws IOException {
        String text = withoutComments(straightened(new String(Files.readAllBytes(file), UTF_8)));
        Matcher declaration = DECLARATION.matcher(text);
        if (declaration.find()) {
            throw new NodeException(
                    "",
                    1 + breaks(text, 0, declaration.start()),
                    0,
                    "It declares a DOCTYPE or an entity, which flame files do not have and Frond does not read.");
        }
        int[] starts = IntStream.concat(
                        START.matcher(text).results().mapToInt(MatchResult::start), IntStream.of(text.length()))
                .toArray();
        Map<String, FlameText> flames = new LinkedHashMap<>();
        for (int index = 0, line = 1 + breaks(text, 0, starts[0]); index + 1 < starts.length; index++) {
            FlameText flame = new FlameText(text.substring(starts[index], starts[index + 1]), line);
            String name = flame.scan(1).stream()
                    .findFirst()
                    .flatMap(tag -> tag.word("name"))
                    .filter(given -> !given.isEmpty())
                    .orElse("Flame " + (index + 1));
            while (flames.putIfAbsent(name, flame) != null) {
                name += " (" + (index + 1) + ")";
            }
            line += breaks(text, starts[index], starts[index + 1]);
        }
        return flames;
    }

    /** With plain line breaks, spaces and quotation marks. */
    private static String straightened(String text) {
        return CURLY_VALUE
                .matcher(text.replaceAll("\r\n?", "\n").replace('\u00A0', ' '))
                .replaceAll("\"$1$2\"");
    }

    /** Its own tag and those within it, less its history of edits. */
    List<Tag> tags() {
        if (text.length() > MOST_CHARACTERS) {
            throw new NodeException("", line, 0, "The flame that starts here passes the limit of 4 MB.");
        }
        List<Tag> all = scan(Integer.MAX_VALUE);
        int end = IntStream.range(0, all.size())
                .filter(index -> all.get(index).name().equals("/" + all.get(0).name()))
                .findFirst()
                .orElseThrow(() -> new NodeException(
                        "", line, 0, "The flame that starts here never ends. The file may be cut short."));
        List<Tag> own = new ArrayList<>();
        int edits = 0;
        for (Tag tag : all.subList(0, end)) {
            edits += tag.name().equals("edit") ? 1 : tag.name().equals("/edit") && edits > 0 ? -1 : 0;
            if (edits == 0) {
                own.add(tag);
            }
        }
        return own;
    }

    private List<Tag> scan(int most) {
        List<Tag> tags = new ArrayList<>();
        Matcher name = NAME.matcher(text);
        for (int from = 0, at = line; tags.size() < most && name.find(from); ) {
            int end = endOfTag(name.end());
            if (end == text.length()) {
                break;
            }
            at += breaks(text, from, name.start());
            int next = text.indexOf('<', end);
            String own = name.group(1).toLowerCase(Locale.ROOT);
            tags.add(new Tag(
                    own,
                    at,
                    Tag.attributesIn(text.substring(name.end(), end)),
                    text.substring(end + 1, next < 0 ? text.length() : next)));
            if (text.charAt(end - 1) == '/') {
                tags.add(new Tag("/" + own, at, Map.of(), ""));
            }
            at += breaks(text, name.start(), end);
            from = end;
        }
        return tags;
    }

    /** A quote opens a value only after an equals sign, since old programs leave quotes in names unescaped. */
    private int endOfTag(int from) {
        char before = ' ';
        for (int at = from; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter == '>') {
                return at;
            }
            if (before == '=' && (letter == '"' || letter == '\'')) {
                at = text.indexOf(letter, at + 1);
                if (at < 0) {
                    break;
                }
            }
            before = Character.isWhitespace(letter) ? before : letter;
        }
        return text.length();
    }

    /** The line breaks stay. */
    private static String withoutComments(String text) {
        StringBuilder kept = new StringBuilder();
        int from = 0;
        for (int start = text.indexOf("<!--");
                start >= 0 && text.indexOf("-->", start) >= 0;
                start = text.indexOf("<!--", from)) {
            int end = text.indexOf("-->", start) + 3;
            kept.append(text, from, start).append("\n".repeat(breaks(text, start, end)));
            from = end;
        }
        return kept.append(text, from, text.length()).toString();
    }

    private static int breaks(String text, int from, int to) {
        return (int)
                IntStream.range(from, to).filter(at -> text.charAt(at) == '\n').count();
    }
}
