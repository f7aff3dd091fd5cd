package frond.api.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Rewrites a file that refers to other files, such as a model with its textures, for a pack. In the pack these files share one folder,
 * so the references must change. Without a packer, files are packed unchanged, at their paths relative to the referring file's folder.
 */
public interface Packer {
    /** The file name extension of the input files that this packer handles, in lower case and without the dot. */
    String extension();

    /** Writes the packed copies that need changes. The host copies every other file that the node has {@link frond.api.Context#reads read}. */
    void rewrite(Path file, Pack pack) throws IOException;

    /** The part of a pack that holds the files of one node input. */
    interface Pack {
        /** A file's name in the pack, or empty if the node has not read the file, which is then not packed. */
        Optional<String> nameOf(Path file);

        /** Opens the packed copy of a file that has a {@link #nameOf name}. The stream is valid until the next is opened, and the host closes it. */
        OutputStream open(Path file) throws IOException;
    }
}
