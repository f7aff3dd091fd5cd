package frond.app.session;

import frond.app.Built;
import frond.engine.edit.Assignment;
import frond.engine.graph.Input;
import frond.engine.run.Evaluator;
import frond.engine.run.Report;
import frond.headless.install.Installation;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;

/** A session on the real plugins with no window, whose questions are answered from a script. */
public final class Bench extends ScriptedPrompts implements AutoCloseable {
    public final Session session;
    public final LivePlugins plugins;
    public final Evaluation evaluation;
    public final Recovery recovery;
    public final Documents documents;

    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();

    public Bench(Path home) {
        this(Built.INSTALLATION, home, 2);
    }

    /** With the plugins of this user's folder. */
    public Bench(Installation installation, int threads) {
        this(installation, installation.home(), threads);
    }

    private Bench(Installation installation, Path home, int threads) {
        session = new Session(installation.catalog());
        plugins = new LivePlugins(installation.pluginHost(), session, this, owner::add);
        evaluation = new Evaluation(session, new Evaluator(threads), owner::add);
        recovery = new Recovery(home);
        documents = new Documents(session, evaluation, this, new Preferences(home), recovery, owner::add);
        session.onMessage(messages::add);
    }

    public void set(String assignment) {
        session.editDocument(
                "Set",
                document -> Assignment.parse(assignment, document, session.wholePlan())
                        .applyTo(document));
    }

    /** The value that is typed into an input, as JSON. */
    public String typed(String node, String port) {
        return session.graph()
                .node(node)
                .input(port)
                .flatMap(Input::value)
                .orElseThrow()
                .toString();
    }

    public void finishEvaluation() throws InterruptedException {
        await(() -> !evaluation.live().isRunning());
    }

    public void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            owner.take().run();
        }
    }

    public Optional<Report> report(String node) {
        return evaluation.live().report(session.wholePlan().node(node));
    }

    public Optional<String> fault(String node) {
        return report(node).flatMap(Report::fault).map(Report.Fault::describe);
    }

    public Optional<Object> fact(String node, String name) {
        return report(node)
                .flatMap(report -> report.facts().stream().findFirst())
                .map(facts -> facts.entries().get(name));
    }

    @Override
    public void close() {
        answers.add(Unsaved.DISCARD);
        documents.close();
        plugins.close();
        evaluation.stop();
        evaluation.evaluator().close();
    }
}
