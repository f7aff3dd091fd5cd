package frond.engine.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Node;
import frond.engine.catalog.Declaration;
import frond.engine.message.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.lang3.function.Failable;
import org.pf4j.Extension;
import org.pf4j.util.FileUtils;

/** Makes a plugin's jar of a folder: its Java files compiled, its class files, and the resources that a plugin can have. */
final class SourceCompiler {
    private static final int MOST_ERRORS = 5;
    private static final String PROPERTIES = "plugin.properties";

    private SourceCompiler() {}

    static void writeJar(JarListing listing, Path jar) throws IOException {
        Path folder = PluginSources.folder(listing.file());
        Path classes = Files.createDirectory(jar.resolveSibling(jar.getFileName() + "-classes"));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest(folder))) {
            List<Path> sources =
                    listing.code().stream().filter(PluginSources::isJava).toList();
            if (!sources.isEmpty()) {
                compile(sources, classes);
            }
            add(PluginSources.files(classes), classes, name -> true, out);
            add(
                    listing.code(),
                    folder,
                    name -> !name.endsWith("MANIFEST.MF") && !name.endsWith(".java") && !name.equals(PROPERTIES),
                    out);
        } finally {
            FileUtils.delete(classes);
        }
    }

    private static void add(List<Path> files, Path root, Predicate<String> wanted, JarOutputStream out)
            throws IOException {
        for (Path file : files) {
            String name = PluginSources.name(file, root);
            if (wanted.test(name)) {
                out.putNextEntry(new JarEntry(name));
                Files.copy(file, out);
            }
        }
    }

    private static Manifest manifest(Path folder) throws IOException {
        String id = PluginSources.idOf(folder);
        try {
            Declaration.requireId(id);
        } catch (BadInputException e) {
            throw new BadInputException("The folder's name is the plugin's id. " + e.getMessage(), e);
        }
        Properties own = new Properties();
        if (Files.exists(folder.resolve(PROPERTIES))) {
            own.load(new StringReader(Files.readString(folder.resolve(PROPERTIES))));
        }
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Plugin-Id",
                        id,
                        "Plugin-Version",
                        own.getProperty("plugin.version", "1.0.0"),
                        "Plugin-Description",
                        own.getProperty("plugin.description", "The nodes in the folder " + id + "."),
                        PluginJar.HOME,
                        own.getProperty("plugin.home", ""),
                        PluginJar.FROM_A_FOLDER,
                        "true")
                .forEach((name, value) -> manifest.getMainAttributes()
                        .putValue(name, value.strip().replaceAll("\\s+", " ")));
        return manifest;
    }

    private static void compile(List<Path> sources, Path classes) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException(
                    "It is Java source, and this Java runtime has no compiler. Run Frond on a JDK, or install the plugin as a jar.");
        }
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(messages, Locale.ENGLISH, UTF_8)) {
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.of(Node.class, Extension.class)
                            .map(SourceCompiler::locationOf)
                            .toList());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            // With -g, a debugger sees the local variables.
            if (!compiler.getTask(
                            Writer.nullWriter(),
                            files,
                            messages,
                            List.of("-g", "-proc:none"),
                            null,
                            files.getJavaFileObjectsFromPaths(sources))
                    .call()) {
                throw new BadInputException(messages.getDiagnostics().stream()
                        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                        .limit(MOST_ERRORS)
                        .map(SourceCompiler::describe)
                        .collect(Collectors.joining(" \n", "It does not compile. ", "")));
            }
        }
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String place = error.getSource() == null
                ? ""
                : Path.of(error.getSource().toUri()).getFileName() + ", line " + error.getLineNumber() + ": ";
        return place
                + error.getMessage(Locale.ENGLISH)
                        .replaceAll("\\s*\n\\s*", "; ")
                        .replaceAll(" +", " ") + ".";
    }

    private static Path locationOf(Class<?> type) {
        return Path.of(Failable.call(type.getProtectionDomain().getCodeSource().getLocation()::toURI));
    }
}
