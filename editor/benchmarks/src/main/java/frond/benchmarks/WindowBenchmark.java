package frond.benchmarks;

import frond.app.session.Session;
import frond.app.window.Editor;
import frond.app.window.MainWindow;
import frond.engine.edit.Assignment;
import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;

/** The real window, timed by what reaches the screen. It needs a display of 1600x960 with nothing else on it. */
final class WindowBenchmark {
    private static final int ROUNDS = 5;

    /** The middle of the preview. */
    private static final Rectangle PATCH = new Rectangle(540, 230, 200, 200);

    /** Each example, and an input near the start of its graph. */
    private static final List<Map.Entry<String, String>> EDITS = List.of(
            Map.entry("star", "game.seed"),
            Map.entry("blossom-tree", "derive.seed"),
            Map.entry("oak", "trunk.seed"),
            Map.entry("forest", "broadleafSeeds.seed"));

    private final Robot robot = new Robot();
    private final Path home =
            Files.createTempDirectory(Path.of("target"), "home").toAbsolutePath();

    private WindowBenchmark() throws AWTException, IOException {}

    static void report() {
        try {
            WindowBenchmark benchmark = new WindowBenchmark();
            benchmark.starts();
            benchmark.edits();
        } catch (AWTException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private void starts() throws IOException {
        // The first start records the archive of classes that the later ones load.
        start("oak", "");
        for (Map.Entry<String, String> example : EDITS) {
            double[] shared = new double[ROUNDS];
            double[] plain = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                shared[round] = start(example.getKey(), "");
                plain[round] = start(example.getKey(), "-XX:SharedArchiveFile=");
            }
            Measure.print(
                    "start to first picture, %s: %.0f ms, or %.0f ms without the archive, ratio %.2f",
                    example.getKey(),
                    Measure.median(shared),
                    Measure.median(plain),
                    Measure.median(shared) / Measure.median(plain));
        }
    }

    private double start(String example, String javaOptions) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                        "sh", Graphs.DISTRIBUTION.resolve("frond").toString(), "example:" + example)
                .inheritIO();
        command.environment().putAll(Map.of("FROND_HOME", home.toString(), "JAVA_OPTS", javaOptions));
        long start = System.nanoTime();
        Process editor = command.start();
        try {
            return millisecondsUntil(start, this::showsPicture);
        } finally {
            editor.destroy();
            editor.onExit().join();
            millisecondsUntil(System.nanoTime(), () -> !showsPicture());
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void edits() {
        Editor.open(
                Graphs.installation(home),
                Optional.empty(),
                Runtime.getRuntime().availableProcessors(),
                0);
        millisecondsUntil(System.nanoTime(), this::showsPicture);
        MainWindow window = Stream.of(Window.getWindows())
                .filter(MainWindow.class::isInstance)
                .map(MainWindow.class::cast)
                .findFirst()
                .orElseThrow();
        Session session = window.session();
        Supplier<Boolean> drawn =
                () -> window.evaluation().live().currentScene().isPresent()
                        && window.preview().progress() == 1;
        BooleanSupplier finished = () -> CompletableFuture.supplyAsync(drawn, SwingUtilities::invokeLater)
                .join();
        for (Map.Entry<String, String> example : EDITS) {
            onSwing(() -> session.open(session.files().open("example:" + example.getKey(), Optional.empty()), false));
            millisecondsUntil(System.nanoTime(), finished);
            double[] first = new double[ROUNDS];
            double[] last = new double[ROUNDS];
            for (int round = 0; round < ROUNDS; round++) {
                robot.delay(300);
                int[] before = patch();
                String assignment = example.getValue() + "=" + (100 + round);
                long start = System.nanoTime();
                SwingUtilities.invokeLater(() -> session.editDocument(
                        "Change",
                        document -> Assignment.parse(assignment, document, session.wholePlan())
                                .applyTo(document)));
                first[round] = millisecondsUntil(start, () -> !Arrays.equals(before, patch()));
                last[round] = millisecondsUntil(start, finished);
            }
            Measure.print(
                    "edit to picture, %s: %.0f ms to the first, %.0f ms to the finished one; %.0f ms for a step of an orbit",
                    example.getKey(), Measure.median(first), Measure.median(last), orbit());
        }
        onSwing(window::dispose);
    }

    /** From a move of the mouse, in a drag, to the draft that shows it. */
    private double orbit() {
        double[] steps = new double[3 * ROUNDS];
        robot.mouseMove(PATCH.x - 200, PATCH.y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        for (int step = 0; step < steps.length; step++) {
            int[] before = patch();
            long start = System.nanoTime();
            robot.mouseMove(PATCH.x - 190 + 10 * step, PATCH.y);
            steps[step] = millisecondsUntil(start, () -> !Arrays.equals(before, patch()));
        }
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        return Measure.median(steps);
    }

    private boolean showsPicture() {
        return Arrays.stream(patch()).distinct().count() > 400;
    }

    private int[] patch() {
        return robot.createScreenCapture(PATCH).getRGB(0, 0, PATCH.width, PATCH.height, null, 0, PATCH.width);
    }

    private double millisecondsUntil(long start, BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > TimeUnit.MINUTES.toNanos(2)) {
                throw new IllegalStateException("The screen never showed what was waited for.");
            }
            robot.delay(20);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void onSwing(Runnable task) {
        CompletableFuture.runAsync(task, SwingUtilities::invokeLater).join();
    }
}
