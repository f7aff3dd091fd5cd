package frond.app.gradient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.value.Gradient;
import frond.engine.literal.Literals;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The gradients that the editor offers. Those named as inks are for a light background. */
public final class GradientPresets {
    private GradientPresets() {}

    /** By name, in the order in which they are shown. */
    public static Map<String, Gradient> all() {
        try (InputStream stream = requireNonNull(GradientPresets.class.getResourceAsStream("presets.txt"))) {
            Map<String, Gradient> all = new LinkedHashMap<>();
            new String(stream.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" (?=#)", 2))
                    .forEach(parts -> all.put(parts[0], Literals.GRADIENT.parse(parts[1])));
            return all;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
