package frond.api;

import java.nio.file.Path;
import java.util.function.IntConsumer;

/**
 * The services that the host offers to a running node. It is thread-safe. The geometry builders call {@link #checkpoint} and
 * {@link #reserve} themselves, so a node that only fills a builder just passes its context on. Tests use a {@link PlainContext}.
 */
public interface Context {
    /**
     * Cancels the node, by throwing, if its result is no longer needed. Call this every few milliseconds of work.
     *
     * @throws java.util.concurrent.CancellationException which the node must not catch
     */
    void checkpoint();

    /** Shows the node's progress, as a fraction from 0 to 1. */
    void progress(double fraction);

    /** Shows a warning on the node. The node still returns its result. */
    void warn(String message);

    /**
     * Declares a dependency on a file that one of the node's input files refers to, such as a model's texture. The node is
     * evaluated again when the declared file appears or changes, and no export overwrites that file.
     */
    default void reads(Path file) {}

    /** Whether the node may read a file that one of its input files refers to. A file from a pack may refer only to files in the same pack. */
    default boolean mayRead(Path file) {
        return true;
    }

    /**
     * Runs {@code body} for each index below {@code count} on the host's threads, in no fixed order, and returns when all
     * calls are done. If any calls throw, this method throws the exception of the lowest index.
     */
    void parallel(int count, IntConsumer body);

    /**
     * Reserves memory from the budget that all running nodes and the cache share. Call this before allocating. The
     * reservation is released when the node finishes.
     *
     * @throws TooLargeException if the budget does not have that many bytes left
     */
    void reserve(long bytes);
}
