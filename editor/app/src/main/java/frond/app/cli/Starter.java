package frond.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.headless.install.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** Writes a new plugin project, from the copy of the starter that the distribution holds. */
public final class Starter {
    private static final String PACKAGE = "frond.starter";
    private static final String ID = "starter";
    private static final Set<String> BINARY = Set.of("jar", "png");

    private Starter() {}

    /** Writes into a folder that is new or empty, and gives the plugin's id, which comes from the folder's name. */
    public static String write(Installation installation, Path folder) {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        String id = StringUtils.strip(
                StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), "-");
        if (id.isEmpty() || installation.pluginFolders().isBuiltIn(id)) {
            throw new BadInputException("The folder's name becomes the plugin's id, and " + Words.quote(name)
                    + (id.isEmpty() ? " has no Latin letter or digit." : " is that of a built-in plugin.")
                    + " Choose another.");
        }
        if (Files.exists(folder) && Stream.ofNullable(folder.toFile().list()).noneMatch(files -> files.length == 0)) {
            throw new BadInputException("It already exists and is not an empty folder, so nothing was written.")
                    .in(folder);
        }
        Path template = installation.distribution().resolve(ID);
        try (Stream<Path> files = Files.walk(template)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String place = template.relativize(file).toString().replace(File.separatorChar, '/');
                copy(file, folder.resolve(renamed(place, id, '/').replace("gitignore", ".gitignore")), id);
            }
        } catch (IOException e) {
            throw BadInputException.of("write", folder, e);
        }
        return id;
    }

    private static void copy(Path file, Path target, String id) throws IOException {
        Files.createDirectories(FileNames.folder(target));
        // Contents are written afresh, since a copy would keep the permissions of a read-only installation.
        Files.write(
                target,
                BINARY.contains(FileNames.extension(file))
                        ? Files.readAllBytes(file)
                        : renamed(Files.readString(file), id, '.').getBytes(UTF_8));
    }

    private static String renamed(String text, String id, char separator) {
        String name = id.replace("-", "");
        String javaPackage = "local." + (SourceVersion.isName(name) ? name : "plugin" + name);
        return StringUtils.replaceEach(text, new String[] {PACKAGE.replace('.', separator), ID}, new String[] {
            javaPackage.replace('.', separator), id
        });
    }
}
