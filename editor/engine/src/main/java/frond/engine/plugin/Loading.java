package frond.engine.plugin;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.Patience;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pf4j.PluginDependency;

/** One pass over a lineup, which loads each plugin after those that it depends on. */
final class Loading {
    /** Gives the running plugin for a jar with these dependencies, or throws a {@link BadInputException}. */
    interface Starter {
        RunningPlugin start(PluginJar jar, List<RunningPlugin> dependencies);
    }

    final Map<String, RunningPlugin> running = new LinkedHashMap<>();

    private final Lineup lineup;
    private final Set<String> disabled;
    private final Map<String, PluginJar> working;
    private final String hostVersion;
    private final Patience patience;
    private final Starter starter;
    private final Map<String, PluginStatus> statuses = new LinkedHashMap<>();
    private final List<String> underWay = new ArrayList<>();
    private final Map<String, String> circles = new HashMap<>();
    private Catalog catalog = Catalog.EMPTY;

    /** Takes the jars that were running before, by id, to fall back on. */
    Loading(
            Lineup lineup,
            Set<String> disabled,
            Map<String, PluginJar> working,
            String hostVersion,
            Patience patience,
            Starter starter) {
        this.lineup = lineup;
        this.disabled = disabled;
        this.working = working;
        this.hostVersion = hostVersion;
        this.patience = patience;
        this.starter = starter;
    }

    /** Loads the plugins that are wanted, and those that they depend on. */
    Plugins run(Predicate<String> wanted) {
        lineup.chosen.keySet().stream().filter(wanted).forEach(this::settle);
        return new Plugins(
                catalog,
                Stream.concat(statuses.values().stream(), lineup.others.stream())
                        .toList());
    }

    private void settle(String id) {
        PluginJar jar = lineup.chosen.get(id);
        if (underWay.contains(id)) {
            List<String> circle = underWay.subList(underWay.indexOf(id), underWay.size());
            circle.forEach(member -> circles.put(member, String.join(" → ", circle) + " → " + id));
        } else if (jar != null && !statuses.containsKey(id)) {
            underWay.add(id);
            PluginStatus status =
                    disabled.contains(id) ? PluginStatus.of(jar, PluginStatus.State.DISABLED, "") : loadOrFallBack(jar);
            statuses.put(id, status);
            underWay.remove(id);
        }
    }

    private PluginStatus loadOrFallBack(PluginJar jar) {
        Optional<String> failure = failureOf(jar);
        if (failure.isEmpty()) {
            String damage = lineup.damage.get(jar.id());
            return damage == null
                    ? PluginStatus.of(jar, PluginStatus.State.RUNNING, "")
                    : PluginStatus.of(jar, PluginStatus.State.STALE, damage);
        }
        PluginJar earlier = working.get(jar.id());
        return earlier != null && failureOf(earlier).isEmpty()
                ? PluginStatus.of(earlier, PluginStatus.State.STALE, failure.get())
                : PluginStatus.of(jar, PluginStatus.State.FAILED, failure.get());
    }

    /** Loads a jar, or says why it cannot be. */
    private Optional<String> failureOf(PluginJar jar) {
        try {
            String requires = jar.descriptor.getRequires();
            if (!PluginJar.meets(hostVersion, requires)) {
                throw new BadInputException("It needs Frond " + requires + ", and this is " + hostVersion + ".");
            }
            RunningPlugin plugin = starter.start(
                    jar,
                    jar.descriptor.getDependencies().stream()
                            .flatMap(wanted -> dependency(jar.id(), wanted).stream())
                            .toList());
            Catalog before = catalog;
            catalog = patience.await("starting", () -> before.with(plugin.offer()));
            running.put(jar.id(), plugin);
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.getMessage());
        }
    }

    private Optional<RunningPlugin> dependency(String of, PluginDependency wanted) {
        String id = wanted.getPluginId();
        settle(id);
        Optional<RunningPlugin> found = Optional.ofNullable(running.get(id));
        Optional<String> version = found.map(plugin -> plugin.jar().descriptor.getVersion());
        if (version.filter(present -> PluginJar.meets(present, wanted.getPluginVersionSupport()))
                .isPresent()) {
            return found;
        }
        if (wanted.isOptional()) {
            return Optional.empty();
        }
        if (version.isEmpty() && circles.containsKey(of)) {
            throw new BadInputException("Its dependencies are circular: " + circles.get(of) + ".");
        }
        String lack = disabled.contains(id)
                ? "is disabled"
                : lineup.chosen.containsKey(id) ? "has failed" : "is not installed";
        throw new BadInputException("It needs the plugin " + Words.quote(id)
                + version.map(present -> " in version " + wanted.getPluginVersionSupport() + ", not " + present + ".")
                        .orElse(", which " + lack + "."));
    }
}
