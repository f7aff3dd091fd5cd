package frond.app.session;

import frond.engine.file.OpenedDocument;
import frond.engine.message.BadInputException;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Hands unsaved work to a {@link Recovery} a moment after each edit, on a thread of its own. */
public final class Autosave {
    private static final int DELAY_MILLIS = 700;

    private final Recovery recovery;
    private final Consumer<String> onFailure;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                    .namingPattern("frond-autosave")
                    .daemon(true)
                    .build());
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile Optional<OpenedDocument> newest = Optional.empty();
    private boolean finished;

    /** {@code onFailure} is called on the autosave's thread. */
    public Autosave(Recovery recovery, Consumer<String> onFailure) {
        this.recovery = recovery;
        this.onFailure = onFailure;
    }

    /** Takes the unsaved work, or nothing once all is saved. Later edits do not put the writing off. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void update(Optional<OpenedDocument> work) {
        if (!finished && !work.equals(newest)) {
            newest = work;
            if (!scheduled.getAndSet(true)) {
                thread.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    /** Deletes the copy for good: the user has saved the work or let it go, and the editor is closing. */
    public void finish() {
        finished = true;
        newest = Optional.empty();
        flush();
        thread.shutdownNow();
    }

    /** Writes at once, and says whether that worked. */
    public synchronized boolean flush() {
        scheduled.set(false);
        try {
            newest.ifPresentOrElse(recovery::keep, recovery::forget);
            return true;
        } catch (BadInputException e) {
            onFailure.accept("Autosave failed. " + e.getMessage());
            return false;
        }
    }
}
