package frond.api;

/**
 * Thrown when a result would exceed a {@link Limit} or the memory budget. The host adds to the message which inputs to
 * lower: those marked {@link In#costly}.
 */
public final class TooLargeException extends NodeException {
    /** Takes a message that names the limit. */
    public TooLargeException(String message) {
        super(message);
    }
}
