package frond.lsystem;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.io.Blueprint;
import frond.api.io.Importer;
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
record Lsys(Map<String, Object> derive, Map<String, Object> turtle, List<String> importWarnings) {
    static Lsys of(String text) {
        return of(text.getBytes(UTF_8), new LsysImporter());
    }

    static Lsys of(byte[] bytes, Importer importer) {
        try {
            Path file = Files.write(Files.createTempFile("grammar", "." + importer.extension()), bytes);
            try {
                Blueprint blueprint =
                        importer.read(file, importer.entries(file).stream().findFirst());
                Map<String, Blueprint.Item> nodes = blueprint.nodes();
                return new Lsys(
                        nodes.get("derive").inputs(), nodes.get("turtle").inputs(), blueprint.warnings());
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As if typed into Derive, with no importer between. */
    static Lsys typed(String axiom, String rules) {
        return new Lsys(Map.of("axiom", axiom, "rules", rules, "generations", 1), Map.of(), List.of());
    }

    Word word(long seed) {
        return word(seed, new PlainContext());
    }

    private Word word(long seed, Context context) {
        int generations = ((Number) derive.getOrDefault("generations", 0)).intValue();
        return new Derive((String) derive.get("axiom"), generations, Map.of(), new Seed(seed), (String)
                        derive.get("rules"))
                .evaluate(context);
    }

    /** Those of the importer and of both nodes. */
    List<String> warnings() {
        PlainContext context = new PlainContext();
        importWarnings.forEach(context::warn);
        draw(word(1, context), 1, context);
        return context.warnings();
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
                        (String) turtle.getOrDefault("drawing", ""),
                        new Seed(seed),
                        Optional.empty())
                .evaluate(context);
    }
}
