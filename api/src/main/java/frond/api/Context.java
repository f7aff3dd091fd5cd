package frond.api;

import java.nio.file.Path;
import java.util.function.IntConsumer;

/**
 * What the host offers to a running node. Any thread may call it. The geometry builders checkpoint and reserve by
 * themselves, so a node that only fills a builder just passes this on. Tests use a {@link PlainContext}.
 */
public interface Context {
    /**
     * Stops the node if its result is no longer wanted. Call it every few milliseconds of work.
     *
     * @throws java.util.concurrent.CancellationException which the node must let through
     */
    void checkpoint();

    /** Shows on the node how much of its work is done, from 0 to 1. */
    void progress(double fraction);

    /** Shows a plain message on the node, which still gives its result. */
    void warn(String message);

    /**
     * Says that the result depends on a file that one of the node's file inputs names in turn, such as a model's texture. The
     * node then runs again when that file appears or changes, and no export replaces it.
     */
    default void reads(Path file) {}

    /** Whether the node may read a file that one of its files names. Files that came in a pack may name only others of that pack. */
    default boolean mayRead(Path file) {
        return true;
    }

    /**
     * Runs {@code body} for each index below {@code count} on the host's threads, in no fixed order, and returns when
     * all are done. If some throw, so does this, with the exception of the lowest index.
     */
    void parallel(int count, IntConsumer body);

    /**
     * Claims memory before it is allocated, from the one budget that all running nodes and the cache share. The claim
     * ends when the node does.
     *
     * @throws TooLargeException if the budget cannot give that much
     */
    void reserve(long bytes);
}
