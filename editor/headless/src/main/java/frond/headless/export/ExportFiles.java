package frond.headless.export;

import frond.engine.file.AtomicFiles;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;

/** The output files of one export. None is moved into place until all are complete, and none may overwrite a file that the graph reads. */
final class ExportFiles implements Closeable {
    private final AtomicFiles files = new AtomicFiles();
    private final Set<Path> inputs = new HashSet<>();
    private final Set<Path> opened = new HashSet<>();

    /** The companions of each file that the user named. */
    private final Map<Path, List<Path>> companions = new LinkedHashMap<>();

    private final Overwriting overwriting;
    private boolean replacing;
    private volatile boolean closed;

    ExportFiles(Overwriting overwriting) {
        this.overwriting = overwriting;
    }

    void protect(Collection<Path> read) {
        read.stream().filter(Files::exists).forEach(inputs::add);
    }

    /** Opens a file that the user named. */
    synchronized OutputStream open(Path file) throws IOException {
        claim(file);
        if (!replacing && Files.exists(file)) {
            if (!overwriting.mayReplace(file)) {
                throw new CancellationException();
            }
            replacing = true;
        }
        companions.computeIfAbsent(file, absent -> new ArrayList<>());
        return files.open(file);
    }

    synchronized OutputStream openCompanion(Path main, Path file) throws IOException {
        claim(file);
        companions.computeIfAbsent(main, absent -> new ArrayList<>()).add(file);
        return files.open(file);
    }

    /** Gives the name of the file in a folder that has this content, and writes one if there is none. */
    synchronized String share(Path folder, String stem, String extension, byte[] content) throws IOException {
        String end = ("-"
                        + UUID.nameUUIDFromBytes(content)
                                .toString()
                                .replace("-", "")
                                .substring(0, 12) + "." + extension)
                .replaceAll("[^-.\\w]", "");
        Optional<String> known = Stream.concat(
                        opened.stream()
                                .filter(file -> FileNames.folder(file).equals(folder))
                                .map(file -> String.valueOf(file.getFileName())),
                        Stream.ofNullable(folder.toFile().list())
                                .flatMap(Stream::of)
                                .sorted())
                .filter(name -> name.endsWith(end) && name.matches("\\w[-.\\w]*"))
                .findFirst();
        String name = known.orElse(StringUtils.defaultIfEmpty(
                        StringUtils.strip(StringUtils.left(stem, 60).replaceAll("\\W+", "-"), "-"), "shared")
                + end);
        if (known.isEmpty()) {
            claim(folder.resolve(name));
            OutputStream stream = files.open(folder.resolve(name));
            stream.write(content);
            stream.flush();
        }
        return name;
    }

    /** Closes the files opened so far, because a frame sequence has too many to keep open. */
    void settle() throws IOException {
        files.sync();
    }

    /** Moves the files into place, and deletes stale companions: those that the previous export to these names wrote and this one has not. */
    void commit(Consumer<String> warn) throws IOException {
        for (Path file : opened) {
            requireNotRead(file);
        }
        files.sync();
        List<Path> others = new ArrayList<>();
        List<Path> stale = new ArrayList<>();
        for (Path main : companions.keySet()) {
            Companions last = Companions.recordedFor(main);
            Companions next = record(main);
            for (Path file : next.files()) {
                if (Files.exists(file) && !last.matches(file) && !next.matches(file)) {
                    others.add(file);
                }
            }
            stale.addAll(stale(last, warn));
            if (next.files().isEmpty() && !last.files().isEmpty()) {
                stale.add(Companions.listOf(main));
            }
        }
        if (!others.isEmpty() && !overwriting.mayReplaceOthers(others)) {
            throw new CancellationException();
        }
        try {
            files.commit();
        } catch (IOException e) {
            throw new IOException(BadInputException.reason(e) + ". The export is kept in " + files.rescue(), e);
        }
        // A disk may not tell upper case from lower, and then a stale name can be that of a new file.
        stale.stream()
                .filter(file -> opened.stream().noneMatch(kept -> isSameFile(kept, file)))
                .filter(file -> !file.toFile().delete())
                .forEach(file -> warn.accept(file + " is left from an earlier export, and cannot be deleted."));
    }

    private Companions record(Path main) throws IOException {
        Map<String, String> checksums = new TreeMap<>();
        for (Path file : companions.getOrDefault(main, List.of())) {
            checksums.put(
                    String.valueOf(file.getFileName()), files.written(file).hex());
        }
        Companions next = new Companions(main, checksums);
        if (!checksums.isEmpty()) {
            files.open(Companions.listOf(main)).write(next.list());
            files.sync();
        }
        return next;
    }

    private List<Path> stale(Companions last, Consumer<String> warn) throws IOException {
        List<Path> stale = new ArrayList<>();
        for (Path file : last.files()) {
            if (opened.contains(file) || !Files.exists(file) || isRead(file)) {
                continue;
            }
            if (last.matches(file)) {
                stale.add(file);
            } else {
                warn.accept(file + " is from an earlier export. It has been edited since, so it is not deleted.");
            }
        }
        return stale;
    }

    private static boolean isSameFile(Path kept, Path stale) {
        return kept.toString().equalsIgnoreCase(stale.toString())
                && Failable.getAsBoolean(() -> Files.isSameFile(kept, stale));
    }

    /** An exporter that was abandoned may still be running. */
    private void claim(Path file) throws IOException {
        if (closed) {
            throw new CancellationException();
        }
        requireNotRead(file);
        if (!opened.add(file)) {
            throw new BadInputException("Two of this export's files would have this name.").in(file);
        }
    }

    private void requireNotRead(Path file) throws IOException {
        if (isRead(file)) {
            throw new BadInputException("The graph reads this file, so it cannot be exported over it.").in(file);
        }
    }

    private boolean isRead(Path file) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(file) && Files.isSameFile(file, input)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        files.close();
    }
}
