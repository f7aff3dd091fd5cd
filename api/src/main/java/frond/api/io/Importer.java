package frond.api.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Converts another program's file into an ordinary graph. Such a file then opens wherever a {@code .frond} file does. For an
 * invalid file, throw a {@link frond.api.NodeException}, with a line number if there is one.
 */
public interface Importer {
    /** The file name extension that this importer reads, in lower case and without the dot. */
    String extension();

    /** The names of the entries in a file that is a collection. The list is empty for a file that holds a single item. */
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
     * Reads text that the user has pasted, which the host has saved to {@code file}. Override this to accept text with errors that the
     * graph's nodes will mark by line, so that the user can correct them in the node. Text in another format must still be rejected.
     */
    default Blueprint readPasted(Path file, Optional<String> entry) throws IOException {
        return read(file, entry);
    }

    /** The peak heap use of reading, in bytes per byte of the file. The host refuses a file that would not fit in memory. */
    default int heapPerByte() {
        return 256;
    }
}
