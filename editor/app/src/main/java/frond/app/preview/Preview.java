package frond.app.preview;

import com.formdev.flatlaf.util.UIScale;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Moment;
import frond.app.handle.CameraPorts;
import frond.app.handle.Handles;
import frond.app.handle.Knob;
import frond.app.look.Controls;
import frond.app.look.NodeMessage;
import frond.app.look.ThemeColor;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.engine.graph.NodePath;
import frond.engine.message.NumberText;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import frond.engine.plan.PlannedNode;
import frond.engine.run.StreamException;
import frond.engine.run.Task;
import frond.render.Viewer;
import frond.render.glow.Accumulation;
import frond.render.glow.Refiner;
import frond.render.glow.StreamPicture;
import frond.render.image.NoGlException;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The picture, with what it shows in one corner, its buttons in the other, and the reason if there is no picture. */
public final class Preview extends JPanel implements AutoCloseable {
    private final transient Session session;
    private final transient Evaluation evaluation;
    private final transient Cameras cameras;
    private final transient Refiner refiner;
    private final transient Viewer viewer;
    private final transient Event progressChanged = new Event();
    private final transient SteadyFraming steady;
    private final Overlay overlay;
    private boolean wireframe;
    private boolean showsFigure;

    private transient Optional<Shot> asked = Optional.empty();
    private transient Optional<String> failure = Optional.empty();
    private transient Scene backdrop = Scene.EMPTY;
    private transient Optional<Handles> handles = Optional.empty();
    private transient List<Knob> knobs = List.of();
    private @Nullable GlView view;

    public Preview(Session session, Evaluation evaluation, Runnable export) {
        super(new BorderLayout());
        this.session = session;
        this.evaluation = evaluation;
        cameras = new Cameras(session, this::pictures);
        steady = new SteadyFraming(session, evaluation, this::refresh);
        refiner = new Refiner(
                (cancelled, work) -> {
                    try (Task task = evaluation.evaluator().task(cancelled)) {
                        work.accept(task);
                    }
                },
                this::repaint,
                thrown -> SwingUtilities.invokeLater(() -> streamFailed(thrown)));
        viewer = new Viewer(refiner, System::nanoTime);
        overlay = new Overlay(cameras::frame, cameras::toggleFlat, export, () -> evaluation.setPaused(false));
        setName("preview");
        setMinimumSize(UIScale.scale(new Dimension(320, 120)));
        Controls.styled(this, "background: $Frond.canvas");
        add(overlay);
        new PreviewMouse(overlay, session, cameras, () -> handles);
        Controls.bind(overlay, "F", cameras::frame);
        Event.listen(
                this::refresh,
                session.documentChanged(),
                session.timeChanged(),
                session.selectionChanged(),
                session.views().changed(),
                evaluation.changed());
        UIManager.addPropertyChangeListener(event -> SwingUtilities.invokeLater(this::refresh));
    }

    /** Starts GL, which takes a moment, so the window shows first. If it cannot start, the preview says why. */
    public void startGl() {
        try {
            GlView started = new GlView(viewer, () -> asked, this::refresh, this::showProgress, this::glFailed);
            started.setLayout(new BorderLayout());
            started.add(overlay);
            add(started);
            view = started;
            revalidate();
        } catch (NoGlException e) {
            glFailed(e);
        }
    }

    public Event progressChanged() {
        return progressChanged;
    }

    /** How far the picture has come, from 0 to 1. */
    public double progress() {
        if (view == null || evaluation.live().scene().isEmpty() || refiner.isStopped()) {
            return 1;
        }
        boolean streams = !Accumulation.streams(evaluation.live().scene().get()).isEmpty();
        double refined = pictures().stream()
                .filter(picture -> asked.filter(shot -> shot.projection().equals(picture.projection()))
                        .isPresent())
                .mapToDouble(StreamPicture::progress)
                .min()
                .orElse(0);
        return streams ? Math.min(refined, viewer.progress() == 1 ? 1 : 0.99) : viewer.progress();
    }

    public void frame() {
        cameras.frame();
    }

