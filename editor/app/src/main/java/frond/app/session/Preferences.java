package frond.app.session;

import frond.engine.file.AtomicFiles;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is remembered from one start to the next. It is a convenience, so a failure to read or write it stops nothing. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    public Preferences(Path home) {
        file = home.resolve("preferences.properties");
        read();
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public boolean isOn(String key) {
        return Boolean.parseBoolean(values.getProperty(key));
    }

    public int number(String key, int otherwise) {
        return get(key).filter(text -> text.matches("-?\\d{1,6}"))
                .map(Integer::parseInt)
                .orElse(otherwise);
    }

    /** Another editor may have written meanwhile, so the file is read again first. */
    public void put(Map<String, ?> changes) {
        read();
        changes.forEach((key, value) -> values.setProperty(key, value.toString()));
        try {
            Files.createDirectories(FileNames.folder(file));
            AtomicFiles.write(file, stream -> values.store(stream, null));
        } catch (IOException | BadInputException e) {
            // They still hold until the editor closes.
        }
    }

    /** The newest first. */
    public List<Path> recentFiles() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(index -> get("recent." + index))
                .flatMap(Optional::stream)
                .map(Path::of)
                .toList();
    }

    public void addRecent(Path opened) {
        read();
        Map<String, Path> changes = new HashMap<>();
        Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recentFiles().stream())
                .distinct()
                .limit(MOST_RECENT)
                .forEach(path -> changes.put("recent." + changes.size(), path));
        put(changes);
    }

    private void read() {
        try (InputStream stream = Files.newInputStream(file)) {
            values.load(stream);
        } catch (IOException | IllegalArgumentException e) {
            // There are none yet, or none that can be used.
        }
    }
}
