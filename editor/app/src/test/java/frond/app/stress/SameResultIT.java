package frond.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.headless.Frond;
import frond.headless.check.Fingerprint;
import frond.headless.graph.OpenGraph;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A result depends on neither the cache, the moments that were evaluated before, nor the number of threads. */
class SameResultIT {
    private final Catalog catalog = Built.INSTALLATION.catalog();

    /** With more effort, all of them. */
    static Stream<String> examples() {
        return Built.EFFORT > 1
                ? Built.call("examples").out().lines().map(line -> line.split(" ", 2)[0])
                : Stream.of("lifetime", "seasons", "hedge", "romanesco", "three-flames", "bonsai", "streamlines");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void scrubbingOnThreeThreadsGivesWhatAFreshRunOnOneGives(String name) {
        try (Frond fresh = new Frond(catalog, 1);
                Frond scrubbed = new Frond(catalog, 3)) {
            OpenGraph graph = scrubbed.open("example:" + name);
            double duration = graph.document().duration();
            DoubleStream.of(0.2, 0.45, 0.1)
                    .forEach(share -> graph.at(share * duration).scene());
            assertThat(Fingerprint.of(graph.at(0.37 * duration).scene()))
                    .isNotEmpty()
                    .isEqualTo(Fingerprint.of(
                            fresh.open("example:" + name).at(0.37 * duration).scene()));
        }
    }
}
