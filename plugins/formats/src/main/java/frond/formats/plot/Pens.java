package frond.formats.plot;

import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Shares strokes out among a few colours. */
public final class Pens {
    private Pens() {}

    /** With more colours than pens, the first takes the commonest, and each next one the colour least like those so far. */
    public static Map<Color, List<Stroke>> share(List<Stroke> strokes, int most, Consumer<String> report) {
        Map<Color, Long> counts = strokes.stream()
                .collect(Collectors.groupingBy(Stroke::color, LinkedHashMap::new, Collectors.counting()));
        Map<Color, Color> pens = new LinkedHashMap<>();
        // One pen for many colours is none of them, and the commonest may be too pale to see on paper.
        Color next = counts.keySet().stream()
                .max(Comparator.comparing(counts::get))
                .filter(any -> most > 1 || counts.size() == 1)
                .orElse(Color.BLACK);
        for (int chosen = 0; chosen < Math.min(most, counts.size()); chosen++) {
            for (Color color : counts.keySet()) {
                pens.merge(color, next, (old, fresh) -> apart(color, fresh) < apart(color, old) ? fresh : old);
            }
            next = Collections.max(
                            pens.entrySet(),
                            Comparator.comparingDouble(entry -> apart(entry.getKey(), entry.getValue())))
                    .getKey();
        }
        if (counts.size() > most) {
            report.accept(counts.size() + " colours share " + most + (most == 1 ? " layer" : " layers")
                    + "; the option pens sets how many.");
        }
        return strokes.stream()
                .collect(Collectors.groupingBy(
                        stroke -> pens.getOrDefault(stroke.color(), stroke.color()),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private static double apart(Color a, Color b) {
        return new Vec3(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()).length();
    }
}
