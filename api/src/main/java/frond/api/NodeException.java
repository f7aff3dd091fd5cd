package frond.api;

import java.util.Objects;

/**
 * An error that the user can fix. Its message is shown on the node verbatim, so say what is wrong, with which value, and
 * what would work. Any other exception is reported as a bug in the plugin.
 */
public class NodeException extends RuntimeException {
    private final String port;
    private final int line;
    private final int column;

    /** A failure of the node as a whole. */
    public NodeException(String message) {
        this("", message);
    }

    /** A failure caused by the input named {@code port}. */
    public NodeException(String port, String message) {
        this(port, 0, 0, message);
    }

    /**
     * A failure at a line and column in the text of the input named {@code port} or, if {@code port} is empty, in an
     * imported file. Lines and columns count from 1, and 0 means unspecified.
     */
    public NodeException(String port, int line, int column, String message) {
        super(message);
        this.port = port;
        this.line = line;
        this.column = column;
    }

    /** The input at fault, or the empty string. */
    public String port() {
        return port;
    }

    /** The line at fault, or 0. */
    public int line() {
        return line;
    }

    /** The column at fault, or 0. */
    public int column() {
        return column;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNullElse(super.getMessage(), "");
    }
}
