package frond.flames.file;

import frond.api.NodeException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One tag of a flame file. It remembers which attributes have been read, so that the others can be reported.
 *
 * @param name in lower case, with a slash before it if the tag closes an element
 * @param text what follows it, up to the next tag
 */
record Tag(String name, int line, Map<String, String> attributes, String text, Set<String> read) {
    private static final Pattern ATTRIBUTE =
            Pattern.compile("(?<![^\\s\"'])([^\\s=<>\"']++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([-+.\\w]++))");
    private static final Pattern OFF = Pattern.compile("(?i)false|none|off|flat|[-+]?0*+[.,]?0*+(e[-+]?\\d++)?");
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");
    private static final Pattern REFERENCE =
            Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(lt|gt|quot|apos|amp));");
    private static final Map<String, String> ESCAPED =
            Map.of("lt", "<", "gt", ">", "quot", "\"", "apos", "'", "amp", "&");

    Tag(String name, int line, Map<String, String> attributes, String text) {
        this(name, line, attributes, text, new HashSet<>());
    }

    /** In the order in which they are written. */
    static Map<String, String> attributesIn(String text) {
        Map<String, String> attributes = new LinkedHashMap<>();
        ATTRIBUTE
                .matcher(text)
                .results()
                .forEach(found -> attributes.put(
                        found.group(1),
                        unescaped(found.group(found.group(2) != null ? 2 : found.group(3) != null ? 3 : 4))));
        return attributes;
    }

    private static String unescaped(String value) {
        return REFERENCE
                .matcher(value)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(3) != null
                                ? ESCAPED.getOrDefault(found.group(3), "")
                                : Character.toString(
                                        found.group(1) != null
                                                ? Integer.parseInt(found.group(1))
                                                : Integer.parseInt(found.group(2), 16))));
    }

    /** As they stand in a tag. Whatever is not plain ASCII becomes a reference, and what XML cannot hold a space. */
    static String written(Map<String, ?> attributes) {
        return attributes.entrySet().stream()
                .map(attribute -> attribute.getKey() + "=\""
                        + attribute
                                .getValue()
                                .toString()
                                .codePoints()
                                .mapToObj(letter -> letter < ' '
                                                || (letter >= 0xd800 && letter < 0xe000)
                                                || letter == 0xfffe
                                                || letter == 0xffff
                                        ? " "
                                        : letter > '~' || "<>&\"".indexOf(letter) >= 0
                                                ? "&#" + letter + ";"
                                                : Character.toString(letter))
                                .collect(Collectors.joining())
                        + "\"")
                .collect(Collectors.joining(" "));
    }

    Optional<String> word(String attribute) {
        markRead(attribute);
        return Optional.ofNullable(attributes.get(attribute)).map(String::strip);
    }

    void markRead(String attribute) {
        read.add(attribute);
    }

    Map<String, String> unread() {
        Map<String, String> unread = new LinkedHashMap<>(attributes);
        unread.keySet().removeAll(read);
        return unread;
    }

    /** Whether it is absent, empty, a word for off, or zeros in any spelling. This does not count as reading it. */
    boolean isOff(String attribute) {
        return Stream.of(attributes.getOrDefault(attribute, "").split("\\s+", -1))
                .allMatch(OFF.asMatchPredicate());
    }

    Optional<Double> number(String attribute) {
        return numbers(attribute).stream().findFirst();
    }

    double number(String attribute, double absent) {
        return number(attribute).orElse(absent);
    }

    /** None if it is absent or empty. */
    List<Double> numbers(String attribute) {
        return Stream.of(word(attribute).orElse("").replaceAll("[−–—]", "-").split(",?\\s+"))
                .filter(word -> !word.isEmpty())
                .map(word -> {
                    double number =
                            NUMBER.matcher(word).matches() ? Double.parseDouble(word.replace(',', '.')) : Double.NaN;
                    if (!Double.isFinite(number)) {
                        throw error("The " + attribute + " of <" + name + "> holds \""
                                + word.substring(0, Math.min(30, word.length())) + "\", which is not a number.");
                    }
                    return number;
                })
                .toList();
    }

    /** As many as stand in for it where it is absent. */
    double[] numbers(String attribute, double... absent) {
        List<Double> given = numbers(attribute);
        if (!given.isEmpty() && given.size() < absent.length) {
            throw error("The " + attribute + " of <" + name + "> needs " + absent.length + " numbers, but has "
                    + given.size() + ".");
        }
        return given.isEmpty()
                ? absent
                : given.stream()
                        .limit(absent.length)
                        .mapToDouble(number -> number)
                        .toArray();
    }

    NodeException error(String message) {
        return new NodeException("", line, 0, message);
    }
}
