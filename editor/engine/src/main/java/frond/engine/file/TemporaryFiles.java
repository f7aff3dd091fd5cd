package frond.engine.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names the temporary files of one writer in one folder, and deletes those of writers that were killed. A writer holds a lock on
 * its marker file for as long as it lives, which also works between computers that share the folder.
 */
final class TemporaryFiles implements Closeable {
    /** A marker, or with a number one of its writer's files. A file that was moved aside ends in ".old", and is never deleted here. */
    private static final Pattern NAME = Pattern.compile("(\\.frond-[-\\p{XDigit}]{36})(\\.\\d+)?\\.tmp");

    /** Starts the markers of this process, which it must not open twice: closing a file drops all of a process's locks on it. */
    private static final String OWN = ".frond-" + UUID.randomUUID().toString().substring(0, 18);

    private final Path folder;
    private final String stem = OWN + UUID.randomUUID().toString().substring(18);
    private final FileChannel marker;
    private int count;

    TemporaryFiles(Path folder) throws IOException {
        this.folder = folder;
        deleteAbandoned();
        marker = FileChannel.open(markerOf(stem), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            marker.lock();
        } catch (IOException e) {
            // On a disk without locks, no other writer gets the lock either, and so none deletes these files.
        }
    }

    Path next() {
        return folder.resolve(stem + "." + count++ + ".tmp");
    }

    @Override
    public void close() throws IOException {
        marker.close();
        Files.deleteIfExists(markerOf(stem));
    }

    private void deleteAbandoned() {
        Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .filter(name -> !name.startsWith(OWN))
                .map(NAME::matcher)
                .filter(Matcher::matches)
                .collect(Collectors.groupingBy(
                        name -> name.group(1), Collectors.mapping(Matcher::group, Collectors.toList())))
                .forEach((other, names) -> {
                    if (isAbandoned(markerOf(other))) {
                        names.forEach(name -> folder.resolve(name).toFile().delete());
                    }
                });
    }

    private static boolean isAbandoned(Path otherMarker) {
        try (FileChannel channel = FileChannel.open(otherMarker, StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            return false;
        }
    }

    private Path markerOf(String writer) {
        return folder.resolve(writer + ".tmp");
    }
}
