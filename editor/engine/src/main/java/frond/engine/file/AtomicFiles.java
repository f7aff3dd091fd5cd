package frond.engine.file;

import static java.util.Objects.requireNonNull;

import frond.engine.graph.Graph;
import frond.engine.message.BadInputException;
import frond.engine.plan.Digest;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ThreadUtils;
import org.apache.commons.lang3.function.FailableConsumer;

/**
 * Writes files so that each is either the old one or the whole new one: into a temporary file beside it, which is
 * synced and then moved over it. Closing without {@link #commit} leaves everything as it was.
 */
public final class AtomicFiles implements Closeable {
    private static final int MOST_LINKS = 40;
    private static final int MOVE_ATTEMPTS = 12;
    private static final int MILLIS_BETWEEN_ATTEMPTS = 100;

    private record Pending(Path temporary, Path target, FileChannel channel, OutputStream stream) {}

    /** Renames a file in one step, over any other. */
    interface Mover {
        void move(Path from, Path to) throws IOException;
    }

    private final List<Pending> pending = new ArrayList<>();
    private final Map<Path, TemporaryFiles> folders = new HashMap<>();
    private final Map<Path, Path> temporaries = new HashMap<>();
    private final Mover mover;
    private int synced;

    public AtomicFiles() {
        this((from, to) -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    AtomicFiles(Mover mover) {
        this.mover = mover;
    }

    /** Writes one file. A failure is a {@link BadInputException} that names it. */
    public static void write(Path file, FailableConsumer<OutputStream, IOException> content) {
        try (AtomicFiles files = new AtomicFiles()) {
            content.accept(files.open(file));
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
        Path folder = FileNames.folder(target);
        if (!folders.containsKey(folder)) {
            folders.put(folder, new TemporaryFiles(folder));
        }
        Path temporary = requireNonNull(folders.get(folder)).next();
        temporaries.put(file, temporary);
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

    /** What has been written for a file, which is whole after {@link #sync}. */
    public Digest written(Path file) throws IOException {
        return Digest.ofContent(requireNonNull(temporaries.get(file)));
    }

    /** Puts all the files in place or, if one cannot be, none. */
    public void commit() throws IOException {
        sync();
        Deque<Map.Entry<Path, Path>> moved = new ArrayDeque<>();
        List<Path> replaced = new ArrayList<>();
        try {
            for (int place = 0; place < pending.size(); place++) {
                Pending file = pending.get(place);
                // The last move needs no way back.
                if (place < pending.size() - 1 && Files.exists(file.target())) {
                    Path old = file.temporary().resolveSibling(file.temporary().getFileName() + ".old");
                    move(file.target(), old, file.target());
                    moved.push(Map.entry(old, file.target()));
                    replaced.add(old);
                }
                move(file.temporary(), file.target(), file.target());
                moved.push(Map.entry(file.target(), file.temporary()));
            }
        } catch (IOException e) {
            for (Map.Entry<Path, Path> back : moved) {
                move(back.getKey(), back.getValue(), back.getValue());
            }
            throw e;
        }
        replaced.forEach(old -> old.toFile().delete());
    }

    /** After a failed {@link #commit}, keeps the finished files under their names in a new folder beside them, and gives that. */
    public Path rescue() throws IOException {
        Path first = pending.get(0).target();
        Path folder = Files.createDirectory(first.resolveSibling(
                Graph.freeName(FileNames.baseName(first) + "-new", name -> Files.exists(first.resolveSibling(name)))));
        for (Pending file : pending) {
            Files.copy(
                    file.temporary(),
                    folder.resolve(String.valueOf(file.target().getFileName())));
        }
        return folder;
    }

    /** Windows refuses to move a file that another program has open. A virus scanner lets go within a moment. */
    private void move(Path from, Path to, Path named) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                mover.move(from, to);
                return;
            } catch (NoSuchFileException e) {
                throw e;
            } catch (FileSystemException e) {
                if (attempt == MOVE_ATTEMPTS) {
                    throw new FileSystemException(
                            named.toString(),
                            null,
                            named.getFileName() + " cannot be replaced, probably because another program has it open ("
                                    + BadInputException.reason(e) + ")");
                }
                ThreadUtils.sleepQuietly(Duration.ofMillis(MILLIS_BETWEEN_ATTEMPTS));
            }
        }
    }

    @Override
    public void close() throws IOException {
        for (Pending file : pending) {
            file.channel().close();
            Files.deleteIfExists(file.temporary());
        }
        for (TemporaryFiles folder : folders.values()) {
            folder.close();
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
