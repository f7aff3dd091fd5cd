package frond.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.Built;
import frond.engine.json.Json;
import frond.headless.install.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A field, a force, an image and a variation of a plugin that was compiled against a release still work in Frond's own nodes. */
class ReleasedPluginKindsIT {
    static Stream<Release> releasesWithThem() {
        return Release.all().skip(1);
    }

    @ParameterizedTest
    @MethodSource("releasesWithThem")
    void frondsNodesUseThem(Release release, @TempDir Path folder) throws IOException {
        Installation installation = Built.installation(folder);
        Built.call(installation, "plugins", "install", release.file("garden.jar"));
        Path graph = Files.writeString(folder.resolve("a.frond"), """
                {"format": 1, "nodes": {
                  "one": {"type": "chaos/point-list", "inputs": {"points": "0 1"}},
                  "lamp": {"type": "garden/lamp"},
                  "lift": {"type": "garden/lift", "inputs": {"points": {"from": "one"}, "by": {"from": "lamp"}}},
                  "petals": {"type": "garden/petals"},
                  "map": {"type": "core/map", "inputs": {"scale": 0, "move": [1, 0, 0]}},
                  "step": {"type": "flames/transform", "inputs": {"map": {"from": "map"}, "variations": {"from": "petals"}}},
                  "flame": {"type": "flames/flame", "inputs": {"transforms": {"from": "step"}}},
                  "twist": {"type": "garden/twist"},
                  "trunk": {"type": "growth/trunk", "inputs": {"crookedness": 0, "stems": 2, "spread": 30, "forces": {"from": "twist"}}},
                  "free": {"type": "growth/trunk", "inputs": {"crookedness": 0, "stems": 2, "spread": 30}},
                  "lattice": {"type": "garden/lattice"},
                  "card": {"type": "core/card", "inputs": {"material": {"from": "lattice"}}}}}""");
        Function<String, JsonNode> facts = node -> {
            Built.Result result = Built.call(installation, "inspect", graph, "--node", node, "--json");
            assertThat(result.status()).as(result.err()).isZero();
            List<JsonNode> all = Json.parse(result.out()).findValues("facts");
            return all.get(all.size() - 1);
        };

        // The lamp is 1 m above the point, which lifts it by a half. Every point of the flame goes to the tip of a
        // petal.
        assertThat(facts.apply("lift").at("/bounds/1").asDouble()).isEqualTo(1.5);
        assertThat(facts.apply("flame").at("/bounds/0").asDouble()).isEqualTo(1.3);
        assertThat(facts.apply("trunk").get("branches").asInt()).isEqualTo(2);
        assertThat(facts.apply("trunk").get("bounds"))
                .isNotEqualTo(facts.apply("free").get("bounds"));
        assertThat(facts.apply("card").get("triangles").asInt()).isBetween(2, 4);
    }
}
