package frond.engine.plugin;

import frond.engine.file.FileNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files of a plugin that is a folder of Java files, or of an IDE's class files. The folder's name is its id. */
final class PluginSources {
    private static final int DEEPEST = 10;
    private static final Pattern RESOURCE =
            Pattern.compile("plugin\\.properties|(examples|library|resources|META-INF)/.*");

    /** A folder is searched several times a second, so one that is far too large to be a plugin is not read to its end. */
    private static final int MOST_FILES = 5000;

    private PluginSources() {}

    /** Maven's own folder is left to its jar, also while a clean build has deleted that. */
    static boolean holdsCode(Path place) {
        return Files.isDirectory(place)
                ? !Files.exists(place.resolve("maven-status"))
                        && !place.endsWith("target")
                        && files(place).stream().anyMatch(PluginSources::isCode)
                : isJava(place) && Files.exists(place);
    }

    static boolean isJava(Path file) {
        return FileNames.extension(file).equals("java");
    }

    private static boolean isCode(Path file) {
        return isJava(file) || FileNames.extension(file).equals("class");
    }

    static Path folder(Path place) {
        return (Files.isDirectory(place) ? place : FileNames.folder(place))
                .toAbsolutePath()
                .normalize();
    }

    /** Maven's and Gradle's class folders have the name of their project's folder. */
    static String idOf(Path place) {
        Path folder = folder(place);
        int inside = Stream.of("target/classes", "build/classes/java/main")
                .map(Path::of)
                .filter(folder::endsWith)
                .mapToInt(Path::getNameCount)
                .sum();
        return folder.getNameCount() > inside
                ? folder.getName(folder.getNameCount() - 1 - inside).toString()
                : "";
    }

    /** The files that belong to the plugin. A folder of Java files may also hold its author's graphs and films, which do not. */
    static List<Path> contents(Path place) {
        List<Path> all = files(place);
        return all.stream().noneMatch(PluginSources::isJava)
                ? all
                : all.stream()
                        .filter(file -> isJava(file)
                                || RESOURCE.matcher(name(file, folder(place))).matches())
                        .toList();
    }

    static String name(Path file, Path root) {
        return root.relativize(file.toAbsolutePath().normalize()).toString().replace(File.separatorChar, '/');
    }

    /** Hidden files and jars are left out. */
    static List<Path> files(Path place) {
        List<Path> found = new ArrayList<>();
        collect(place.toFile(), DEEPEST, found);
        return found;
    }

    private static void collect(File file, int depth, List<Path> found) {
        File[] inside = depth == 0 || found.size() >= MOST_FILES
                ? null
                : file.listFiles(each -> !each.getName().startsWith("."));
        if (inside != null) {
            Stream.of(inside).sorted().forEach(each -> collect(each, depth - 1, found));
        } else if (file.isFile() && found.size() < MOST_FILES && !file.getName().endsWith(".jar")) {
            found.add(file.toPath());
        }
    }
}
