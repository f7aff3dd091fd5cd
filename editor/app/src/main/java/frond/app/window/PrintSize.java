package frond.app.window;

import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of a picture on paper, in inches. */
record PrintSize(double width, double height) {
    static final List<String> USUAL = List.of(
            "A5", "A4", "A4 portrait", "A3", "A3 portrait", "A2", "A1", "A0", "Letter", "30 × 30 cm", "10 × 8 in");
    private static final double MILLIMETRES_AN_INCH = 25.4;

    /** The sides of the A series in millimetres, from A0's longer one down. */
    private static final List<Integer> A_SIDES = List.of(1189, 841, 594, 420, 297, 210, 148, 105);

    private static final Pattern NAMED = Pattern.compile("(?:a([0-6])|letter) *(landscape|portrait)?");
    private static final Pattern MEASURED =
            Pattern.compile("([\\d.,]+) *(?:cm|mm|in)? *[x×*] *([\\d.,]+) *(cm|mm|in(?:ch|ches)?|\")");

    /** Takes a paper's name, or two numbers and a unit. */
    static PrintSize parse(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        Matcher named = NAMED.matcher(text);
        if (named.matches()) {
            PrintSize lying = named.group(1) == null
                    ? new PrintSize(11, 8.5)
                    : new PrintSize(
                            A_SIDES.get(Integer.parseInt(named.group(1))) / MILLIMETRES_AN_INCH,
                            A_SIDES.get(Integer.parseInt(named.group(1)) + 1) / MILLIMETRES_AN_INCH);
            return "portrait".equals(named.group(2))
                    ? new PrintSize(/* width= */ lying.height, /* height= */ lying.width)
                    : lying;
        }
        Matcher measured = MEASURED.matcher(text);
        if (!measured.matches()) {
            throw new BadInputException("A print size is a paper such as A3, or 30 × 20 with cm, mm or in.");
        }
        double inches = switch (measured.group(3)) {
            case "cm" -> 10 / MILLIMETRES_AN_INCH;
            case "mm" -> 1 / MILLIMETRES_AN_INCH;
            default -> 1;
        };
        return new PrintSize(
                inches * Literals.NUMBER.parse(measured.group(1)), inches * Literals.NUMBER.parse(measured.group(2)));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT, "%.1f × %.1f cm", width * MILLIMETRES_AN_INCH / 10, height * MILLIMETRES_AN_INCH / 10);
    }
}
