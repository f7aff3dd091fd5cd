package frond.api;

import java.util.function.ObjLongConsumer;

/**
 * Something that a wire carries and that is too rich to be typed in, such as a mesh. It never changes once made, since
 * the cache and many threads share it.
 */
public interface Value {
    /** What the inspector and {@code frond inspect} say about it. Keep this quick. */
    Facts facts();

    /** Roughly how much memory it holds, by which the cache is bounded. */
    long bytes();

    /**
     * Reports each object that holds its memory, with that object's size in bytes. The host counts an object once, however many
     * values report it. Override this if your value shares large values with others, by calling this method on each of those.
     */
    default void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, bytes());
    }
}
