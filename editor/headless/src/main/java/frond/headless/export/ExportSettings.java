package frond.headless.export;

import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The settings of one export, from the window or the command line.
 *
 * @param file the output file, whose extension selects the format. In its name, {@code {}} stands for the variant, or else the frame number.
 * @param options the format's options, as they were typed
 * @param each any number of {@code NODE.PORT=VALUES}, to export one variant for each combination of their values
 * @param seconds the time on the timeline, for a still image
 * @param frames {@code A..B}, to export only that range of frames
 */
public record ExportSettings(
        Path file,
        int width,
        int height,
        Map<String, String> options,
        List<String> each,
        double seconds,
        int fps,
        Optional<String> frames) {
    public static final String BLANK = "{}";
    public static final int MOST_PIXELS_A_SIDE = 32_768;
    public static final int MOST_FPS = 240;
    public static final int USUAL_FPS = 25;
    private static final int MOST_FILES = 100_000;
    private static final Pattern RANGE = Pattern.compile("\\s*(-?\\d{1,9})\\s*\\.\\.\\s*(-?\\d{1,9})\\s*");

    public ExportSettings {
        if (Math.max(width, height) > MOST_PIXELS_A_SIDE) {
            throw new BadInputException(
                    "The size " + width + "x" + height + " passes the limit of 32,768 pixels a side.");
        }
        if (!each.isEmpty() && !String.valueOf(file.getFileName()).contains(BLANK)) {
            throw new BadInputException("Each variant needs a name of its own. Put {} in it, as in tree-{}.glb.")
                    .in(file);
        }
    }

    /** Whether each frame of the timeline gets a file. */
    boolean isNumbered() {
        return each.isEmpty() && String.valueOf(file.getFileName()).contains(BLANK);
    }

    /** At 1600 by 1000 pixels, with every option at its default. */
    public static ExportSettings of(Path file, double seconds) {
        return new ExportSettings(file, 1600, 1000, Map.of(), List.of(), seconds, USUAL_FPS, Optional.empty());
    }

    public ExportSettings withOptions(Map<String, String> others) {
        return new ExportSettings(file, width, height, others, each, seconds, fps, frames);
    }

    public ExportSettings withSize(int otherWidth, int otherHeight) {
        return new ExportSettings(file, otherWidth, otherHeight, options, each, seconds, fps, frames);
    }

    /** The output file, with the {@code {}} in its name replaced by this text. */
    Path file(String text) {
        return file.resolveSibling(String.valueOf(file.getFileName()).replace(BLANK, FileNames.safe(text)));
    }

    /** One value of each of the inputs that vary. */
    record Variant(Path pattern, List<String> assignments, List<String> values) {
        /** A text with a blank for each value takes them in order. Any other blank takes them all, joined by hyphens. */
        String fill(String text, UnaryOperator<String> written) {
            List<String> parts = List.of(text.split(Pattern.quote(BLANK), -1));
            return IntStream.range(0, parts.size())
                    .mapToObj(part -> (part == 0
                                    ? ""
                                    : written.apply(
                                            parts.size() == values.size() + 1
                                                    ? values.get(part - 1)
                                                    : String.join("-", values)))
                            + parts.get(part))
                    .collect(Collectors.joining());
        }

        Path file() {
            return pattern.resolveSibling(fill(String.valueOf(pattern.getFileName()), FileNames::safe));
        }

        private Variant with(String input, String value) {
            return new Variant(
                    pattern,
                    Stream.concat(assignments.stream(), Stream.of(input + "=" + value))
                            .toList(),
                    Stream.concat(values.stream(), Stream.of(value)).toList());
        }
    }

    List<Variant> variants() {
        List<Variant> variants = List.of(new Variant(file, List.of(), List.of()));
        Set<String> inputs = new HashSet<>();
        for (String varied : each) {
            String[] sides = varied.split("=", 2);
            if (sides.length < 2 || sides[1].isBlank()) {
                throw new BadInputException(
                        "Variants are written as NODE.PORT=1..20 or NODE.PORT=a,b,c, not " + Words.quote(varied) + ".");
            }
            if (!inputs.add(sides[0].strip())) {
                throw new BadInputException(
                        Words.quote(sides[0].strip()) + " is varied twice. Give all its values at once, as in a,b,c.");
            }
            Set<String> values = values(sides[1]);
            checkCount((long) variants.size() * values.size());
            variants = variants.stream()
                    .flatMap(before -> values.stream().map(value -> before.with(sides[0].strip(), value)))
                    .toList();
        }
        // Some file systems are case-insensitive.
        Map<String, Variant> named = new HashMap<>();
        for (Variant variant : variants) {
            Variant other = named.put(variant.file().toString().toLowerCase(Locale.ROOT), variant);
            if (other != null) {
                throw new BadInputException("The variants " + Words.quote(String.join(", ", other.values())) + " and "
                        + Words.quote(String.join(", ", variant.values())) + " would share one file.");
            }
        }
        return variants;
    }

    private static Set<String> values(String list) {
        Set<String> values = new LinkedHashSet<>();
        for (String item : list.split(",", -1)) {
            values.addAll(
                    RANGE.matcher(item).matches()
                            ? range(item).stream().map(String::valueOf).toList()
                            : List.of(item.strip()));
            checkCount(values.size());
        }
        return values;
    }

    /** The numbers of the requested frames. The timeline's last frame is one step before its end, so that a film loops. */
    List<Integer> frameNumbers(double duration) {
        long last = frameCount(duration) - 1;
        List<Integer> numbers = range(frames.orElse("0.." + Math.min(last, MOST_FILES)));
        if (numbers.get(0) < 0 || numbers.get(numbers.size() - 1) > last) {
            throw new BadInputException("The timeline has the frames 0.." + last + ", not " + frames.orElse("") + ".");
        }
        return numbers;
    }

    double secondsOf(int frame) {
        return frame / (double) fps;
    }

    /** The times of all the timeline's frames in seconds, regardless of which frames are requested. */
    List<Double> timeline(double duration) {
        return IntStream.range(0, (int) Math.min(MOST_FILES, frameCount(duration)))
                .mapToObj(this::secondsOf)
                .toList();
    }

    private long frameCount(double duration) {
        return Math.max(1, Math.round(duration * fps));
    }

    private static List<Integer> range(String text) {
        Matcher ends = RANGE.matcher(text);
        if (!ends.matches() || Integer.parseInt(ends.group(1)) > Integer.parseInt(ends.group(2))) {
            throw new BadInputException("A range goes upward, as in 0..49, but this is " + Words.quote(text) + ".");
        }
        int first = Integer.parseInt(ends.group(1));
        int last = Integer.parseInt(ends.group(2));
        checkCount(last - first + 1);
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    private static void checkCount(long files) {
        if (files > MOST_FILES) {
            throw new BadInputException("This passes the limit of 100,000 frames or variants in one export.");
        }
    }
}
