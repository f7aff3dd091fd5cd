package frond.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Digest;
import frond.engine.run.NamedFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A zip of a graph and the files that it reads. Each file input has a numbered folder, which also holds the files that its file names. */
public final class Pack {
    public static final String EXTENSION = "frondpack";
    private static final String GRAPH = "graph.frond";
    private static final int MOST_FILES = 10_000;
    private static final long MOST_BYTES = 2L << 30;

    private final Document document;
    private final Map<Path, PackFolder> folders = new LinkedHashMap<>();

    /** Decides what goes in. Takes a way to find a file together with all that it names. */
    public Pack(OpenedDocument opened, Catalog catalog, Function<Path, Set<Path>> withNamed) {
        Graph graph = new FileInputs(
                        catalog,
                        written -> folders.computeIfAbsent(
                                        FileNames.normal(opened.folder().resolve(written)),
                                        file -> new PackFolder(
                                                file,
                                                withNamed.apply(file),
                                                "files/" + (folders.size() + 1) + "/",
                                                catalog))
                                .input())
                .apply(Upgrade.spelledOut(opened.document().graph(), catalog));
        document = PluginNeeds.listed(opened.document(), catalog)
                .withGraph(Relocation.withoutUnknownFolders(graph, catalog))
                .withExtra(GraphFiles.COPIED_FROM, Optional.empty());
        checkSize(
                files().size(),
                files().stream().mapToLong(file -> file.toFile().length()).sum());
    }

    /** The files that go in, beside the graph. */
    public List<Path> files() {
        return folders.values().stream()
                .flatMap(folder -> folder.files().stream())
                .toList();
    }

    public void write(Path pack) {
        AtomicFiles.write(pack, stream -> {
            try (ZipOutputStream zip = new ZipOutputStream(stream)) {
                start(GRAPH, zip);
                zip.write(GraphWriter.write(document).getBytes(UTF_8));
                for (PackFolder folder : folders.values()) {
                    folder.write(zip);
                }
            }
        });
    }

    /** With no date, so that the same work gives the same pack. */
    static void start(String name, ZipOutputStream zip) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        zip.putNextEntry(entry);
    }

    /** Unpacks its files, if it has any, into a folder of its own. Nothing is written unless every name is sound, and no file is replaced. */
    static OpenedDocument open(Path pack, GraphFiles graphs) throws IOException {
        try (ZipFile zip = new ZipFile(pack.toFile())) {
            ZipEntry graph = Optional.ofNullable(zip.getEntry(GRAPH))
                    .orElseThrow(() -> new BadInputException("It is no pack: it holds no " + GRAPH + "."));
            Document document =
                    graphs.prepared(GraphReader.read(zip.getInputStream(graph).readNBytes(GraphReader.MOST_BYTES + 1)));
            List<? extends ZipEntry> files = zip.stream()
                    .filter(entry -> !entry.isDirectory() && !entry.getName().equals(GRAPH))
                    .toList();
            checkSize(
                    files.size(),
                    files.stream()
                            .mapToLong(entry -> Math.min(entry.getSize(), MOST_BYTES + 1))
                            .sum());
            files.forEach(entry -> inside(entry.getName()));
            new FileInputs(graphs.catalog(), written -> inside(Literals.FILE.text(written))).apply(document.graph());
            String name = FileNames.baseName(pack);
            if (files.isEmpty()) {
                return new OpenedDocument(document, name, FileNames.folder(pack), Optional.empty());
            }
            boolean writable = Files.isWritable(FileNames.folder(pack));
            Path folder = writable
                    ? FileNames.folder(pack)
                            .resolve(name + "-"
                                    + HexFormat.of().toHexDigits((int)
                                            Digest.ofContent(pack).low()))
                    : Files.createTempDirectory("frond-pack");
            List<String> warnings = new ArrayList<>(
                    writable
                            ? List.of()
                            : List.of("The pack's folder cannot be written to, so its files are in " + folder
                                    + ", which may not last. To keep them, open a copy of the pack."));
            try (AtomicFiles unpacked = new AtomicFiles()) {
                Path marker = Files.createDirectories(folder).resolve(NamedFiles.PACK_MARKER);
                if (!Files.exists(marker, LinkOption.NOFOLLOW_LINKS)) {
                    unpacked.open(marker);
                }
                for (ZipEntry entry : files) {
                    Path file = folder.resolve(inside(entry.getName()));
                    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                        Files.createDirectories(FileNames.folder(file));
                        unpack(zip, entry, unpacked.open(file));
                        unpacked.sync();
                    } else if (!Digest.ofContent(file).equals(Digest.ofContent(zip.getInputStream(entry)))) {
                        warnings.add(
                                file
                                        + " has changed since it was unpacked, and is used as it is now. Delete it to get the packed one back.");
                    }
                }
                unpacked.commit();
            }
            return new OpenedDocument(document, name, folder, Optional.empty(), warnings);
        } catch (ZipException | InvalidPathException e) {
            throw new BadInputException("It is damaged, or is no pack: " + e.getMessage() + ".", e);
        }
    }

    /** The name as a path, if that stays inside a folder on every system. */
    private static Path inside(String name) {
        if (Stream.of(name.split("/", -1))
                .anyMatch(part -> part.matches("[. ]*") || !FileNames.safe(part).equals(part))) {
            throw new BadInputException("It names " + Words.quote(name) + ", which is outside the pack.");
        }
        return Path.of(name);
    }

    private static void unpack(ZipFile zip, ZipEntry entry, OutputStream stream) throws IOException {
        try (CheckedInputStream source = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            // The sizes that were checked are only what the pack claims.
            for (long left = entry.getSize(); left > 0; left -= 1 << 16) {
                stream.write(source.readNBytes((int) Math.min(left, 1 << 16)));
            }
            if (source.getChecksum().getValue() != entry.getCrc()) {
                throw new BadInputException(
                        "It is damaged: " + Words.quote(entry.getName()) + " is not what was packed.");
            }
        }
    }

    private static void checkSize(int files, long bytes) {
        if (files > MOST_FILES || bytes > MOST_BYTES) {
            throw new BadInputException("It passes the limit of 10,000 files and 2 GB in a pack.");
        }
    }
}
