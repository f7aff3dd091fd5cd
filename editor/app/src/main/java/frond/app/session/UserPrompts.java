package frond.app.session;

import frond.engine.catalog.PluginNeed;
import frond.engine.graph.Document;
import frond.engine.run.Evaluator;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the user is asked on the way to opening, saving or closing. A window asks in dialogs; a test answers at once. */
public interface UserPrompts extends BackgroundWork {
    enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    enum Conflict {
        SAVE_AS,
        OVERWRITE,
        CANCEL
    }

    enum Found {
        RECOVER,
        DISCARD,
        LATER
    }

    Unsaved unsaved(String name);

    /** The file has changed on disk since it was opened or saved. */
    Conflict changedOnDisk(Path file);

    boolean replace(Path file);

    /** Whether a graph's snapshots, which no file holds, may be lost. */
    boolean dropSnapshots(String name);

    /** Whether the user's entry may take the place of a plugin's in the library. */
    boolean hideEntry(String name);

    /** Whether an update from the library may replace these groups, which have changes of their own. */
    boolean discardEdits(List<String> groups);

    /** Whether the user trusts a plugin's jar. */
    boolean install(Path jar);

    /** Says which plugins a graph lacks, and gives the jar that the user chooses to install, if any. */
    Optional<Path> findPlugin(List<PluginNeed> missing, Path folder);

    boolean remove(String plugin);

    Found recover(String name, Instant saved);

    Optional<Path> fileToOpen(Path folder, List<String> extensions);

    Optional<Path> fileToSave(Path suggestion, List<String> extensions);

    /** Takes what to call the collection. */
    Optional<String> entry(String collection, List<String> entries);

    /** An entry of a collection, and whether it is to join the present graph instead of taking its place. */
    record Chosen(String entry, boolean joins) {}

    /** Lets the user choose among entries by their pictures. {@code read} may be called on any thread. */
    default Optional<Chosen> browse(
            String collection,
            List<String> entries,
            Function<String, Document> read,
            boolean adds,
            Session session,
            Evaluator evaluator) {
        return entry(collection, entries).map(entry -> new Chosen(entry, adds));
    }

    /** Reads the entry that the user chooses, if there is a choice. Nothing is read if the user cancels. */
    default <T> Optional<T> withEntry(
            String collection, List<String> entries, Function<Optional<String>, Optional<T>> read) {
        return entries.size() > 1
                ? entry(collection, entries).map(Optional::of).flatMap(read)
                : read.apply(Optional.empty());
    }

    void tell(String title, String message);
}
