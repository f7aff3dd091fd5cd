package frond.engine.message;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Something that the user gave cannot be used. The message is complete, and is shown as it is. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** A file could not be read or written; {@code doing} is a verb such as "read". */
    public static BadInputException of(String doing, Path file, IOException cause) {
        return new BadInputException("Cannot " + doing + " " + file + ": " + reason(cause) + ".", cause);
    }

    /** Reads each item. If some are bad, one failure names them all, so that they can be mended in one go. */
    public static <A, B> List<B> mapAll(List<A> items, Function<A, B> reader, Function<A, String> place) {
        List<B> read = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (A item : items) {
            try {
                read.add(reader.apply(item));
            } catch (BadInputException e) {
                failures.add(e.in(place.apply(item)).getMessage());
            }
        }
        if (!failures.isEmpty()) {
            throw new BadInputException(String.join(" ", failures));
        }
        return List.copyOf(read);
    }

    /** The same failure, said to be in {@code place}. */
    public BadInputException in(Object place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNullElse(super.getMessage(), "");
    }

    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8 text; save it as UTF-8";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
