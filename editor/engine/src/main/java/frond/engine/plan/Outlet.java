package frond.engine.plan;

import java.util.Optional;

/**
 * An output of one node in a graph.
 *
 * @param type of one value; {@code Object} while that is not known
 * @param feed nothing if the node is bypassed and has nothing to hand on, in which case its wires count as absent
 */
public record Outlet(String name, Class<?> type, Optional<Feed> feed) {
    static Outlet of(String name, Feed feed) {
        return new Outlet(name, feed.type(), Optional.of(feed));
    }

    public boolean list() {
        return feed.filter(Feed::list).isPresent();
    }
}
