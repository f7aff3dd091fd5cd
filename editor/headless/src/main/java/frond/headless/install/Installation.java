package frond.headless.install;

import static java.util.Objects.requireNonNull;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.TimeLimit;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.PluginFolders;
import frond.engine.plugin.PluginHost;
import frond.engine.plugin.Plugins;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The program's folder, the user's folder, and the plugins in both, which are loaded when first needed. */
public final class Installation {
    /** The warning that a user sees on installing a plugin. */
    public static final String RIGHTS = "A plugin runs with your rights: install only those that you trust.";

    private final Path distribution;
    private final Supplier<Path> home;
    private final String version;
    private final List<Path> builds;
    private @Nullable PluginHost host;

    public Installation(Path distribution, Supplier<Path> home, String version) {
        this(distribution, home, version, List.of());
    }

    private Installation(Path distribution, Supplier<Path> home, String version, List<Path> builds) {
        this.distribution = distribution;
        this.home = home;
        this.version = version;
        this.builds = builds;
    }

    /** This installation, also loading the plugin jars in these build folders. */
    public Installation withBuilds(List<Path> folders) {
        if (folders.equals(builds)) {
            return this;
        }
        for (Path folder : folders) {
            if (!Files.exists(folder) || Files.exists(folder.resolve("pom.xml"))) {
                throw new BadInputException("It takes the folder that a build puts its jar in, such as target, but "
                                + Words.quote(folder.toString())
                                + (Files.exists(folder) ? " is the project." : " does not exist. Build first."))
                        .in("--plugins");
            }
        }
        return new Installation(distribution, home, version, folders);
    }

    public static Installation ofThisProgram() {
        try {
            CodeSource source = Installation.class.getProtectionDomain().getCodeSource();
            Path lib = FileNames.folder(Path.of(source.getLocation().toURI()));
            String version = requireNonNull(
                    Installation.class.getPackage().getImplementationVersion(), "Run Frond from its jar.");
            return new Installation(FileNames.folder(lib), OperatingSystem.ofThisComputer()::userFolder, version);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public String version() {
        return version;
    }

    /** The folder for all per-user state. It may not exist yet. */
    public Path home() {
        return home.get();
    }

    public Path distribution() {
        return distribution;
    }

    public PluginFolders pluginFolders() {
        return new PluginFolders(distribution.resolve("plugins"), home().resolve("plugins"), List.of())
                .withBuilds(builds);
    }

    /** The plugin host, which is created on first use and closed when the program exits. */
    public synchronized PluginHost pluginHost() {
        if (host == null) {
            host = new PluginHost(pluginFolders(), version, TimeLimit.USUAL);
            Runtime.getRuntime().addShutdownHook(new Thread(host::close));
        }
        return host;
    }

    /** Rescans the plugin folders, and returns the current plugins. */
    public Plugins plugins() {
        return pluginHost().refresh();
    }

    public Catalog catalog() {
        return plugins().catalog();
    }
}
