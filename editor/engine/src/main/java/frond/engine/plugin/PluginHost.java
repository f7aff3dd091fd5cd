package frond.engine.plugin;

import static java.util.Objects.requireNonNull;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.PluginRegistry;
import frond.engine.catalog.TimeLimit;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.PluginFolders.Contents;
import frond.engine.plugin.Resolution.Resolved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginWrapper;

/**
 * Keeps the running plugins in step with their folders. A jar that fails is named with its reason, and the others still
 * work. A plugin whose jar and dependencies have not changed is not loaded again, so its cached results stay good.
 */
public final class PluginHost implements AutoCloseable {
    /** A plugin registers again when it is reloaded, and when the plugins that depend on it, and so may extend it, change. */
    private record Registration(Resolved plugin, List<Resolved> extenders) {}

    private final PluginFolders folders;
    private final String version;
    private final TimeLimit timeLimit;
    private final Path copies;
    private final FrondPluginManager manager;
    private final Map<JarListing, PluginJar> jars = new HashMap<>();
    private final Map<Registration, PluginRegistry> registries = new HashMap<>();

    /** Remembered, so that a jar that hangs is waited for once. */
    private final Map<Resolved, String> failures = new HashMap<>();

    private Map<String, PluginJar> working = Map.of();
    private long generation;
    private volatile Plugins plugins = new Plugins(Catalog.EMPTY, List.of());
    private Contents loaded = new Contents(List.of(), Set.of());

    /** It holds no plugins until it is {@link #refresh refreshed}. */
    public PluginHost(PluginFolders folders, String version, TimeLimit timeLimit) {
        this(folders, version, timeLimit, Path.of(System.getProperty("java.io.tmpdir")));
    }

