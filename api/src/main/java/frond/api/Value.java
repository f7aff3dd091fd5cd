package frond.api;

import java.util.function.ObjLongConsumer;

/**
 * A value that travels along a wire and is too complex to be typed in, such as a mesh. It must be immutable, because the
 * cache and many threads share it.
 */
public interface Value {
    /** The statistics that the inspector and {@code frond inspect} show for this value. Keep this method fast. */
    Facts facts();

    /** The approximate size of this value in bytes. The host uses it to limit the size of the cache. */
    long bytes();

    /**
     * Reports each object that holds this value's memory, with its size in bytes. The host counts an object once, however many values
     * report it. If your value contains large values that others may share, override this and call {@code countMemory} on each of them.
     */
    default void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, bytes());
    }
}
