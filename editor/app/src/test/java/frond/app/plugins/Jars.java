package frond.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.Node;
import frond.app.Built;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles real plugin jars. */
public final class Jars {
    private static final String IMPORTS = "import frond.api.*; import frond.api.geometry.*; import frond.api.scene.*;"
            + " import frond.api.value.*; import frond.api.io.*; import java.util.*; import java.io.*;";

    private Jars() {}

    /** A library whose one node, {@code it}, has these inputs, this result and this body. */
    public static String node(String inputs, String result, String body) {
        return """
                @Info(id = "it", category = "Tests", doc = "A test.")
                public record It(%s) implements Node<%s> { public %2$s evaluate(Context context) { %s } }
                public void register(Registry registry) { registry.node(It.class); }
                """.formatted(inputs, result, body);
    }

    public static String giving(int number) {
        return node("", "Integer", "return " + number + ";");
    }

    /** Writes a jar whose class {@code ID.Library} has this body. Further manifest lines may follow. */
    public static Path write(Path jar, String id, String body, String... manifest) {
        return write(
                jar,
                id,
                "@org.pf4j.Extension public class Library implements NodeLibrary {" + body + "}",
                List.of(),
                manifest);
    }

    /** The same for the whole text of {@code Library.java}, compiled against further jars. */
    public static Path write(Path jar, String id, String source, List<Path> against, String... manifest) {
        try {
            Path work = Files.createTempDirectory(Built.FOLDER.getParent(), "jar");
            Path classes = Files.createDirectory(work.resolve("classes"));
            Path file = Files.writeString(work.resolve("Library.java"), "package " + id + ";" + IMPORTS + source);
            String classPath = Stream.concat(
                            Stream.of(System.getProperty("java.class.path")),
                            against.stream().map(Path::toString))
                    .collect(Collectors.joining(File.pathSeparator));
            tool(
                    "javac",
                    "-nowarn",
                    "-processor",
                    "org.pf4j.processor.ExtensionAnnotationProcessor",
                    "-cp",
                    classPath,
                    "-d",
                    classes,
                    file);
            Map<String, String> entries =
                    new TreeMap<>(Map.of("Plugin-Id", id, "Plugin-Version", "1.0.0", "Plugin-Description", "A test."));
            Stream.of(manifest).forEach(line -> entries.put(line.split(": ", 2)[0], line.split(": ", 2)[1]));
            Path described = Files.write(
                    work.resolve("manifest"),
                    entries.entrySet().stream()
                            .map(entry -> entry.getKey() + ": " + entry.getValue())
                            .toList());
            tool("jar", "cfm", work.resolve("a.jar"), described, "-C", classes, ".");
            Files.createDirectories(jar.getParent());
            Files.copy(work.resolve("a.jar"), jar, StandardCopyOption.REPLACE_EXISTING);
            org.pf4j.util.FileUtils.delete(work);
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Changes or adds one file in a jar. */
    public static Path change(Path jar, String entry, UnaryOperator<byte[]> change) throws IOException {
        try (java.nio.file.FileSystem zip = FileSystems.newFileSystem(jar)) {
            Path file = zip.getPath("/" + entry);
            Files.createDirectories(file.getParent());
            Files.write(file, change.apply(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]));
        }
        return jar;
    }

    public static Path withApiInside(Path jar) throws IOException {
        try (InputStream api = Node.class.getResourceAsStream("Node.class")) {
            byte[] bytes = api.readAllBytes();
            return change(jar, "frond/api/Node.class", none -> bytes);
        }
    }

    private static void tool(String name, Object... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name)
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                Stream.of(arguments).map(Object::toString).toArray(String[]::new)))
                .isZero();
    }
}
