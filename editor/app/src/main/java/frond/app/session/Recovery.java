package frond.app.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.file.AtomicFiles;
import frond.engine.file.FileNames;
import frond.engine.file.GraphReader;
import frond.engine.file.GraphWriter;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.engine.plan.Digest;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of unsaved work in the user's folder. Each editor holds a lock beside its copy, and the system frees that
 * lock however the editor ends, so a copy whose lock is free is one that was left behind.
 */
public final class Recovery implements AutoCloseable {
    private static final String COPY = "frond";
    private static final String LOCK = "lock";
    /** The field of the copy that says where the work came from. */
    private static final String ORIGIN = "recoveredFrom";

    /** A copy that was left behind. While this is open, no other editor is offered it. */
    public record Orphan(OpenedDocument work, Instant saved, Path copy, FileChannel lock) implements Closeable {
        public void discard() throws IOException {
            Files.deleteIfExists(copy);
            close();
            Files.deleteIfExists(lockOf(copy));
        }

        @Override
        public void close() throws IOException {
            lock.close();
        }
    }

    private final Path folder;
    private final Path copy;
    private @Nullable FileChannel lock;

    /** The copies of all this window's tabs. Merely trying the lock of one would free it on POSIX systems. */
    private final Set<Path> own;

    public Recovery(Path home) {
        this(home, ConcurrentHashMap.newKeySet());
    }

    private Recovery(Path home, Set<Path> own) {
        this.own = own;
        folder = home.resolve("recovery");
        copy = folder.resolve(UUID.randomUUID() + "." + COPY);
        own.add(copy);
    }

    /** One that keeps another copy in the same folder. */
    Recovery another() {
        return new Recovery(FileNames.folder(folder), own);
    }

    /** Replaces this editor's copy. A failure is a {@link BadInputException}. */
    public synchronized void keep(OpenedDocument opened) {
        try {
            if (lock == null) {
                Files.createDirectories(folder);
                lock = tryLock(copy).orElseThrow(() -> new IOException("it cannot be locked"));
            }
        } catch (IOException e) {
            throw BadInputException.of("write in", folder, e);
        }

        ObjectNode origin = Json.NODES
                .objectNode()
                .put("name", opened.name())
                .put("folder", opened.folder().toString());
        opened.stored()
                .ifPresent(stored -> origin.put("file", stored.file().toString())
                        .putArray("seen")
                        .add(stored.contents().high())
                        .add(stored.contents().low()));
        byte[] text = GraphWriter.write(opened.document().withExtra(ORIGIN, Optional.of(origin)))
                .getBytes(UTF_8);
        AtomicFiles.write(copy, stream -> stream.write(text));
    }

    /** Deletes this editor's copy, since nothing is unsaved any more. */
    public synchronized void forget() {
        try {
            Files.deleteIfExists(copy);
            if (lock != null) {
                close();
                Files.deleteIfExists(lockOf(copy));
            }
        } catch (IOException e) {
            throw BadInputException.of("delete", copy, e);
        }
    }

    /** The copies that editors have left behind, the newest first. Close or discard each. */
    public List<Orphan> orphans() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FileNames.extension(file).equals(COPY) && !own.contains(file))
                    .flatMap(file -> adopt(file).stream())
                    .sorted(Comparator.comparing(Orphan::saved).reversed())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** Lets go of the copy without deleting it. */
    @Override
    public synchronized void close() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
        }
    }

    /** A copy that cannot be read, such as one from a newer Frond, is left for an editor that can. */
    private static Optional<Orphan> adopt(Path file) {
        try {
            OpenedDocument work = read(file);
            Instant saved = Files.getLastModifiedTime(file).toInstant();
            return tryLock(file).map(lock -> new Orphan(work, saved, file, lock));
        } catch (IOException | BadInputException | InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static OpenedDocument read(Path file) throws IOException {
        Document document = GraphReader.read(Files.readAllBytes(file));
        JsonNode origin = document.extra(ORIGIN).orElseGet(Json.NODES::objectNode);
        Digest seen =
                new Digest(origin.at("/seen/0").asLong(), origin.at("/seen/1").asLong());
        return new OpenedDocument(
                document.withExtra(ORIGIN, Optional.empty()),
                origin.path("name").asText("untitled"),
                Path.of(origin.path("folder").asText()).toAbsolutePath(),
                Optional.of(origin.path("file"))
                        .filter(JsonNode::isTextual)
                        .map(path -> new OpenedDocument.Stored(Path.of(path.asText()), seen)));
    }

    private static Optional<FileChannel> tryLock(Path copy) throws IOException {
        FileChannel channel = FileChannel.open(lockOf(copy), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) {
                return Optional.of(channel);
            }
        } catch (OverlappingFileLockException e) {
            // Its editor is in this very process.
        }
        channel.close();
        return Optional.empty();
    }

    private static Path lockOf(Path copy) {
        return copy.resolveSibling(FileNames.baseName(copy) + "." + LOCK);
    }
}
