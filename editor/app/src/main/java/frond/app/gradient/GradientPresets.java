package frond.app.gradient;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import frond.api.value.Gradient;
import frond.engine.literal.Literals;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The gradients that the editor offers. */
public final class GradientPresets {
    private GradientPresets() {}

    /** By group and then by name, in the order in which they are shown. A line without colours starts a group. */
    public static Map<String, Map<String, Gradient>> all() {
        try (InputStream stream = requireNonNull(GradientPresets.class.getResourceAsStream("presets.txt"))) {
            Map<String, Map<String, Gradient>> all = new LinkedHashMap<>();
            Map<String, Gradient> group = new HashMap<>();
            for (String line : new String(stream.readAllBytes(), UTF_8).lines().toList()) {
                String[] parts = line.split(" (?=#)", 2);
                if (parts.length == 1) {
                    group = all.computeIfAbsent(line, absent -> new LinkedHashMap<>());
                } else {
                    group.put(parts[0], Literals.GRADIENT.parse(parts[1]));
                }
            }
            return all;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
