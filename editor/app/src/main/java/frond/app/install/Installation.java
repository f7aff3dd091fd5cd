package frond.app.install;

import static java.util.Objects.requireNonNull;

import dev.dirs.ProjectDirectories;
import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.plugin.PluginHost;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The program's folder, the user's folder, and the plugins in both, which are loaded when first needed. */
public final class Installation implements AutoCloseable {
    private final Path distribution;
    private final Supplier<Path> home;
    private final String version;
    private @Nullable PluginHost plugins;

    public Installation(Path distribution, Supplier<Path> home, String version) {
        this.distribution = distribution;
        this.home = home;
        this.version = version;
    }

    public static Installation ofThisProgram() {
        try {
            Path jar = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            String version = requireNonNull(
                    Installation.class.getPackage().getImplementationVersion(), "Run Frond from its jar.");
            return new Installation(FileNames.folder(jar), Installation::userFolder, version);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Path userFolder() {
        String chosen = System.getenv("FROND_HOME");
        return Path.of(chosen == null || chosen.isEmpty() ? ProjectDirectories.from("", "", "Frond").dataDir : chosen)
                .toAbsolutePath();
    }

    public String version() {
        return version;
    }

    /** The folder for all per-user state. It may not exist yet. */
    public Path home() {
        return home.get();
    }

    public synchronized PluginHost plugins() {
        if (plugins == null) {
            plugins = new PluginHost(List.of(distribution.resolve("plugins"), home().resolve("plugins")), version);
        }
        return plugins;
    }

    public Catalog catalog() {
        return plugins().catalog();
    }

    @Override
    public synchronized void close() {
        if (plugins != null) {
            plugins.close();
            plugins = null;
        }
    }
}
