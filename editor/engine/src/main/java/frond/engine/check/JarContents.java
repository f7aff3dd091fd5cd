package frond.engine.check;

import frond.engine.catalog.Offer;
import frond.engine.message.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What is wrong with the classes in a plugin's jar. It loads none of them. */
final class JarContents {
    private JarContents() {}

    static List<String> faults(Path jar, Offer offer) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            Set<String> faults = new TreeSet<>();
            for (ZipEntry entry : zip.stream()
                    .filter(each -> each.getName().endsWith(".class"))
                    .toList()) {
                String name = entry.getName().replaceFirst("\\.class$", "").replace('/', '.');
                // A class file holds the names of its annotations and interfaces as plain text.
                String code = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1);
                if (name.startsWith("frond.api.") || name.startsWith("org.pf4j.")) {
                    faults.add(
                            "It bundles classes of the API (frond.api or org.pf4j). Frond provides those: leave them out.");
                } else if (code.contains("Lfrond/api/Info;")
                        && code.contains("java/lang/Record")
                        && offer.records().noneMatch(name::equals)) {
                    faults.add(name + " is marked @Info, but the library does not register it.");
                } else if (code.contains("frond/api/io/Importer")
                        && offer.opens().isEmpty()) {
                    faults.add(name + " is an importer, but the library registers none.");
                }
            }
            return List.copyOf(faults);
        } catch (IOException e) {
            throw BadInputException.of("read", jar, e);
        }
    }
}
