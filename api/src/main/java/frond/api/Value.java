package frond.api;

/**
 * Something that a wire carries and that is too rich to be typed in, such as a mesh. It never changes once made, since
 * the cache and many threads share it.
 */
public interface Value {
    /** What the inspector and {@code frond inspect} say about it. Keep this quick. */
    Facts facts();

    /** Roughly how much memory it holds, by which the cache is bounded. */
    long bytes();
}
