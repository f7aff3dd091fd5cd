package frond.app.gradient;

import static java.util.Objects.requireNonNull;

import frond.api.value.Color;
import frond.engine.graph.Graph;
import frond.engine.message.BadInputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;

/** Reads the {@code .ugr} and {@code .gradient} files of Ultra Fractal and Apophysis, which hold named gradients of 400 positions that wrap around. */
final class UltraFractalGradient {
    private static final int POSITIONS = 400;
    private static final Pattern ENTRY = Pattern.compile("(?m)^([^{}\\n]*+)\\{([^{}]*+)\\}");
    private static final Pattern STOP = Pattern.compile("\\bindex=(-?\\d{1,9})\\s++color=(\\d{1,10})");

    private UltraFractalGradient() {}

    /** The colour at each place from 0 to 1, by the gradient's name. */
    static Map<String, DoubleFunction<Color>> parse(String text) {
        Map<String, DoubleFunction<Color>> gradients = new LinkedHashMap<>();
        ENTRY.matcher(text).results().forEach(entry -> {
            NavigableMap<Integer, Color> stops = new TreeMap<>();
            // A colour is a decimal number with red in its lowest byte.
            STOP.matcher(entry.group(2))
                    .results()
                    .forEach(stop -> stops.put(
                            Math.floorMod(Integer.parseInt(stop.group(1)), POSITIONS),
                            new Color(Integer.reverseBytes((int) Long.parseLong(stop.group(2))) >>> 8)));
            if (!stops.isEmpty()) {
                gradients.put(
                        Graph.freeName(entry.group(1).strip(), gradients::containsKey),
                        place -> at(stops, place * POSITIONS));
            }
        });
        if (gradients.isEmpty()) {
            throw new BadInputException("It holds no gradient with a line such as \"index=0 color=255\".");
        }
        return gradients;
    }

    private static Color at(NavigableMap<Integer, Color> stops, double position) {
        int before = Objects.requireNonNullElse(stops.floorKey((int) position), stops.lastKey() - POSITIONS);
        int after = Objects.requireNonNullElse(stops.higherKey((int) position), stops.firstKey() + POSITIONS);
        return requireNonNull(stops.get(Math.floorMod(before, POSITIONS)))
                .mix(requireNonNull(stops.get(after % POSITIONS)), (position - before) / (after - before));
    }
}
