package frond.engine.plugin;

import java.io.File;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/** A jar as its folder lists it. Two listings of one file differ once the file has been written again. */
public record JarListing(Path file, Source source, FileTime modified, long size) {
    public enum Source {
        BUILT_IN,
        INSTALLED,
        /** A folder that a build writes to. Its plugins take the place of others with their ids. */
        BUILD
    }

    static JarListing of(Path file, Source source) {
        File plain = file.toFile();
        return new JarListing(file, source, FileTime.fromMillis(plain.lastModified()), plain.length());
    }
}
