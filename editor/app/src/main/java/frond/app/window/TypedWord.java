package frond.app.window;

import frond.app.session.Session;
import frond.engine.graph.Document;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Tells a word from single-key commands. Someone who types "spruce" on the canvas meant it for a field, so what its letters have done
 * is undone, and the word goes to the search.
 */
final class TypedWord {
    private static final long LONGEST_PAUSE_MILLIS = 450;
    private static final int SHORTEST_WORD_OF_COMMANDS = 3;

    private final Session session;
    private final Consumer<String> search;
    private final Supplier<Runnable> views;
    private Runnable restoreView = () -> {};
    private String letters = "";
    private long lastAt;
    private Document before = Document.EMPTY;
    private boolean wasPlaying;

    /** {@code views} gives a way back to the canvas's present view. */
    TypedWord(Session session, Consumer<String> search, Supplier<Runnable> views) {
        this.views = views;
        this.session = session;
        this.search = search;
    }

    /** Hears of a letter before its command runs, and says whether it has gone to the search instead. */
    boolean takes(char letter, boolean isCommand, long millis) {
        if (millis - lastAt > LONGEST_PAUSE_MILLIS || letters.isEmpty()) {
            letters = "";
            before = session.document();
            restoreView = views.get();
            wasPlaying = session.isPlaying();
        }
        lastAt = millis;
        letters += letter;
        if (session.isDragging()) {
            return false;
        }
        if (isCommand && letters.chars().distinct().count() < SHORTEST_WORD_OF_COMMANDS) {
            return false;
        }
        int steps = session.history().stepsSince(before);
        if (steps > 0 && steps < letters.length()) {
            session.travel(-steps);
        }
        session.setTime(session.moment().seconds(), wasPlaying);
        restoreView.run();
        search.accept(letters);
        letters = "";
        return true;
    }
}
