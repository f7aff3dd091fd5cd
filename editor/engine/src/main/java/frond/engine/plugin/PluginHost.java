package frond.engine.plugin;

import frond.api.NodeLibrary;
import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;

/** Loads the plugin jars in some folders. A jar that fails is named with its reason, and the others still work. */
public final class PluginHost implements AutoCloseable {
    /** A jar that could not be loaded. */
    public record Failure(Path jar, String reason) {}

    private record Candidate(Path jar, Path copy, PluginDescriptor descriptor) {}

    private final Path copies;
    private final PluginJars jars;
    private final List<Failure> failures = new ArrayList<>();
    private Catalog catalog = Catalog.EMPTY;
    private long generation;

    /** A folder that does not exist holds no plugins. Of two jars with one id, the earlier folder's is used. */
    public PluginHost(List<Path> folders, String hostVersion) {
        try {
            copies = Files.createTempDirectory("frond-plugins");
        } catch (IOException e) {
            throw BadInputException.of("write in", Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        jars = new PluginJars(copies, hostVersion);
        List<Candidate> waiting = new ArrayList<>();
        for (Path folder : folders) {
            attempt(folder, () -> jarsIn(folder).forEach(jar -> attempt(jar, () -> waiting.add(candidate(jar)))));
        }
        while (!waiting.isEmpty()) {
            Candidate next = waiting.stream()
                    .filter(candidate -> missing(candidate).isEmpty())
                    .findFirst()
                    .orElse(waiting.get(0));
            waiting.remove(next);
            attempt(next.jar(), () -> load(next));
        }
    }

    public Catalog catalog() {
        return catalog;
    }

    public List<Failure> failures() {
        return List.copyOf(failures);
    }

    @Override
    public void close() {
        jars.unloadPlugins();
        try {
            org.pf4j.util.FileUtils.delete(copies);
        } catch (IOException e) {
            // They are copies in the temporary folder, which the system clears.
        }
    }

    private interface Attempt {
        void run() throws IOException;
    }

    private void attempt(Path jar, Attempt attempt) {
        try {
            attempt.run();
        } catch (IOException e) {
            failures.add(new Failure(jar, BadInputException.of("read", jar, e).getMessage()));
        } catch (BadInputException e) {
            failures.add(new Failure(jar, e.getMessage()));
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            failures.add(new Failure(jar, "It failed with " + Words.describe(e) + "."));
        }
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FileNames.extension(file).equals("jar"))
                    .sorted()
                    .toList();
        }
    }

    /** A copy is loaded, because a loaded jar that is overwritten breaks, and on Windows is locked. */
    private Candidate candidate(Path jar) throws IOException {
        Path copy = Files.copy(jar, copies.resolve(UUID.randomUUID() + ".jar"));
        PluginDescriptor descriptor;
        try {
            descriptor = jars.describe(copy);
        } catch (RuntimeException e) {
            throw new BadInputException("It is damaged, or not a jar with a manifest.", e);
        }
        if (descriptor.getPluginId() == null || descriptor.getVersion() == null) {
            throw new BadInputException("It is not a plugin: its manifest lacks Plugin-Id or Plugin-Version.");
        }
        return new Candidate(jar, copy, descriptor);
    }

    private List<String> missing(Candidate candidate) {
        return candidate.descriptor().getDependencies().stream()
                .filter(dependency -> !dependency.isOptional())
                .map(PluginDependency::getPluginId)
                .filter(id -> !catalog.plugins().contains(id))
                .toList();
    }

    private void load(Candidate candidate) {
        String id = candidate.descriptor().getPluginId();
        if (catalog.plugins().contains(id)) {
            throw new BadInputException("Another plugin already has the id " + Words.quote(id) + ".");
        }
        if (!missing(candidate).isEmpty()) {
            throw new BadInputException(
                    "It needs the plugin " + Words.quote(missing(candidate).get(0)) + ", which is not loaded.");
        }
        try {
            jars.loadPlugin(candidate.copy());
            catalog = catalog.with(id, ++generation, start(jars.getPlugin(id)));
        } finally {
            if (!catalog.plugins().contains(id) && jars.getPlugin(id) != null) {
                jars.unloadPlugin(id);
            }
        }
    }

    private NodeLibrary start(PluginWrapper plugin) {
        if (plugin.getPluginState() == PluginState.DISABLED) {
            throw new BadInputException("It needs Frond "
                    + plugin.getDescriptor().getRequires() + ", and this is " + jars.getSystemVersion() + ".");
        }
        if (jars.startPlugin(plugin.getPluginId()) != PluginState.STARTED) {
            throw new IllegalStateException(plugin.getFailedException());
        }
        // PF4J's own lookup only logs why an extension could not be made, and the user needs that reason.
        Set<String> names = jars.getExtensionClassNames(plugin.getPluginId());
        List<Class<?>> libraries = new ArrayList<>();
        try {
            for (String name : names) {
                libraries.add(plugin.getPluginClassLoader().loadClass(name));
            }
            libraries.removeIf(type -> !NodeLibrary.class.isAssignableFrom(type));
            if (libraries.size() != 1) {
                throw new BadInputException(
                        "It must have one NodeLibrary that is marked @Extension, but has " + libraries.size() + ".");
            }
            return (NodeLibrary) libraries.get(0).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
