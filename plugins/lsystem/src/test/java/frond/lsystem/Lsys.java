package frond.lsystem;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.io.Blueprint;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.lsystem.turtle.Turtle;
import frond.lsystem.word.Word;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Imports the text of a {@code .lsys} file, and evaluates the two nodes that it describes. */
record Lsys(Map<String, Object> derive, Map<String, Object> turtle) {
    static Lsys of(String text) {
        try {
            Path file = Files.writeString(Files.createTempFile("grammar", ".lsys"), text);
            try {
                Map<String, Blueprint.Item> nodes =
                        new LsysImporter().read(file, Optional.empty()).nodes();
                return new Lsys(
                        nodes.get("derive").inputs(), nodes.get("turtle").inputs());
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Word word(long seed) {
        int generations = ((Number) derive.getOrDefault("generations", 0)).intValue();
        return new Derive((String) derive.get("axiom"), generations, Map.of(), new Seed(seed), (String)
                        derive.get("rules"))
                .evaluate(new PlainContext());
    }

    Turtle.Drawing drawing(long seed) {
        return draw(word(seed), seed, new PlainContext());
    }

    Turtle.Drawing draw(Word word, long seed, Context context) {
        double[] tropism = ((List<?>) turtle.getOrDefault("tropism", List.of(0.0, 0.0, 0.0)))
                .stream().mapToDouble(part -> (Double) part).toArray();
        return new Turtle(
                        word,
                        (Double) turtle.getOrDefault("angle", 90.0),
                        1,
                        0.1,
                        0.7,
                        0.9,
                        Gradient.of(Color.BLACK, Color.WHITE),
                        0.2,
                        new Vec3(tropism[0], tropism[1], tropism[2]),
                        (Double) turtle.getOrDefault("susceptibility", 0.0),
                        "",
                        new Seed(seed))
                .evaluate(context);
    }
}
