package frond.engine.file;

import frond.engine.message.BadInputException;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Writes files so that each is either the old one or the whole new one: into a temporary file beside it, which is
 * synced and then moved over it. Closing without {@link #commit} leaves everything as it was.
 */
public final class AtomicFiles implements Closeable {
    private static final int MOST_LINKS = 40;

    private record Pending(Path temporary, Path target, FileChannel channel, OutputStream stream) {}

    /** Fills a file. */
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private final List<Pending> pending = new ArrayList<>();
    private int synced;

    /** Writes one file. A failure is a {@link BadInputException} that names it. */
    public static void write(Path file, Content content) {
        try (AtomicFiles files = new AtomicFiles()) {
            content.writeTo(files.open(file));
            files.commit();
        } catch (IOException e) {
            throw BadInputException.of("write", file, e);
        }
    }

    /** A stream to what will become {@code file}. A symbolic link stays a link, and permissions stay as they are. */
    public OutputStream open(Path file) throws IOException {
        Path target = followLinks(file.toAbsolutePath());
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is not an ordinary file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path temporary = target.resolveSibling(".frond-" + UUID.randomUUID() + ".tmp");
        FileChannel channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        OutputStream stream = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
            @Override
            public void close() throws IOException {
                // The channel must stay open until it has been synced.
                flush();
            }
        };
        pending.add(new Pending(temporary, target, channel, stream));
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        return stream;
    }

    /** Ends the streams that are open, and waits until the disk has their contents. */
    public void sync() throws IOException {
        for (; synced < pending.size(); synced++) {
            Pending file = pending.get(synced);
            file.stream().flush();
            file.channel().force(true);
            file.channel().close();
            pending.set(
                    synced,
                    new Pending(file.temporary(), file.target(), file.channel(), OutputStream.nullOutputStream()));
        }
    }

    public void commit() throws IOException {
        sync();
        for (Pending file : pending) {
            Files.move(file.temporary(), file.target(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    @Override
    public void close() throws IOException {
        for (Pending file : pending) {
            file.channel().close();
            Files.deleteIfExists(file.temporary());
        }
    }

    /** Unlike {@code toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }
}
