package frond.app.export;

import frond.engine.file.AtomicFiles;
import frond.engine.message.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/** The files of one export. None is put in place until all are whole, and none may be a file that was read. */
final class ExportFiles implements Closeable {
    private final AtomicFiles files = new AtomicFiles();
    private final Set<Path> inputs = new HashSet<>();
    private final Set<Path> opened = new HashSet<>();

    private final Predicate<Path> mayReplace;
    private boolean replacing;

    /** Asks at the first file that exists, for all of them. */
    ExportFiles(Predicate<Path> mayReplace) {
        this.mayReplace = mayReplace;
    }

    void protect(Collection<Path> read) {
        read.stream().filter(Files::exists).forEach(inputs::add);
    }

    OutputStream open(Path file) throws IOException {
        requireNotRead(file);
        if (!opened.add(file)) {
            throw new BadInputException("Two of this export's files would have this name.").in(file);
        }
        if (!replacing && Files.exists(file)) {
            if (!mayReplace.test(file)) {
                throw new CancellationException();
            }
            replacing = true;
        }
        return files.open(file);
    }

    /** Lets go of the files so far, of which a sequence has too many to keep open. */
    void settle() throws IOException {
        files.sync();
    }

    /** If the files cannot be put in place, the work that went into them is still kept. */
    void commit() throws IOException {
        for (Path file : opened) {
            requireNotRead(file);
        }
        files.sync();
        try {
            files.commit();
        } catch (IOException e) {
            throw new IOException(BadInputException.reason(e) + ". The export is kept in " + files.rescue(), e);
        }
    }

    private void requireNotRead(Path file) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(file) && Files.isSameFile(file, input)) {
                throw new BadInputException("The graph reads this file, so it cannot be exported over it.").in(file);
            }
        }
    }

    @Override
    public void close() throws IOException {
        files.close();
    }
}
