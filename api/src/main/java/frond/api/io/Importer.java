package frond.api.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Turns a file of another program into an ordinary graph. Such a file then opens wherever a {@code .frond} file does.
 * Throw a {@link frond.api.NodeException}, with a line if there is one, for a file that makes no sense.
 */
public interface Importer {
    /** The file name extension that this reads, in lower case and without the dot. */
    String extension();

    /** The names of the entries in a file that is a collection. A file that holds one thing has none. */
    default List<String> entries(Path file) throws IOException {
        return List.of();
    }

    /**
     * Reads the file.
     *
     * @param entry one of {@link #entries}, or empty if there are none
     */
    Blueprint read(Path file, Optional<String> entry) throws IOException;

    /**
     * Reads text that the user has pasted, which the host has put into a file. Override it to accept text with an error that the
     * graph's nodes will mark on its line, so that the user can correct it there. Text of another format must still be refused.
     */
    default Blueprint readPasted(Path file, Optional<String> entry) throws IOException {
        return read(file, entry);
    }

    /** The most memory that reading takes, in bytes for each byte of the file. The host refuses a file that would not fit. */
    default int heapPerByte() {
        return 256;
    }
}
