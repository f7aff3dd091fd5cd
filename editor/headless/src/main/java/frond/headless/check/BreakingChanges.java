package frond.headless.check;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the changes in a new version of a plugin that would break graphs saved with an earlier version. */
final class BreakingChanges {
    private BreakingChanges() {}

    static Stream<String> faults(NodeType before, Catalog now) {
        Optional<NodeType> after = now.successor(before.name());
        if (after.isEmpty()) {
            return Stream.of("It has gone. If it was renamed, list this name under formerly.");
        }
        NodeType type = after.get();
        Stream<String> inputs = before.inputs().stream()
                .filter(port -> !port.isClock()
                        && type.info().version() == before.info().version())
                .map(InputPort::name)
                .filter(name -> type.inputs().stream()
                        .noneMatch(port -> port.name().equals(name)
                                || List.of(port.spec().formerly()).contains(name)))
                .map(name -> "Its input " + name + " has gone. Use formerly, or raise the version and migrate.");
        Stream<String> outputs = before.outputs().stream()
                .filter(any -> before.outputs().size() > 1)
                .map(OutputPort::name)
                .filter(name -> type.outputs().stream()
                        .noneMatch(port ->
                                port.name().equals(name) || port.formerly().contains(name)))
                .map(name -> "Its output " + name + " has gone. If it was renamed, use @Out.");
        return Stream.concat(inputs, outputs);
    }
}
