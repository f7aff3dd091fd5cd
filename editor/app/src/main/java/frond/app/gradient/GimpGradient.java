package frond.app.gradient;

import frond.api.value.Color;
import frond.engine.message.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/** The segments of a {@code .ggr} file, as GIMP blends them. */
record GimpGradient(List<Segment> segments) {
    private static final int NUMBERS = 13;

    /** The middle is where the colour is half way. A hue may go round either way: 1 is anticlockwise, 2 clockwise, and 0 blends red, green and blue. */
    record Segment(double left, double middle, double right, Color from, Color to, int blend, int hueTurn) {
        Color at(double place) {
            double width = Math.max(1e-10, right - left);
            double along = Math.max(0, Math.min(1, (place - left) / width));
            double half = Math.max(1e-10, Math.min(1 - 1e-10, (middle - left) / width));
            double even = along <= half ? 0.5 * along / half : 0.5 + 0.5 * (along - half) / (1 - half);
            double share = switch (blend) {
                case 1 -> Math.pow(along, Math.log(0.5) / Math.log(half));
                case 2 -> (1 - Math.cos(Math.PI * even)) / 2;
                case 3 -> Math.sqrt(1 - (1 - even) * (1 - even));
                case 4 -> 1 - Math.sqrt(1 - even * even);
                case 5 -> along >= half ? 1 : 0;
                default -> even;
            };
            return hueTurn == 0 ? from.mix(to, share) : byHue((float) share);
        }

        private Color byHue(float share) {
            float[] start = hsb(from);
            float[] end = hsb(to);
            float turn = end[0] - start[0];
            turn += hueTurn == 1 ? (turn > 0 ? 0 : 1) : (turn < 0 ? 0 : -1);
            return new Color(java.awt.Color.HSBtoRGB(
                    start[0] + share * turn,
                    start[1] + share * (end[1] - start[1]),
                    start[2] + share * (end[2] - start[2])));
        }

        private static float[] hsb(Color color) {
            return java.awt.Color.RGBtoHSB(color.rgb() >> 16, (color.rgb() >> 8) & 0xff, color.rgb() & 0xff, null);
        }
    }

    static GimpGradient parse(List<String> lines) {
        if (lines.isEmpty() || !lines.get(0).startsWith("GIMP Gradient")) {
            throw new BadInputException("It does not start with \"GIMP Gradient\".");
        }
        int[] rows = IntStream.range(1, lines.size())
                .filter(row -> !lines.get(row).isBlank() && !lines.get(row).startsWith("Name:"))
                .toArray();
        if (rows.length < 2 || !lines.get(rows[0]).strip().equals(String.valueOf(rows.length - 1))) {
            throw new BadInputException("It does not hold as many segments as it says. It may be cut short.");
        }
        return new GimpGradient(Arrays.stream(rows)
                .skip(1)
                .mapToObj(row -> segment(lines.get(row), row + 1))
                .toList());
    }

    /** Old versions of GIMP wrote the decimal comma of their user's language. */
    private static Segment segment(String line, int number) {
        double[] values = Arrays.stream(line.strip().split("\\s+"))
                .mapToDouble(word -> NumberUtils.toDouble(word.replace(',', '.'), Double.NaN))
                .toArray();
        if (values.length < NUMBERS || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new BadInputException("Line " + number + " is not a segment of " + NUMBERS + " numbers or more.");
        }
        return new Segment(
                values[0],
                values[1],
                values[2],
                Color.of(values[3], values[4], values[5]),
                Color.of(values[7], values[8], values[9]),
                (int) values[11],
                (int) values[12]);
    }

    Color at(double place) {
        return segments.stream()
                .filter(segment -> place <= segment.right())
                .findFirst()
                .orElse(segments.get(segments.size() - 1))
                .at(place);
    }
}