    /** Makes a camera node give the present view. */
    public void useView(PlannedNode node) {
        Camera seen = cameras.camera();
        CameraPorts.of(node)
                .ifPresentOrElse(
                        ports -> {
                            if (ports.suits(seen)) {
                                session.editDocument("Use This View", ports.taking(seen));
                            } else {
                                session.say(
                                        seen instanceof Camera.Flat
                                                ? "This view is flat, and the node's is 3D."
                                                : "This view is 3D, and the node's is flat.");
                            }
                        },
                        () -> session.say("The node cannot be aimed while it is bypassed or has a fault."));
    }

    public void toggleFlat() {
        cameras.toggleFlat();
    }

    public void showWireframe(boolean show) {
        wireframe = show;
        refresh();
    }

    public void showFigure(boolean show) {
        showsFigure = show;
        refresh();
    }

    /** Shades what a picture of this width to its height would leave out, or nothing. */
    public void showCrop(OptionalDouble aspect) {
        overlay.showCrop(cameras.isFixed() ? aspect : OptionalDouble.empty());
    }

    /** Leaves the streams as fine as they are now. */
    public void stopRefining() {
        refiner.stop();
        showProgress();
    }

    @Override
    public void close() {
        refiner.close();
    }

    private Optional<Shot> shot(Scene scene, int width, int height) {
        Moment moment = Shot.isWindy(scene) ? session.moment() : new Moment(0, 1);
        return width <= 0 || height <= 0
                ? Optional.empty()
                : Optional.of(new Shot(
                        scene,
                        new Projection(cameras.camera(), width, height),
                        moment,
                        Shot.Finish.DISPLAY,
                        scene.bounds(),
                        wireframe));
    }

    /** What shows while there is no picture: the canvas's colour. */
    private Scene backdrop() {
        Sky plain =
                Sky.plain(new frond.api.value.Color(ThemeColor.CANVAS.color().getRGB()));
        backdrop = backdrop.sky().equals(Optional.of(plain)) ? backdrop : Scene.EMPTY.withSky(plain);
        return backdrop;
    }

    /** Every repaint copies the whole picture, so one is asked for only if the picture would differ. */
    private void refresh() {
        Scene scene = evaluation
                .live()
                .scene()
                .filter(any -> shownNode()
                        .filter(node ->
                                ShownValues.hasNoPicture(node, session.catalog().kinds())
                                        && any.bounds().isEmpty())
                        .isEmpty())
                .orElseGet(this::backdrop);
        int width = view == null ? 0 : view.getSurfaceWidth();
        int height = view == null ? 0 : view.getSurfaceHeight();
        cameras.follow(scene, steady.of(scene), Math.max(1, width) / (double) Math.max(1, height));
        Optional<Shot> now = shot(scene, width, height);
        if (!now.equals(asked)) {
            asked = now;
            failure = view == null ? failure : Optional.empty();
            repaint();
        }
        handles = Handles.of(session, evaluation.live(), cameras.camera())
                .filter(any -> evaluation.live().scene().isPresent());
        // Listed points are known only once they are evaluated, and must not flicker meanwhile.
        knobs = handles.map(Handles::knobs)
                .filter(known -> !known.isEmpty() || !session.isDragging())
                .orElse(handles.isPresent() ? knobs : List.of());
        overlay.showKnobs(knobs, cameras.camera());
        overlay.showFigure(Optional.of(new ScaleFigure(scene.bounds(), cameras.camera()))
                .filter(any -> showsFigure && !scene.bounds().isEmpty()));
        overlay.showValues(shownNode()
                .flatMap(node -> evaluation
                        .live()
                        .report(node)
                        .map(report ->
                                ShownValues.of(node, report, session.catalog().kinds())))
                .orElse(""));
        showProgress();
    }

    private Optional<PlannedNode> shownNode() {
        return session.shown().filter(session.document().graph()::contains).map(session.wholePlan()::node);
    }

    private Collection<StreamPicture> pictures() {
        return refiner.pictures(evaluation.live().scene().orElse(Scene.EMPTY)).values();
    }

