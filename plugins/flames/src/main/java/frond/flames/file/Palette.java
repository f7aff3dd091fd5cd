package frond.flames.file;

import static java.util.Objects.requireNonNull;

import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import java.util.HexFormat;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The 256 colours of a flame, in any of the forms that files have them in. */
final class Palette {
    static final int SIZE = 256;

    private final NavigableMap<Integer, Color> given = new TreeMap<>();

    /** Takes any tag, and says whether it had an opacity, which is left out. */
    boolean read(Tag tag) {
        switch (tag.name()) {
            case "color" -> {
                boolean opaque = tag.word("rgba").isEmpty();
                double[] channels = opaque ? tag.numbers("rgb", 0, 0, 0) : tag.numbers("rgba", 0, 0, 0, 255);
                put((int) tag.number("index", -1), Color.of(channels[0] / 255, channels[1] / 255, channels[2] / 255));
                return !opaque && channels[3] < 255;
            }
            case "colors" -> readDigits(tag, tag.word("data").orElse(""), 8, 2);
            case "palette" -> {
                boolean opaque = !tag.word("format").orElse("").equalsIgnoreCase("RGBA");
                String digits = readDigits(tag, tag.text(), opaque ? 6 : 8, 0);
                return !opaque
                        && IntStream.range(0, digits.length() / 8)
                                .anyMatch(index -> HexFormat.fromHexDigits(digits, 8 * index + 6, 8 * index + 8) < 255);
            }
            default -> {}
        }
        return false;
    }

    /** Takes how many digits a colour has, and how many of those come before its red. Gives the digits. */
    private String readDigits(Tag tag, String text, int each, int before) {
        String digits = text.replaceAll("\\s", "");
        if (digits.length() % each != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw tag.error("The palette is not a list of colours of " + each + " hexadecimal digits each.");
        }
        for (int index = 0; index < digits.length() / each; index++) {
            put(index, new Color(HexFormat.fromHexDigits(digits, index * each + before, index * each + before + 6)));
        }
        return digits;
    }

    private void put(int index, Color color) {
        if (index >= 0 && index < SIZE) {
            given.put(index, color);
        }
    }

    /** Entry k is at k/256, with its channels multiplied by some gains. Nothing if no colour was given. */
    Optional<Gradient> gradient(Vec3 gains) {
        return given.isEmpty()
                ? Optional.empty()
                : Optional.of(Gradient.following(IntStream.rangeClosed(0, SIZE)
                        .mapToObj(index -> at(Math.min(index, SIZE - 1)))
                        .map(color ->
                                Color.of(gains.x() * color.red(), gains.y() * color.green(), gains.z() * color.blue()))
                        .toList()));
    }

    /** The largest channel of any entry under these gains, where 1 is full. */
    double brightest(Vec3 gains) {
        return given.values().stream()
                .flatMapToDouble(color ->
                        DoubleStream.of(gains.x() * color.red(), gains.y() * color.green(), gains.z() * color.blue()))
                .max()
                .orElse(0);
    }

    /** One that is not given is blended from its neighbours, round the end. */
    private Color at(int index) {
        int before = Objects.requireNonNullElse(given.floorKey(index), given.lastKey() - SIZE);
        int after = Objects.requireNonNullElse(given.higherKey(index), given.firstKey() + SIZE);
        return requireNonNull(given.get(Math.floorMod(before, SIZE)))
                .mix(requireNonNull(given.get(after % SIZE)), (index - before) / (double) (after - before));
    }
}
