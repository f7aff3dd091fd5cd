package frond.engine.plan;

import frond.engine.catalog.Kinds;
import java.util.Optional;

/**
 * An output of one node in a graph.
 *
 * @param type of one value; {@code Object} while that is not known
 * @param source nothing if the node is bypassed and has nothing to hand on, in which case its wires count as absent
 * @param withheld what a bypassed node would give if it were not bypassed
 */
public record PlannedOutput(String name, Class<?> type, Optional<Source> source, Optional<Source> withheld) {
    static PlannedOutput of(String name, Source source) {
        return new PlannedOutput(name, source.type(), Optional.of(source), Optional.empty());
    }

    public boolean list() {
        return source.filter(Source::list).isPresent();
    }

    /** This output as a muted wire sees it. */
    PlannedOutput muted() {
        return new PlannedOutput(name, type, Optional.empty(), source.or(() -> withheld));
    }

    /** For an output with no source: one bypassed item for each value that it withholds. */
    Source placeholders() {
        return withheld.orElse(null) instanceof Source.Output list && list.list()
                ? new Source.Output(list.step(), list.output(), list.item(), Kinds.BYPASSED, true)
                : new Source.Constant("", Kinds.BYPASSED, "bypassed");
    }
}
