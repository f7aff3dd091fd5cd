package frond.api;

/**
 * A result would pass a {@link Limit} or the memory budget. The host adds which inputs to lower: those marked
 * {@link In#costly}.
 */
public final class TooLargeException extends NodeException {
    /** Takes a message that names the limit. */
    public TooLargeException(String message) {
        super(message);
    }
}