    private void showProgress() {
        overlay.show(caption(), message(), evaluation.isPaused(), progress());
        progressChanged.fire();
    }

    private List<String> caption() {
        List<String> caption = new ArrayList<>();
        shownNode().ifPresent(node -> caption.add(node.title()));
        evaluation.live().scene().filter(any -> !caption.isEmpty()).ifPresent(scene -> {
            // Bare points and skeletons are only made visible by triangles.
            if (scene.triangleCount() > 1
                    && scene.parts().stream().anyMatch(part -> part.source().isEmpty())) {
                caption.add(NumberText.count((double) scene.triangleCount()) + " triangles");
            }
            double points = scene.glows().stream()
                            .mapToDouble(glow -> glow.points() instanceof Points finite ? finite.count() : 0)
                            .sum()
                    + pictures().stream().mapToDouble(StreamPicture::points).sum();
            if (points > 0) {
                caption.add(NumberText.count(points) + " points");
            }
            cameras.zoom()
                    .ifPresent(zoom -> caption.add(
                            zoom < 1000
                                    ? NumberText.number(zoom, 2) + "× zoom"
                                    : String.format(
                                            Locale.ROOT, "%,.0f× zoom", new BigDecimal(zoom, new MathContext(2)))));
        });
        return caption;
    }

    private Optional<NodeMessage> message() {
        if (evaluation.isPaused()) {
            return Optional.of(new NodeMessage("Evaluation is paused. You can still edit and save.", ThemeColor.TEXT));
        }
        boolean lost = evaluation
                        .live()
                        .scene()
                        .filter(scene -> !Accumulation.streams(scene).isEmpty())
                        .isPresent()
                && pictures().stream()
                        .anyMatch(picture -> picture.metering().shareInView() == 0
                                && (picture.points() > 2_000_000 || picture.progress() == 1));
        return failure.map(text -> new NodeMessage(text, ThemeColor.ERROR))
                .or(() -> evaluation
                        .live()
                        .pictureFault()
                        .map(fault -> new NodeMessage(
                                title(fault.origin()) + ": " + fault.problem().describe(), ThemeColor.ERROR)))
                .or(() -> lost
                        ? Optional.of(new NodeMessage(
                                "No point falls in this view. Zoom out, or press F to frame the picture.",
                                ThemeColor.WARNING))
                        : Optional.empty())
                .or(() -> evaluation
                        .live()
                        .currentScene()
                        .filter(scene -> scene.bounds().isEmpty())
                        .flatMap(empty -> shownNode())
                        .flatMap(node -> NodeMessage.of(node, evaluation.live())))
                .or(() -> session.shown().isEmpty()
                        ? Optional.of(new NodeMessage("The picture appears here.", ThemeColor.MUTED))
                        : Optional.empty())
                .or(() -> hint().map(text -> new NodeMessage(text, ThemeColor.TEXT)));
    }

    private Optional<String> hint() {
        return evaluation.live().pictureNotes().stream()
                .findFirst()
                .or(() -> handles.filter(Handles::picks).map(any -> "Click on the geometry to pick a place."));
    }

    private String title(NodePath path) {
        return session.document().graph().contains(path)
                ? session.wholePlan().node(path).title()
                : path.toString();
    }

    private void streamFailed(RuntimeException thrown) {
        refiner.stop();
        if (thrown instanceof StreamException stream) {
            evaluation.live().blame(stream.fault());
        } else {
            failure = Optional.of(Problem.of(thrown).message());
            showProgress();
        }
    }

    private void glFailed(Throwable thrown) {
        String reason = (thrown instanceof NoGlException ? thrown : new NoGlException(thrown)).getMessage();
        if (view != null && viewer.isAttached()) {
            failure = Optional.of("The picture could not be drawn: " + Words.describe(thrown) + ".");
        } else {
            failure = Optional.of("There is no preview. " + reason + " Editing and saving still work.");
            view = null;
            removeAll();
            add(overlay);
            revalidate();
        }
        showProgress();
    }
}
