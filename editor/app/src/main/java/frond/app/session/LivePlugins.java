package frond.app.session;

import frond.engine.catalog.PluginNeed;
import frond.engine.file.PluginNeeds;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.PluginFolders;
import frond.engine.plugin.PluginHost;
import frond.engine.plugin.PluginStatus;
import frond.engine.plugin.Plugins;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/**
 * Keeps a session on the plugins that their folders hold. It looks a few times a second, which works on any drive, and
 * loads on a thread of its own. Its methods and its listeners belong to the session's thread.
 */
public final class LivePlugins implements AutoCloseable {
    private static final int LOOK_MILLIS = 300;

    private final PluginHost host;
    private final Session session;
    private final UserPrompts prompts;
    private final Executor owner;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("frond-plugins")
                    .daemon(true)
                    .build());
    private final Event changed = new Event();
    private final Set<List<?>> offered = new HashSet<>();
    private boolean adopting;
    private Plugins newest;
    private Plugins plugins;

    // These two belong to the watching thread.
    private Optional<PluginFolders.Contents> seen = Optional.empty();
    private Plugins handedOver;

    @SuppressWarnings("FutureReturnValueIgnored")
    public LivePlugins(PluginHost host, Session session, UserPrompts prompts, Executor owner) {
        this.host = host;
        this.session = session;
        this.prompts = prompts;
        this.owner = owner;
        plugins = host.plugins();
        newest = plugins;
        handedOver = plugins;
        Event.listen(() -> owner.execute(this::offerMissing), session.opened());
        thread.scheduleWithFixedDelay(reporting(this::look), LOOK_MILLIS, LOOK_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Plugins plugins() {
        return plugins;
    }

    public Event changed() {
        return changed;
    }

    public void install(Path jar) {
        if (prompts.install(jar)) {
            change("Not installed", () -> host.install(jar));
        }
    }

    private void offerMissing() {
        List<PluginNeed> missing = PluginNeeds.missing(session.document(), session.catalog());
        // A graph's tab is opened again each time that the user comes back to it.
        if (!missing.isEmpty() && offered.add(List.of(session.asSaved().name(), missing))) {
            prompts.findPlugin(missing, session.asSaved().folder()).ifPresent(this::install);
        }
    }

    public void remove(PluginStatus plugin) {
        if (prompts.remove(plugin.id())) {
            change("Not removed", () -> host.folders().delete(plugin.jar().file()));
        }
    }

    public void setEnabled(String id, boolean enabled) {
        change("Not changed", () -> host.folders().setEnabled(id, enabled));
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private void change(String failureTitle, Runnable change) {
        thread.execute(reporting(() -> {
            try {
                change.run();
            } catch (BadInputException e) {
                owner.execute(() -> prompts.tell(failureTitle, e.getMessage()));
            }
            reload();
        }));
    }

    /** A scheduled executor would swallow the exception, and stop looking. */
    private static Runnable reporting(Runnable work) {
        return () -> {
            try {
                work.run();
            } catch (RuntimeException | Error e) {
                Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), e);
            }
        };
    }

    /** A jar that is still being written differs from one look to the next. */
    private void look() {
        Optional<PluginFolders.Contents> before = seen;
        seen = Optional.of(host.folders().contents());
        if (seen.equals(before)) {
            reload();
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void reload() {
        Plugins now = host.refresh();
        if (now != handedOver) {
            handedOver = now;
            owner.execute(() -> receive(now));
        }
    }

    /** The window takes events while a slow migration runs, so newer plugins may arrive before the last are adopted. */
    @SuppressWarnings("ReferenceEquality")
    private void receive(Plugins newer) {
        newest = newer;
        if (!adopting) {
            adopting = true;
            try {
                while (plugins != newest) {
                    adopt(newest);
                }
            } finally {
                adopting = false;
            }
        }
    }

    private void adopt(Plugins newer) {
        Plugins older = plugins;
        plugins = newer;
        session.setCatalog(newer.catalog(), prompts);
        List<PluginStatus> news = newer.statuses().stream()
                .filter(status -> !older.statuses().contains(status))
                .toList();
        session.say(Stream.concat(
                        news.stream().flatMap(status -> status.warning().stream()),
                        news.stream()
                                .filter(PluginStatus::isRunning)
                                .map(status -> "Loaded the plugin " + status.id() + ": "
                                        + newer.catalog().summary(status.id()) + "."))
                .findFirst()
                .orElse(Words.count(newer.catalog().plugins().size(), "plugin") + " now running."));
        changed.fire();
    }
}
