package frond.app.session;

import frond.engine.catalog.PluginNeed;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers the questions of a session from a script, at once. */
public class ScriptedPrompts implements UserPrompts {
    public final List<String> messages = new ArrayList<>();
    public final Deque<Object> answers = new ArrayDeque<>();
    /** Each happens while one of the next dialogs is up. */
    public final Deque<Runnable> meanwhile = new ArrayDeque<>();

    @Override
    public Unsaved unsaved(String name) {
        Optional.ofNullable(meanwhile.poll()).ifPresent(Runnable::run);
        return (Unsaved) answers.remove();
    }

    @Override
    public Conflict changedOnDisk(Path file) {
        return (Conflict) answers.remove();
    }

    @Override
    public boolean replace(Path file) {
        return (Boolean) answers.remove();
    }

    @Override
    public boolean dropSnapshots(String name) {
        return (Boolean) answers.remove();
    }

    @Override
    public boolean hideEntry(String name) {
        return (Boolean) answers.remove();
    }

    @Override
    public boolean discardEdits(List<String> groups) {
        messages.addAll(groups);
        return (Boolean) answers.remove();
    }

    @Override
    public boolean install(Path jar) {
        return (Boolean) answers.remove();
    }

    @Override
    public boolean remove(String plugin) {
        return (Boolean) answers.remove();
    }

    @Override
    public Found recover(String name, Instant saved) {
        return (Found) answers.remove();
    }

    @Override
    public Optional<Path> fileToOpen(Path folder, List<String> extensions) {
        return Optional.of((Path) answers.remove());
    }

    @Override
    public Optional<Path> fileToSave(Path suggestion, List<String> extensions) {
        return Optional.of((Path) answers.remove());
    }

    @Override
    public Optional<String> entry(String collection, List<String> entries) {
        return Optional.of((String) answers.remove());
    }

    @Override
    public <T> Optional<T> whileDoing(String what, Supplier<T> work) {
        Optional.ofNullable(meanwhile.poll()).ifPresent(Runnable::run);

        return Optional.of(work.get());
    }

    @Override
    public void tell(String title, String message) {
        messages.add(message);
    }

    @Override
    public Optional<Path> findPlugin(List<PluginNeed> missing, Path folder) {
        missing.forEach(need -> messages.add("It needs " + need.describe()));
        return Optional.empty();
    }
}
