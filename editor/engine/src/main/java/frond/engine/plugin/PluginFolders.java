package frond.engine.plugin;

import frond.engine.file.AtomicFiles;
import frond.engine.file.FileNames;
import frond.engine.graph.Graph;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.JarListing.Place;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where plugins are looked for, and nowhere else. A folder that does not exist holds none.
 *
 * @param builds each a folder of jars, a folder of code, or one jar or Java file
 */
public record PluginFolders(Path builtIn, Path installed, List<Path> builds) {
    /** All that decides which plugins run. */
    public record Contents(List<JarListing> jars, Set<String> disabled) {}

    public PluginFolders withBuilds(List<Path> others) {
        return new PluginFolders(
                builtIn, installed, others.stream().map(Path::toAbsolutePath).toList());
    }

    /** It opens no jar, so it is quick enough to ask again and again. The jars of a build come oldest first. */
    public Contents contents() {
        List<JarListing> jars = new ArrayList<>();
        jarsIn(builtIn).forEach(jar -> jars.add(JarListing.of(jar, Place.BUILT_IN)));
        jarsIn(installed).forEach(jar -> jars.add(JarListing.of(jar, Place.INSTALLED)));
        Stream.ofNullable(installed
                        .toFile()
                        .listFiles(file -> file.isDirectory() && !file.getName().startsWith(".")))
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(PluginSources::holdsCode)
                .sorted()
                .forEach(folder -> jars.add(JarListing.of(folder, Place.INSTALLED)));
        List<Path> loose = filesIn(installed, "java").toList();
        if (!loose.isEmpty()) {
            jars.add(JarListing.of(installed, Place.INSTALLED, loose));
        }
        builds.stream()
                .flatMap(PluginFolders::pluginsIn)
                .map(jar -> JarListing.of(jar, Place.BUILD))
                .sorted(Comparator.comparingLong(JarListing::modified))
                .forEach(jars::add);
        return new Contents(
                jars, filesIn(installed, "disabled").map(FileNames::baseName).collect(Collectors.toSet()));
    }

    /** One for each build folder that holds no plugin. */
    public List<String> warnings() {
        return builds.stream()
                .filter(build -> pluginsIn(build).findAny().isEmpty())
                .map(build -> "--plugins: " + build + " holds no jar and no Java code, so no plugin is loaded from it.")
                .toList();
    }

    public void setEnabled(String id, boolean enabled) {
        Path marker = installed.resolve(id + ".disabled");
        try {
            if (enabled) {
                Files.deleteIfExists(marker);
            } else {
                Files.createDirectories(installed);
                Files.writeString(marker, "");
            }
        } catch (IOException e) {
            throw BadInputException.of("write in", installed, e);
        }
    }

    /** Puts a jar in the place of any that were installed under its id. */
    void install(PluginJar jar) {
        List<Path> older = installedAs(jar.id());
        setEnabled(jar.id(), true);
        String name = Graph.freeName(
                jar.id(),
                wish -> Files.exists(installed.resolve(wish + ".jar"))
                        && !older.contains(installed.resolve(wish + ".jar")));
        Path file = installed.resolve(name + ".jar");
        try {
            Files.createDirectories(installed);
        } catch (IOException e) {
            throw BadInputException.of("write in", installed, e);
        }
        AtomicFiles.write(file, stream -> Files.copy(jar.copy, stream));
        older.stream().filter(other -> !other.equals(file)).forEach(this::delete);
    }

    /** Deletes an installed plugin. None of its code runs, so this also works on one that ends the program. */
    public void remove(String id) {
        List<Path> files = contents().jars().stream()
                .filter(jar ->
                        jar.place() == Place.INSTALLED && idOf(jar.file()).equals(id))
                .map(JarListing::file)
                .toList();
        if (files.isEmpty()) {
            List<String> ids = jarsIn(installed).map(PluginFolders::idOf).toList();
            throw new BadInputException(
                    isBuiltIn(id)
                            ? "The plugin " + Words.quote(id) + " is built in. It can be disabled, but not removed."
                            : "No plugin " + Words.quote(id) + " is installed." + Words.suggest(id, ids));
        }
        files.forEach(this::delete);
    }

    /** Deletes one installed jar, and forgets whether it was disabled. */
    public void delete(Path jar) {
        String id = idOf(jar);
        if (Files.isDirectory(jar)) {
            throw new BadInputException("The plugin " + Words.quote(id) + " is your own code in " + jar
                    + ". Disable it, or move that code away.");
        }
        try {
            Files.deleteIfExists(jar);
        } catch (IOException e) {
            throw BadInputException.of("delete", jar, e);
        }
        if (!ids().contains(id)) {
            setEnabled(id, true);
        }
    }

    public boolean isBuiltIn(String id) {
        return jarsIn(builtIn).map(PluginFolders::idOf).anyMatch(id::equals);
    }

    /** Of all jars, whether they work or not. */
    public Set<String> ids() {
        return contents().jars().stream().map(jar -> idOf(jar.file())).collect(Collectors.toCollection(TreeSet::new));
    }

    private List<Path> installedAs(String id) {
        return jarsIn(installed).filter(file -> idOf(file).equals(id)).toList();
    }

    private static String idOf(Path jar) {
        try {
            return Files.isDirectory(jar) || PluginSources.isJava(jar)
                    ? PluginSources.idOf(jar)
                    : PluginJar.describe(jar).getPluginId();
        } catch (BadInputException e) {
            return FileNames.baseName(jar);
        }
    }

    /** Beside a jar, only Java files at the top of the folder are a further plugin, since a build leaves its classes there too. */
    private static Stream<Path> pluginsIn(Path build) {
        List<Path> jars = jarsIn(build).toList();
        boolean code = Files.isDirectory(build)
                && (jars.isEmpty() || filesIn(build, "java").findAny().isPresent())
                && PluginSources.holdsCode(build);
        return Stream.concat(jars.stream(), Stream.of(build).filter(any -> code));
    }

    private static Stream<Path> jarsIn(Path place) {
        return Files.isRegularFile(place) ? Stream.of(place) : filesIn(place, "jar");
    }

    /** Hidden files are left out: macOS puts one beside each file on a foreign disk. */
    private static Stream<Path> filesIn(Path folder, String extension) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .filter(file -> !file.getName().startsWith("."))
                .map(File::toPath)
                .filter(file -> FileNames.extension(file).equals(extension))
                .sorted();
    }
}
