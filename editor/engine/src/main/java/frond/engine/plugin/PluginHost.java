package frond.engine.plugin;

import static java.util.Objects.requireNonNull;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.Patience;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps the running plugins in step with their folders. A jar that fails is named with its reason, and the others still
 * work. A plugin whose jar and dependencies have not changed is not loaded again, so its cached results stay good.
 */
public final class PluginHost implements AutoCloseable {
    /** All that starting a plugin depends on. */
    private record Start(PluginJar jar, List<RunningPlugin> dependencies) {}

    private final PluginFolders folders;
    private final String version;
    private final Patience patience;
    private final Path copies;
    private final Memo<JarListing, PluginJar> jars = new Memo<>(jar -> {});
    private final Memo<Start, RunningPlugin> starts = new Memo<>(RunningPlugin::stop);
    private Map<String, PluginJar> working = Map.of();
    private long generation;
    private volatile Plugins plugins = new Plugins(Catalog.EMPTY, List.of());
    private PluginFolders.Contents loaded = new PluginFolders.Contents(List.of(), Set.of());

    /** It holds no plugins until it is {@link #refresh refreshed}. */
    public PluginHost(PluginFolders folders, String version, Patience patience) {
        this(folders, version, patience, Path.of(System.getProperty("java.io.tmpdir")));
    }

    private PluginHost(PluginFolders folders, String version, Patience patience, Path temporary) {
        this.folders = folders;
        this.version = version;
        this.patience = patience;
        try {
            copies = Files.createTempDirectory(temporary, "frond-plugins");
        } catch (IOException e) {
            throw BadInputException.of("write in", temporary, e);
        }
    }

    public PluginFolders folders() {
        return folders;
    }

    public Plugins plugins() {
        return plugins;
    }

    /** Loads what the folders hold now. If nothing has changed, it gives the same object as before. */
    public synchronized Plugins refresh() {
        return load(folders.contents(), id -> true);
    }

    /**
     * Loads a jar beside the other plugins, in a host of its own, and lends the result to {@code use}.
     *
     * @throws BadInputException with the reason, if it does not load
     */
    public <T> T trying(Path jar, BiFunction<PluginHost, PluginStatus, T> use) {
        return trying(jar, true, use);
    }

    private <T> T trying(Path jar, boolean withAllOthers, BiFunction<PluginHost, PluginStatus, T> use) {
        if (!Files.isRegularFile(jar)) {
            throw new BadInputException("Cannot read " + jar + ": "
                    + (Files.exists(jar) ? "it is a folder, not a jar." : "there is no such file."));
        }
        try (PluginHost trial = new PluginHost(folders.withBuilds(List.of(jar)), version, patience, copies)) {
            PluginFolders.Contents contents = trial.folders.contents();
            String id;
            try {
                id = PluginJar.describe(jar).getPluginId();
            } catch (BadInputException e) {
                throw e.in(jar);
            }
            Set<String> disabled = new HashSet<>(contents.disabled());
            disabled.remove(id);
            PluginStatus status = trial
                    .load(
                            new PluginFolders.Contents(contents.jars(), disabled),
                            other -> withAllOthers || other.equals(id))
                    .statuses()
                    .stream()
                    .filter(each -> each.jar().source() == JarListing.Source.BUILD)
                    .findFirst()
                    .orElseThrow();
            if (!status.isRunning()) {
                throw new BadInputException(status.reason()).in(jar);
            }
            return use.apply(trial, status);
        }
    }

    /** Puts a jar among the installed ones if it works, and otherwise says why not with a {@link BadInputException}. */
    public PluginStatus install(Path jar) {
        return trying(jar, false, (trial, status) -> {
            if (folders.isBuiltIn(status.id())) {
                throw new BadInputException("A built-in plugin already has the id " + Words.quote(status.id()) + ".")
                        .in(jar);
            }
            folders.install(requireNonNull(trial.working.get(status.id())));
            return status;
        });
    }

    /** It does not wait for a load that is under way, which may never end. */
    @Override
    public void close() {
        List<RunningPlugin> last = starts.values();
        starts.drop(start -> true);
        try {
            // Windows deletes no file that is open.
            for (RunningPlugin plugin : last) {
                plugin.loader().close();
            }
            org.pf4j.util.FileUtils.delete(copies);
        } catch (IOException e) {
            // What is left is a copy in the temporary folder.
        }
    }

    private Plugins load(PluginFolders.Contents contents, Predicate<String> wanted) {
        if (!contents.equals(loaded)) {
            Lineup lineup = new Lineup(
                    contents.jars(),
                    listing -> jars.get(listing, () -> new PluginJar(listing, copies)),
                    working.values());
            Loading loading = new Loading(lineup, contents.disabled(), working, version, patience, this::start);
            plugins = loading.run(wanted);
            loaded = contents;
            working = loading.running.values().stream()
                    .collect(Collectors.toMap(plugin -> plugin.jar().id(), RunningPlugin::jar));
            jars.dropUnused();
            starts.dropUnused();
        }
        return plugins;
    }

    private RunningPlugin start(PluginJar jar, List<RunningPlugin> dependencies) {
        long next = ++generation;
        return starts.get(new Start(jar, dependencies), () -> {
            // The version before may hold a lock or a port. If this one fails, that is started afresh.
            starts.drop(other -> other.jar().id().equals(jar.id()));
            return patience.await("starting", () -> RunningPlugin.start(jar, dependencies, next));
        });
    }
}
