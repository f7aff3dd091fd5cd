package frond.headless.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.engine.file.FileNames;
import frond.engine.plan.Digest;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The files that an export wrote beside its main file, such as an OBJ's materials. A hidden file lists their checksums, so that the
 * next export to that name can tell them from the user's own files, and from ones that the user has edited since.
 *
 * @param checksums by file name
 */
record Companions(Path main, Map<String, String> checksums) {
    /** The companions that the last export to {@code main} recorded. A missing or damaged list gives no companions. */
    static Companions recordedFor(Path main) {
        Map<String, String> checksums = new TreeMap<>();
        try (BufferedReader list = Files.newBufferedReader(listOf(main))) {
            for (String line = list.readLine(); line != null; line = list.readLine()) {
                String[] parts = line.split(" ", 2);
                if (parts.length == 2
                        && parts[1].startsWith(FileNames.baseName(main) + ".")
                        && parts[1].equals(new File(parts[1]).getName())) {
                    checksums.put(parts[1], parts[0]);
                }
            }
        } catch (IOException e) {
            checksums.clear();
        }
        return new Companions(main, checksums);
    }

    static Path listOf(Path main) {
        return main.resolveSibling("." + main.getFileName() + ".companions");
    }

    List<Path> files() {
        return checksums.keySet().stream().map(main::resolveSibling).toList();
    }

    /** Whether a file on disk is one of these companions and still has its recorded checksum. */
    boolean matches(Path file) throws IOException {
        String checksum = checksums.get(String.valueOf(file.getFileName()));
        return checksum != null
                && Files.isRegularFile(file)
                && checksum.equals(Digest.ofContent(file).hex());
    }

    byte[] list() {
        StringBuilder text = new StringBuilder();
        checksums.forEach((name, checksum) -> text.append(checksum + " " + name + "\n"));
        return text.toString().getBytes(UTF_8);
    }
}
