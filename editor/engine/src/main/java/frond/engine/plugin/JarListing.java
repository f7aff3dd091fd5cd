package frond.engine.plugin;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * A jar, or a folder of code that Frond makes a jar of. Two listings differ once any of its files has been written again.
 *
 * @param code for a folder or a Java file: the files that the jar is made of
 */
public record JarListing(Path file, Place place, long modified, long size, List<Path> code) {
    public boolean isCode() {
        return !code.isEmpty();
    }

    public enum Place {
        BUILT_IN,
        INSTALLED,
        /** A folder that a build writes to. Its plugins take the place of others with their ids. */
        BUILD
    }

    static JarListing of(Path file, Place place) {
        return of(file, place, PluginSources.holdsCode(file) ? PluginSources.contents(file) : List.of());
    }

    static JarListing of(Path file, Place place, List<Path> code) {
        List<File> all = (code.isEmpty() ? List.of(file) : code)
                .stream().map(Path::toFile).toList();
        return new JarListing(
                file,
                place,
                all.stream().mapToLong(File::lastModified).max().orElseThrow(),
                all.stream().mapToLong(File::length).sum(),
                code);
    }
}
