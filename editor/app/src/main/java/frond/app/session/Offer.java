package frond.app.session;

import frond.api.Info;
import frond.engine.catalog.NodeType;
import frond.engine.file.Upgrade;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.library.LibraryEntry;
import frond.engine.literal.Literals;
import frond.engine.plan.PlannedNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A node that can be added: a new one of some type, or a copy of a group in the library.
 *
 * @param alone the node as it is before anything is wired to it. Its id is the one that it would like to have.
 */
public record Offer(
        PlannedNode alone,
        String heading,
        String doc,
        String keywords,
        boolean listed,
        Supplier<Optional<byte[]>> thumbnail) {
    /** The types in the order in which they were registered, and then the library. */
    public static List<Offer> all(Session session) {
        return Stream.concat(
                        session.catalog().nodes().values().stream().map(type -> of(type, session)),
                        session.library().entries().values().stream().map(entry -> of(entry, session)))
                .toList();
    }

    /** With a choice of this name made, if the node has one, so that searching for a variation's name gives that variation. */
    public Offer choosing(String name, Session session) {
        String choice = name.strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-");
        return alone.inputs().stream()
                .filter(input ->
                        input.type().isEnum() && Literals.choices(input.type()).contains(choice))
                .findFirst()
                .map(input -> new Offer(
                        alone(
                                alone.path().id(),
                                alone.node().withInput(input.name(), new Input.Typed(Json.NODES.textNode(choice))),
                                session),
                        heading,
                        doc,
                        keywords,
                        listed,
                        thumbnail))
                .orElse(this);
    }

    private static Offer of(NodeType type, Session session) {
        Info info = type.info();
        return new Offer(
                alone(info.id(), Upgrade.fresh(type), session),
                info.category(),
                info.doc(),
                info.keywords(),
                info.listed(),
                Optional::empty);
    }

    private static Offer of(LibraryEntry entry, Session session) {
        String id = StringUtils.strip(entry.name().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]+", "-"), "-");
        return new Offer(
                alone(
                        id.isEmpty() ? GraphNode.GROUP : id,
                        entry.copy(session.catalog(), session.asSaved().folder()),
                        session),
                "Library",
                entry.group().doc(),
                entry.group().doc(),
                true,
                entry.thumbnail());
    }

    private static PlannedNode alone(String id, GraphNode node, Session session) {
        return session.planner().plan(Graph.EMPTY.withNode(id, node)).node(id);
    }
}
