package frond.chaos;

import frond.api.NodeException;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One line of numbers that a user typed or a file holds. */
record NumberRow(String port, int line, List<Double> numbers) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d++)?");

    private static final Pattern COMMENT = Pattern.compile("[;#].*");
    private static final Pattern BLANK = Pattern.compile("[\\h\\[\\]()]");
    private static final Pattern SPACES = Pattern.compile(",? +");
    private static final Pattern COMMA = Pattern.compile(",");

    /** What the rows take, and what is made of them. */
    static final long BYTES_PER_CHARACTER = 64;

    /** Spaces part the numbers, and a comma within one is then decimal. A semicolon or a hash starts a comment. */
    static List<NumberRow> all(String port, String text) {
        List<NumberRow> rows = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = BLANK.matcher(COMMENT.matcher(lines.get(index)).replaceFirst(""))
                    .replaceAll(" ")
                    .replace('−', '-')
                    .strip();
            NumberRow place = new NumberRow(port, index + 1, List.of());
            if (!line.isEmpty()) {
                rows.add(new NumberRow(
                        port,
                        index + 1,
                        (line.contains(" ") ? SPACES : COMMA)
                                .splitAsStream(line)
                                .map(place::parse)
                                .toList()));
            }
        }
        return rows;
    }

    NodeException error(String message) {
        return new NodeException(port, line, 0, message);
    }

    Vec3 vector(int x, int y, int z) {
        return new Vec3(numbers.get(x), numbers.get(y), z < numbers.size() && z >= 0 ? numbers.get(z) : 0);
    }

    private double parse(String word) {
        double number = NUMBER.matcher(word).matches() ? Double.parseDouble(word.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(number)) {
            throw error("\"" + word.substring(0, Math.min(40, word.length())) + "\" is not a number.");
        }
        return number;
    }
}
