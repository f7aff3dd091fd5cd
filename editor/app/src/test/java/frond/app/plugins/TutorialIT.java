package frond.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.engine.json.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/plugins.md as a reader would: each block goes into a new project, which plain Maven builds. */
@Timeout(600)
class TutorialIT {
    private static final Pattern BLOCK =
            Pattern.compile("^```(java|xml)\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

    @TempDir
    Path home;

    private Built.Result frond(Object... arguments) {
        Built.Result result = Built.call(Built.installation(home), arguments);
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        return result;
    }

    @Test
    void everyBlockBuildsPassesTheCheckAndDoesWhatItSays() throws IOException, InterruptedException {
        String[] parts =
                Files.readString(Built.ROOT.resolve("docs/plugins.md")).split("## (Depending on|Renaming a port)", -1);
        frond("plugins", "new", home.resolve("garden"));
        Path garden = follow(parts[0], "garden");
        frond("plugins", "new", home.resolve("meadow"));
        Files.copy(garden, home.resolve("meadow/lib/garden.jar"));
        follow(parts[1], "meadow");

        Path graph = Files.writeString(home.resolve("a.frond"), """
                {"format": 1, "output": "discs", "nodes": {
                  "spiral": {"type": "garden/spiral", "inputs": {"count": 4, "angle": 90, "diameter": 8}},
                  "discs": {"type": "garden/discs", "inputs": {"points": {"from": "spiral"}, "radius": 0.5}},
                  "area": {"type": "meadow/area", "inputs": {"discs": {"from": "discs"}}}}}""");
        assertThat(frond("inspect", graph, "--node", "area").out()).contains("value 3.14159");
        assertThat(frond("inspect", Files.writeString(home.resolve("a.seeds"), "34\n"))
                        .out())
                .contains("discs: count 34");
        Path lit = Files.writeString(home.resolve("lit.frond"), """
        {"format": 1, "output": "lift", "nodes": {
          "one": {"type": "chaos/point-list", "inputs": {"points": "0 1"}},
          "lamp": {"type": "garden/lamp"},
          "lift": {"type": "garden/lift", "inputs": {"points": {"from": "one"}, "by": {"from": "lamp"}}}}}""");
        assertThat(Json.parse(frond("inspect", lit, "--node", "lift", "--json").out())
                        .findValues("bounds"))
                .last()
                .asString()
                .contains("1.5");
        // Every point goes to (1, 0), where a petal is longest.
        Path bent = Files.writeString(home.resolve("bent.frond"), """
        {"format": 1, "nodes": {"petals": {"type": "garden/petals"}, "map": {"type": "core/map", "inputs": {"scale": 0, "move": [1, 0, 0]}},
          "step": {"type": "flames/transform", "inputs": {"map": {"from": "map"}, "variations": {"from": "petals"}}},
          "flame": {"type": "flames/flame", "inputs": {"transforms": {"from": "step"}}}}}""");
        assertThat(frond("inspect", bent, "--node", "flame", "--json").out()).contains("1.3");
        frond("render", graph, "-o", home.resolve("before.csv"));
        assertThat(Files.readAllLines(home.resolve("before.csv")))
                .hasSize(4)
                .element(1)
                .asString()
                .endsWith(",2.0,0.0");

        follow(parts[2], "garden");
        frond("render", graph, "-o", home.resolve("after.csv"));
        assertThat(home.resolve("after.csv")).hasSameTextualContentAs(home.resolve("before.csv"));
    }

    /** Gives the jar, which has been checked and installed. */
    private Path follow(String text, String name) throws IOException, InterruptedException {
        Path project = home.resolve(name);
        Path sources = project.resolve("src/main/java/local/" + name);
        for (Matcher block = BLOCK.matcher(text); block.find(); ) {
            String code = block.group(2);
            if (code.startsWith("package")) {
                Files.writeString(sources.resolve(code.replaceFirst("(?s).*?public record (\\w+).*", "$1.java")), code);
            } else if (block.group(1).equals("java")) {
                replace(
                        sources.resolve("Library.java"),
                        "registry.node(Curl.class);",
                        "registry.node(Curl.class);" + code);
            } else if (code.startsWith("<dependency>")) {
                replace(project.resolve("pom.xml"), "</dependencies>", code + "</dependencies>");
            } else {
                replace(project.resolve("pom.xml"), "<frond.dependencies></frond.dependencies>", code);
            }
        }
        String maven = Path.of(System.getProperty("maven.home"), "bin", File.separatorChar == '/' ? "mvn" : "mvn.cmd")
                .toString();
        Built.Result built = Built.run(
                new ProcessBuilder(
                        maven,
                        "--batch-mode",
                        "--quiet",
                        "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
                        "package"),
                project);
        assertThat(built.status()).as(built.out()).isZero();
        Path jar = project.resolve("target/" + name + ".jar");
        assertThat(frond("plugins", "check", jar).out()).doesNotContain("note");
        frond("plugins", "install", jar);
        return jar;
    }

    private static void replace(Path file, String old, String newer) throws IOException {
        assertThat(file).content(UTF_8).containsOnlyOnce(old);
        Files.writeString(file, Files.readString(file).replace(old, newer));
    }
}
