package frond.app.session;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Document;
import frond.engine.graph.GraphNode;
import frond.engine.library.Library;
import frond.engine.library.LibraryFolder;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Keeps a session's library as its folder and the plugins hold it, and carries out the commands for it. It reads on a thread of its own. */
public final class LiveLibrary implements AutoCloseable {
    private final Session session;
    private final LibraryFolder folder;
    private final UserPrompts prompts;
    private final Executor owner;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("frond-library")
            .daemon(true)
            .build());

    /** Takes the executor of the thread that the session belongs to. */
    public LiveLibrary(Session session, LibraryFolder folder, UserPrompts prompts, Executor owner) {
        this.session = session;
        this.folder = folder;
        this.prompts = prompts;
        this.owner = owner;
        Event.listen(this::reload, session.catalogChanged());
        Event.listen(this::mentionOlderCopies, session.opened());
        reload();
    }

    public void reload() {
        Catalog catalog = session.catalog();
        if (!thread.isShutdown()) {
            thread.execute(() -> {
                Library library = Library.read(catalog, folder);
                owner.execute(() -> adopt(library));
            });
        }
    }

    /** Saves a group at the user's level under a name, as {@link LibraryFolder#save} does. Gives a document of the group alone, to draw its thumbnail from, if it was saved. */
    public Optional<Document> save(String id, String name, String doc, boolean adopt) {
        GraphNode named = session.graph().node(id).withLabel(name.strip()).withDoc(doc.strip());
        Catalog catalog = session.catalog();
        Path from = session.asSaved().folder();
        try {
            if (name.isBlank()) {
                throw new BadInputException("An entry of the library needs a name.");
            }
            boolean allowed = prompts.whileDoing(
                            "Reading the library", () -> folder.wouldReplaceAnother(named, catalog))
                    .filter(another -> !another || mayReplace(named.label()))
                    .isPresent();
            boolean replaces = Files.exists(folder.file(named.label()));
            Optional<GraphNode> saved = allowed
                    ? prompts.whileDoing("Saving", () -> folder.save(named, adopt, catalog, from))
                    : Optional.empty();
            saved.ifPresent(group -> {
                session.edit("Save to Library", graph -> graph.withNode(id, group));
                session.say("Saved " + Words.quote(group.label()) + " to the library."
                        + (replaces
                                ? " The last version is in " + folder.earlier().path() + "."
                                : ""));
                reload();
            });
            return saved.map(LibraryFolder::alone);
        } catch (BadInputException | InvalidPathException e) {
            prompts.tell("Not saved", String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    public LibraryFolder folder() {
        return folder;
    }

    @Override
    public void close() {
        thread.shutdown();
    }

    private boolean mayReplace(String name) {
        return Files.exists(folder.file(name)) ? prompts.replace(folder.file(name)) : prompts.hideEntry(name);
    }

    private void adopt(Library library) {
        Library before = session.library();
        session.setLibrary(library);
        library.warnings().stream()
                .filter(warning -> !before.warnings().contains(warning))
                .findFirst()
                .ifPresent(session::say);
        if (!library.olderCopies(session.document().graph())
                .equals(before.olderCopies(session.document().graph()))) {
            mentionOlderCopies();
        }
    }

    private void mentionOlderCopies() {
        int count = session.library().olderCopies(session.document().graph()).size();
        if (count > 0) {
            session.say("The library has a newer version of " + Words.count(count, "group")
                    + " in this graph. Choose Node > Update from Library to take it.");
        }
    }
}
