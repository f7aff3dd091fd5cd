package frond.engine.plugin;

import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.PluginStatus.State;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Chooses the one jar that stands for each plugin id, among those that the folders list. */
final class JarSelection {
    /** In the order in which they load. */
    final Map<String, PluginJar> chosen = new LinkedHashMap<>();

    /** Those that lost, or that are no plugins. */
    final List<PluginStatus> others = new ArrayList<>();

    /** Why the file of a plugin that was running can no longer be read, by the plugin's id. */
    final Map<String, String> damage = new HashMap<>();

    /** The jars that were running before, by id, to fall back on. */
    final Map<String, PluginJar> working;

    JarSelection(List<JarListing> listed, Function<JarListing, PluginJar> copier, Map<String, PluginJar> working) {
        this.working = working;
        for (JarListing listing : listed) {
            try {
                enter(copier.apply(listing));
            } catch (BadInputException e) {
                Optional<PluginJar> earlier = working.values().stream()
                        .filter(jar -> jar.listing.file().equals(listing.file()))
                        .findFirst();
                if (earlier.isPresent()) {
                    enter(earlier.get());
                    damage.put(earlier.get().id(), e.getMessage());
                } else {
                    String name =
                            listing.isCode() ? PluginSources.idOf(listing.file()) : FileNames.baseName(listing.file());
                    others.add(new PluginStatus(name, "", "", listing, State.FAILED, e.getMessage()));
                }
            }
        }
        // A clean build deletes its jar before it writes the next, and a failed one never writes it.
        Set<Path> taken =
                chosen.values().stream().map(jar -> jar.listing.file()).collect(Collectors.toSet());
        working.values().stream()
                .filter(jar -> !taken.contains(jar.listing.file()))
                .filter(jar -> isBuilt(jar.listing)
                        && !(chosen.containsKey(jar.id()) && isBuilt(chosen.get(jar.id()).listing)))
                .forEach(this::enter);
        // Beside its plugin, a build leaves jars of sources and of earlier versions.
        Set<Path> withPlugin = chosen.values().stream()
                .map(jar -> FileNames.folder(jar.listing.file()))
                .collect(Collectors.toSet());
        others.removeIf(other -> isBuilt(other.jar())
                && !other.jar().isCode()
                && withPlugin.contains(FileNames.folder(other.jar().file())));
    }

    private void enter(PluginJar jar) {
        PluginJar first = chosen.putIfAbsent(jar.id(), jar);
        if (first != null && isBuilt(jar.listing)) {
            chosen.put(jar.id(), jar);
            others.add(PluginStatus.of(first, State.REPLACED, "It gives way to " + jar.listing.file() + "."));
        } else if (first != null) {
            String reason = "Another plugin already has the id " + Words.quote(jar.id()) + ": " + first.listing.file();
            others.add(PluginStatus.of(jar, State.FAILED, reason + "."));
        }
    }

    private static boolean isBuilt(JarListing listing) {
        return listing.place() == JarListing.Place.BUILD;
    }
}
