package frond.api.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Prepares a file that names other files, such as a model with its textures, for a pack. In the pack they all lie in one folder, so
 * their names must be rewritten. Without a packer, files are packed as they are, and keep their places below the first one's folder.
 */
public interface Packer {
    /** The extension of the file that a node's input names, in lower case and without the dot. */
    String extension();

    /** Writes the copies that need changes. The host copies every other file that the node has {@link frond.api.Context#reads read}. */
    void rewrite(Path file, Pack pack) throws IOException;

    /** The files of one input in a pack. */
    interface Pack {
        /** The name that a file has in the pack. Nothing if the node has not read it, so that it is left out. */
        Optional<String> nameOf(Path file);

        /** A stream to the packed copy of a file that has a name. It is valid until the next one is opened, and the host closes it. */
        OutputStream open(Path file) throws IOException;
    }
}
