package frond.engine.file;

import frond.api.io.Packer;
import frond.engine.catalog.Catalog;
import frond.engine.message.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import java.util.zip.ZipOutputStream;

/** The folder in a pack that holds the file of one input, and the files which that names. */
final class PackFolder {
    private final Path file;
    private final String prefix;
    private final Optional<Packer> packer;

    /** The name of each file within the folder. */
    private final Map<Path, String> names = new LinkedHashMap<>();

    /** Takes the input's file, all that its node has read or looked for, and the folder's name with a slash. */
    PackFolder(Path file, Set<Path> read, String prefix, Catalog catalog) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    "The graph reads " + file + ", which is missing, so the pack would not be whole.");
        }
        this.file = file;
        this.prefix = prefix;
        packer = catalog.packer(FileNames.extension(file));
        // Some disks do not tell upper case from lower.
        Map<String, Path> taken = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(Stream.of(file), read.stream().map(FileNames::normal))
                .distinct()
                .filter(Files::isRegularFile)
                .forEach(each -> {
                    String name = packer.isPresent() ? freeName(each, taken.keySet()) : placeBelow(each);
                    Path other = taken.put(name, each);
                    if (other != null) {
                        throw new BadInputException(
                                each + " and " + other + " would have one name in the pack. Rename one.");
                    }
                    names.put(each, name);
                });
    }

    /** What the graph's input becomes. */
    Path input() {
        return Path.of(prefix + names.get(file));
    }

    Set<Path> files() {
        return names.keySet();
    }

    void write(ZipOutputStream zip) throws IOException {
        Set<Path> left = new LinkedHashSet<>(names.keySet());
        Packer.Pack pack = new Packer.Pack() {
            @Override
            public Optional<String> nameOf(Path named) {
                return Optional.ofNullable(names.get(FileNames.normal(named)));
            }

            @Override
            public OutputStream open(Path named) throws IOException {
                if (!left.remove(FileNames.normal(named))) {
                    return OutputStream.nullOutputStream();
                }
                Pack.start(prefix + nameOf(named).orElseThrow(), zip);
                return new BufferedOutputStream(zip, 1) {
                    @Override
                    public void close() {}
                };
            }
        };
        if (packer.isPresent()) {
            packer.get().rewrite(file, pack);
        }
        for (Path each : List.copyOf(left)) {
            Files.copy(each, pack.open(each));
        }
    }

    private static String freeName(Path each, Set<String> taken) {
        String own = FileNames.safe(String.valueOf(each.getFileName()));
        String name = own;
        for (int number = 2; taken.contains(name); number++) {
            name = number + "-" + own;
        }
        return name;
    }

    /** A file that cannot be renamed keeps its place below the input's folder. One from elsewhere goes beside the input. */
    private String placeBelow(Path each) {
        Path folder = FileNames.folder(file);
        Path place = each.startsWith(folder) ? folder.relativize(each) : Path.of(String.valueOf(each.getFileName()));
        return StreamSupport.stream(place.spliterator(), false)
                .map(part -> FileNames.safe(part.toString()))
                .collect(Collectors.joining("/"));
    }
}
