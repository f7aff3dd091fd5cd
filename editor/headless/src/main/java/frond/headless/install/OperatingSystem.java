package frond.headless.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What differs between Linux, macOS and Windows, worked out from a JVM's properties and environment alone. */
public record OperatingSystem(
        Function<String, @Nullable String> properties, Function<String, @Nullable String> environment) {
    /** Where Homebrew and MacPorts install. A program that Finder starts has neither on its PATH. */
    private static final List<String> MAC_PROGRAMS = List.of("/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin");

    public static OperatingSystem ofThisComputer() {
        return new OperatingSystem(System::getProperty, System::getenv);
    }

    public boolean isMac() {
        return property("os.name").startsWith("Mac");
    }

    public boolean isWindows() {
        return property("os.name").startsWith("Windows");
    }

    /** The folder for all per-user state. */
    public Path userFolder() {
        Path home = Path.of(property("user.home"));
        Path usual = isWindows()
                ? folder("APPDATA", home.resolve("AppData/Roaming")).resolve("Frond/data")
                : isMac()
                        ? home.resolve("Library/Application Support/Frond")
                        : folder("XDG_DATA_HOME", home.resolve(".local/share")).resolve("frond");
        return folder("FROND_HOME", usual).toAbsolutePath();
    }

    /** The command that starts a program: its name or, on macOS, its full path, since it may be installed off the PATH. */
    public String program(String name) {
        return program(name, Files::isExecutable);
    }

    String program(String name, Predicate<Path> exists) {
        return Stream.concat(Stream.of(variable("PATH").orElse("").split(":")), MAC_PROGRAMS.stream())
                .filter(folder -> isMac() && folder.startsWith("/"))
                .map(folder -> Path.of(folder, name))
                .filter(exists)
                .findFirst()
                .map(Path::toString)
                .orElse(name);
    }

    /** Quotes text, if necessary, as one argument for the system's shell. */
    public String shellWord(String text) {
        if (text.matches(isWindows() ? "[\\w:./\\\\-]+" : "[\\w:./-]+")) {
            return text;
        }
        return isWindows() ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
    }

    /**
     * The encoding of {@code stdout} or {@code stderr}. Files, pipes and most terminals get UTF-8. A Windows console has a code
     * page, which Java reports in a system property; for a redirected stream, that property holds the system encoding instead.
     */
    public Charset encoding(String stream) {
        String named = property(stream + ".encoding");
        String console = named.isEmpty() ? property("sun." + stream + ".encoding") : named;
        boolean redirected = console.isEmpty() || console.equals(named.isEmpty() ? "" : property("native.encoding"));
        return isWindows() && !redirected && Charset.isSupported(console) ? Charset.forName(console) : UTF_8;
    }

    /**
     * The jpackage app image's launcher, if it must be restarted with {@code EGL_PLATFORM} set so that it can render with no
     * display. The launch scripts set that variable, but an app image cannot, and neither can a running JVM.
     */
    public Optional<String> launcherLackingEgl() {
        return Optional.of(property("jpackage.app-path"))
                .filter(launcher -> !launcher.isEmpty()
                        && property("os.name").equals("Linux")
                        && variable("EGL_PLATFORM").isEmpty());
    }

    private Path folder(String variable, Path otherwise) {
        return variable(variable).map(Path::of).orElse(otherwise);
    }

    private String property(String name) {
        return Objects.requireNonNullElse(properties.apply(name), "");
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(environment.apply(name)).filter(value -> !value.isEmpty());
    }
}
