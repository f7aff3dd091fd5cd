package frond.app.sheet;

import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Moment;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Task;
import frond.headless.graph.OpenGraph;
import frond.render.image.Offscreen;
import frond.render.view.Framing;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Evaluates and draws small pictures of documents, one after another, on a thread of its own. */
public final class Thumbnails implements AutoCloseable {
    /** A thumbnail needs no more of a stream than this to read well. */
    private static final int MOST_SAMPLES = 40;

    /** Hears of each picture on the drawing thread: the image, or else why there is none. */
    public interface Listener {
        void done(int index, Optional<BufferedImage> picture, String failure);
    }

    private final Evaluator evaluator;
    private final Planner planner;
    private final Moment moment;
    private final int scale;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .namingPattern("frond-thumbnails")
            .daemon(true)
            .build());
    private Runnable cancel = () -> {};

    /** Takes how many pixels to draw for each of a tile's units. */
    public Thumbnails(Evaluator evaluator, Planner planner, Moment moment, int scale) {
        this.evaluator = evaluator;
        this.planner = planner;
        this.moment = moment;
        this.scale = scale;
    }

    /** Starts on these documents, and drops any that are left from before. */
    public void draw(List<Document> documents, Listener listener) {
        draw(documents.size(), documents::get, listener);
    }

    /** The same for documents that are read on the drawing thread, each when its turn comes. */
    void draw(int count, IntFunction<Document> documents, Listener listener) {
        cancel();
        AtomicBoolean cancelled = new AtomicBoolean();
        cancel = () -> cancelled.set(true);
        thread.execute(() -> {
            try (Offscreen offscreen = new Offscreen()) {
                for (int index = 0; index < count && !cancelled.get(); index++) {
                    drawOne(offscreen, documents, cancelled, index, listener);
                }
            }
        });
    }

    void cancel() {
        cancel.run();
    }

    @Override
    public void close() {
        cancel();
        thread.shutdown();
    }

    private void drawOne(
            Offscreen offscreen,
            IntFunction<Document> documents,
            AtomicBoolean cancelled,
            int index,
            Listener listener) {
        try (Task task = evaluator.task(cancelled::get)) {
            OpenGraph graph =
                    new OpenGraph(OpenedDocument.untitled().withDocument(documents.apply(index)), planner, evaluator);
            Scene whole = graph.picture(moment.seconds(), task).guardedScene();
            Scene scene = whole.withGlows(whole.glows().stream()
                    .map(glow -> glow.withSamples(Math.min(MOST_SAMPLES, glow.samples())))
                    .toList());
            int width = scale * ThumbnailGrid.WIDTH;
            int height = scale * ThumbnailGrid.HEIGHT;
            Camera camera = Framing.camera(scene, graph.document().cameraOfShown(), width / (double) height);
            Shot shot = new Shot(scene, new Projection(camera, width, height), moment, Shot.Finish.DISPLAY);
            listener.done(index, Optional.of(buffered(offscreen.draw(shot, Passes.ONE, task))), "");

        } catch (RuntimeException e) {
            if (!cancelled.get()) {
                listener.done(index, Optional.empty(), String.valueOf(e.getMessage()));
            }
        }
    }

    private static BufferedImage buffered(Pixels image) {
        BufferedImage buffered = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.height(); y++) {
            float[] row = image.row(y);
            for (int x = 0; x < image.width(); x++) {
                buffered.setRGB(
                        x,
                        y,
                        Color.of(row[4 * x], row[4 * x + 1], row[4 * x + 2]).rgb());
            }
        }
        return buffered;
    }
}
