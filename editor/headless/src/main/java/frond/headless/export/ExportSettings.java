package frond.headless.export;

import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The settings of one export, from the window or the command line.
 *
 * @param file the output file, whose extension selects the format. In its name, {@code {}} stands for the variant, or else the frame number.
 * @param options the format's options, as they were typed
 * @param each {@code NODE.PORT=VALUES}, to export one variant for each value
 * @param seconds the time on the timeline, for a still image
 * @param frames {@code A..B}, to export only that range of frames
 */
public record ExportSettings(
        Path file,
        int width,
        int height,
        Map<String, String> options,
        Optional<String> each,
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
        if (each.isPresent() && !String.valueOf(file.getFileName()).contains(BLANK)) {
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
        return new ExportSettings(file, 1600, 1000, Map.of(), Optional.empty(), seconds, USUAL_FPS, Optional.empty());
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

    /** The {@code NODE.PORT=VALUE} assignment of each variant, keyed by its output file. */
    Map<Path, String> variants() {
        String[] sides = each.orElseThrow().split("=", 2);
        if (sides.length < 2 || sides[1].isBlank()) {
            throw new BadInputException("Variants are written as NODE.PORT=1..20 or NODE.PORT=a,b,c, not "
                    + Words.quote(each.orElseThrow()) + ".");
        }
        Map<Path, String> variants = new LinkedHashMap<>();
        // Some file systems are case-insensitive.
        Map<String, String> named = new HashMap<>();
        for (String item : sides[1].split(",", -1)) {
            Stream<String> values =
                    RANGE.matcher(item).matches() ? range(item).stream().map(String::valueOf) : Stream.of(item.strip());
            values.forEach(value -> {
                String other = named.put(FileNames.safe(value).toLowerCase(Locale.ROOT), value);
                if (other != null && !other.equals(value)) {
                    throw new BadInputException("The variants " + Words.quote(other) + " and " + Words.quote(value)
                            + " would share one file.");
                }
                variants.put(file(value), sides[0].strip() + "=" + value);
                checkCount(variants.size());
            });
        }
        return variants;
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

    private static void checkCount(int files) {
        if (files > MOST_FILES) {
            throw new BadInputException("This passes the limit of 100,000 frames or variants in one export.");
        }
    }
}
