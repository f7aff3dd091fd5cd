package frond.engine.layout;

import frond.engine.graph.CardState;
import frond.engine.graph.Graph;
import frond.engine.graph.Note;
import frond.engine.graph.Position;
import frond.engine.plan.Plan;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;

/** Lays out some nodes afresh, and fits each note around the nodes that stood in it. */
public final class Tidy {
    private static final int MARGIN = 18;
    private static final int TITLE = 44;
    private static final int TEXT_LINE = 16;
    private static final int LETTER = 7;

    private Tidy() {}

    public static Graph tidy(Graph graph, Plan plan, Set<String> ids) {
        Position corner = Position.topLeft(ids.stream().map(graph::position));
        Graph tidied = graph.withPositions(AutoLayout.arrange(plan, ids, corner))
                .withNodes(ids.stream()
                        .filter(id -> !CardState.of(graph.node(id)).reroutes().isEmpty())
                        .collect(Collectors.toMap(
                                id -> id, id -> CardState.change(graph.node(id), CardState::withoutReroutes))));
        return tidied.withNotes(graph.notes().stream()
                .map(note -> {
                    Set<String> held = graph.nodes().keySet().stream()
                            .filter(id -> note.holds(graph.position(id)))
                            .collect(Collectors.toSet());
                    return Collections.disjoint(held, ids) ? note : around(note, tidied, plan, held);
                })
                .toList());
    }

    /** A note moved and sized to hold some nodes, with room for its words above them. */
    public static Note around(Note note, Graph graph, Plan plan, Set<String> ids) {
        int left = ids.stream().mapToInt(id -> graph.position(id).x()).min().orElseThrow() - MARGIN;
        int right = ids.stream().mapToInt(id -> graph.position(id).x()).max().orElseThrow() + CardShape.WIDTH + MARGIN;
        int lines = note.text()
                .lines()
                .mapToInt(line -> 1 + line.length() * LETTER / (right - left))
                .sum();
        int top = ids.stream().mapToInt(id -> graph.position(id).y()).min().orElseThrow() - TITLE - TEXT_LINE * lines;
        int bottom = ids.stream()
                        .mapToInt(id -> graph.position(id).y() + CardShape.height(plan.node(id)))
                        .max()
                        .orElseThrow()
                + MARGIN;
        return note.withBox(new Position(left, top), right - left, bottom - top);
    }
}
