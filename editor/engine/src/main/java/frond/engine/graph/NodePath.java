package frond.engine.graph;

import java.util.List;
import java.util.stream.Stream;

/** Where a node is: the ids of the groups around it, outermost first, and its own. Written {@code group/node}. */
public record NodePath(List<String> ids) {
    /** The graph itself, outside all groups. */
    public static final NodePath ROOT = new NodePath(List.of());

    public NodePath {
        ids = List.copyOf(ids);
    }

    public static NodePath parse(String text) {
        return text.isEmpty() ? ROOT : new NodePath(List.of(text.split("/", -1)));
    }

    public boolean isRoot() {
        return ids.isEmpty();
    }

    public String id() {
        return ids.get(ids.size() - 1);
    }

    public NodePath parent() {
        return new NodePath(ids.subList(0, ids.size() - 1));
    }

    public NodePath child(String id) {
        return new NodePath(Stream.concat(ids.stream(), Stream.of(id)).toList());
    }

    /** Whether this is {@code other} or lies inside it. */
    public boolean isWithin(NodePath other) {
        return ids.size() >= other.ids.size()
                && ids.subList(0, other.ids.size()).equals(other.ids);
    }

    @Override
    public String toString() {
        return String.join("/", ids);
    }
}
