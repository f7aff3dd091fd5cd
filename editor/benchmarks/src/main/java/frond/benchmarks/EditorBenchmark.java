package frond.benchmarks;

import frond.app.canvas.GraphCanvas;
import frond.app.look.Theme;
import frond.app.session.Evaluation;
import frond.app.session.Preferences;
import frond.app.session.Session;
import frond.engine.edit.Edits;
import frond.engine.edit.Selection;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.layout.Tidy;
import frond.engine.run.Evaluator;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A chain of formulas, laid out in rows, in a session with no window. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class EditorBenchmark {
    private static final int COLUMNS = 10;

    @Param("50")
    public int nodes;

    /** How many nodes an edit reaches, counting the edited one. */
    @Param("10")
    public int downstream;

    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();
    private final BufferedImage screen = new BufferedImage(1200, 500, BufferedImage.TYPE_INT_RGB);
    private Session session;
    private Evaluation results;
    private GraphCanvas canvas;
    private int edits;

    static void report() {
        double small = Measure.of(EditorBenchmark.class, "repaint", "nodes", 50).milliseconds();
        double large =
                Measure.of(EditorBenchmark.class, "repaint", "nodes", 2000).milliseconds();
        Measure.print("repaint: 50 nodes %.2f ms, 2,000 nodes %.2f ms, ratio %.2f", small, large, large / small);
        for (int[] size : new int[][] {{50, 10}, {2000, 10}, {2000, 200}, {2000, 2000}}) {
            double edit = Measure.of(EditorBenchmark.class, "edit", "nodes", size[0], "downstream", size[1])
                    .milliseconds();
            Measure.print("edit: %d nodes, %d downstream: %.2f ms", size[0], size[1], edit);
        }
        Measure.print(
                "tidy: 200 nodes %.1f ms",
                Measure.of(EditorBenchmark.class, "tidy", "nodes", 200).milliseconds());
    }

    @Setup
    public void open() throws InterruptedException {
        Theme.prepare();
        Theme.DARK.apply();
        Document chain = Graphs.of(IntStream.range(0, nodes)
                .mapToObj(index -> "'n" + index
                        + "': {'type': 'core/formula', 'inputs': {'formula': 'a + b', 'variables.b': 1, 'variables.a': "
                        + (index == 0 ? "0" : "{'from': 'n" + (index - 1) + "'}") + "}}")
                .collect(Collectors.joining(",")));
        Map<String, Position> rows = IntStream.range(0, nodes)
                .boxed()
                .collect(Collectors.toMap(
                        index -> "n" + index, index -> new Position(index % COLUMNS * 240, index / COLUMNS * 180)));
        session = new Session(Graphs.CATALOG);
        results = new Evaluation(session, new Evaluator(1), owner::add);
        canvas = new GraphCanvas(session, results, new Preferences(Path.of("target")));
        canvas.setSize(screen.getWidth(), screen.getHeight());
        session.open(
                OpenedDocument.untitled()
                        .withDocument(chain.edit(NodePath.ROOT, graph -> graph.withPositions(rows))
                                .withOutput(NodePath.parse("n0"))),
                false);
        finishEvaluation();
        repaint();
        session.select(new Selection(Set.of("n0", "n13"), Set.of()));
        canvas.frame();
    }

    @Benchmark
    public Graph tidy() {
        return Tidy.tidy(
                session.graph(), session.plan(), session.graph().nodes().keySet());
    }

    @Benchmark
    public void repaint() {
        Graphics2D graphics = screen.createGraphics();
        graphics.setClip(0, 0, screen.getWidth(), screen.getHeight());
        canvas.paint(graphics);
        graphics.dispose();
    }

    /** From the edit until every card has its new report. */
    @Benchmark
    public void edit() throws InterruptedException {
        NodePath edited = NodePath.parse("n" + (nodes - downstream));
        session.editDocument(
                "Change", document -> Edits.set(document, edited, "variables.b", Json.number(++edits + 1L)));
        finishEvaluation();
    }

    private void finishEvaluation() throws InterruptedException {
        while (results.live().isRunning()) {
            owner.take().run();
        }
    }
}
