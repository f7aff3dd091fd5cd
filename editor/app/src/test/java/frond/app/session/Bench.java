package frond.app.session;

import frond.app.Built;
import frond.engine.edit.Edits;
import frond.engine.run.Evaluator;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A session on the real plugins with no window, whose questions are answered from a script. */
public final class Bench implements Questions, AutoCloseable {
    public final Session session = new Session(Built.INSTALLATION.catalog());
    public final List<String> messages = new ArrayList<>();
    public final Deque<Object> answers = new ArrayDeque<>();
    public final Results results;
    public final Recovery recovery;
    public final Documents documents;

    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();

    public Bench(Path home) {
        results = new Results(session, new Evaluator(2), owner::add);
        recovery = new Recovery(home);
        documents = new Documents(session, results, this, new Preferences(home), recovery, owner::add);
        session.onMessage(messages::add);
    }

    public void set(String assignment) {
        session.editDocument("Set", document -> Edits.assign(document, session.wholePlan(), assignment));
    }

    public void finishEvaluation() throws InterruptedException {
        while (results.live().isRunning()) {
            owner.take().run();
        }
    }

    @Override
    public Unsaved unsaved(String name) {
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
    public Optional<String> entry(Path file, List<String> entries) {
        return Optional.of((String) answers.remove());
    }

    @Override
    public void failed(String title, String message) {
        messages.add(message);
    }

    @Override
    public void close() {
        answers.add(Unsaved.DISCARD);
        documents.close();
        results.stop();
        results.evaluator().close();
    }
}