    private PluginHost(PluginFolders folders, String version, TimeLimit timeLimit, Path temporary) {
        this.folders = folders;
        this.version = version;
        this.timeLimit = timeLimit;
        try {
            copies = Files.createTempDirectory(temporary, "frond-plugins");
        } catch (IOException e) {
            throw BadInputException.of("write in", temporary, e);
        }
        manager = new FrondPluginManager(copies, version);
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

    /** What the plugins offer without those of any build. They have stopped again when it returns. */
    public Catalog installedCatalog() {
        try (PluginHost alone = new PluginHost(folders.withBuilds(List.of()), version, timeLimit, copies)) {
            return alone.refresh().catalog();
        }
    }

    /**
     * Loads a jar beside the other plugins, in a host of its own, and lends the result to {@code use}.
     *
     * @throws BadInputException with the reason, if it does not load
     */
    public <T> T trying(Path jar, BiFunction<PluginHost, PluginStatus, T> use) {
        return trying(jar, folders, true, use);
    }

    private <T> T trying(Path jar, PluginFolders beside, boolean all, BiFunction<PluginHost, PluginStatus, T> use) {
        if (!Files.isRegularFile(jar) && !PluginSources.holdsCode(jar)) {
            throw new BadInputException("Cannot read " + jar + ": "
                    + (Files.exists(jar) ? "it is a folder with no Java code in it." : "there is no such file."));
        }
        String id;
        try {
            id = PluginSources.holdsCode(jar)
                    ? PluginSources.idOf(jar)
                    : PluginJar.describe(jar).getPluginId();
        } catch (BadInputException e) {
            throw e.in(jar);
        }
        JarListing tried = JarListing.of(jar.toAbsolutePath(), JarListing.Place.BUILD);
        Contents contents = beside.contents();
        // It comes last, and so takes the place of any other jar with its id.
        List<JarListing> listed =
                Stream.concat(contents.jars().stream(), Stream.of(tried)).toList();
        Set<String> disabled = new HashSet<>(contents.disabled());
        disabled.remove(id);
        try (PluginHost trial = new PluginHost(beside, version, timeLimit, copies)) {
            trial.load(new Contents(listed, disabled), other -> all || other.equals(id));
            PluginStatus status = trial.plugins.statuses().stream()
                    .filter(each -> each.jar().equals(tried))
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
        return trying(jar, folders.withBuilds(List.of()), false, (trial, status) -> {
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
        List<PluginWrapper> last = manager.getPlugins();
        manager.keepOnly(List.of());
        try {
            // Windows deletes no file that is open.
            for (PluginWrapper plugin : last) {
                ((NamedClassLoader) plugin.getPluginClassLoader()).release();
            }
            org.pf4j.util.FileUtils.delete(copies);
        } catch (IOException e) {
            // What is left is a copy in the temporary folder.
        }
    }

    private Plugins load(Contents contents, Predicate<String> wanted) {
        if (!contents.equals(loaded)) {
            jars.keySet().retainAll(contents.jars());
            failures.keySet().removeIf(failed -> !jars.containsValue(failed.jar()));
            JarSelection selection = new JarSelection(
                    contents.jars(),
                    listing -> jars.computeIfAbsent(listing, any -> new PluginJar(listing, copies)),
                    working);
            // Each failure changes what can run: an earlier version steps in, or those that depend on it drop out.
            Resolution resolution;
            Optional<Catalog> catalog;
            do {
                resolution = new Resolution(selection, contents.disabled(), version, failures);
                selection.chosen.keySet().stream().filter(wanted).forEach(resolution::add);
                catalog = run(resolution.runnable.values());
            } while (catalog.isEmpty());
            Stream<PluginStatus> statuses =
                    Stream.concat(resolution.statuses.values().stream(), selection.others.stream());
            plugins = new Plugins(catalog.get(), statuses.toList());
            working = manager.loaded.stream().collect(Collectors.toMap(Resolved::id, Resolved::jar));
            loaded = contents;
        }
        return plugins;
    }

    /** As in any PF4J program, all are loaded before one starts, and all have started before an extension is used. It stops at the first failure. */
    private Optional<Catalog> run(Collection<Resolved> wanted) {
        // The version before may hold a lock or a port, so it stops first. If the new one fails, it is started afresh.
        manager.keepOnly(wanted);
        registries.keySet().removeIf(registration -> !wanted.contains(registration.plugin()));
        AtomicReference<Catalog> catalog = new AtomicReference<>(Catalog.EMPTY);
        boolean works = forEach(wanted, manager::load)
                && forEach(wanted, plugin -> starting(() -> manager.start(plugin)))
                && forEach(wanted, plugin -> catalog.set(register(plugin, requireNonNull(catalog.get()))));
        return Optional.ofNullable(works ? catalog.get() : null);
    }

    private boolean forEach(Collection<Resolved> all, Consumer<Resolved> step) {
        for (Resolved plugin : all) {
            try {
                step.accept(plugin);
            } catch (BadInputException | PluginRuntimeException e) {
                failures.put(plugin, String.valueOf(e.getMessage()));
                return false;
            }
        }
        return true;
    }

    private Catalog register(Resolved plugin, Catalog catalog) {
        List<Resolved> extenders = manager.loaded.stream()
                .filter(other -> other.dependencies().contains(plugin))
                .toList();
        Registration registration = new Registration(plugin, extenders);
        registries.keySet().removeIf(earlier -> earlier.plugin().equals(plugin) && !earlier.equals(registration));
        long next = ++generation;
        PluginRegistry registry = registries.computeIfAbsent(
                registration,
                any -> starting(() -> new PluginRegistry(
                        plugin.id(),
                        next,
                        manager.libraries(plugin.jar()),
                        Optional.ofNullable(folders.installed().getParent()),
                        Optional.of(plugin.jar())
                                .filter(jar -> jar.listing.place() != JarListing.Place.BUILT_IN)
                                .map(PluginJar::need))));
        return starting(() -> catalog.with(registry));
    }

    private <T> T starting(Callable<T> code) {
        return timeLimit.await("starting", code);
    }
}
