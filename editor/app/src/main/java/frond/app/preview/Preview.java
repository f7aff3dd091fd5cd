package frond.app.preview;

import com.formdev.flatlaf.util.UIScale;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Moment;
import frond.app.handle.CameraPorts;
import frond.app.handle.Handles;
import frond.app.handle.Knob;
import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.look.Typing;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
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
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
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
        Typing.bind(overlay, "F", cameras::frame);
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

    public void keyView() {
        cameras.keyView();
    }

    public void backToTheCamera() {
        cameras.backToTheCamera();
    }

    public void aimCamera(boolean aim) {
        cameras.setAims(aim);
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
        steady.stop();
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
                        evaluation.live().showsDraft() ? Shot.Finish.DRAFT : Shot.Finish.DISPLAY,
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
                .filter(any -> session.shownNode()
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
        overlay.showValues(session.shownNode()
                .flatMap(node -> evaluation
                        .live()
                        .report(node)
                        .map(report ->
                                ShownValues.of(node, report, session.catalog().kinds())))
                .orElse(""));
        showProgress();
    }

    private Collection<StreamPicture> pictures() {
        return refiner.pictures(evaluation.live().scene().orElse(Scene.EMPTY)).values();
    }

    private void showProgress() {
        PreviewText text = new PreviewText(session, evaluation, pictures());
        overlay.show(
                Stream.concat(
                                text.caption(cameras.zoom()).stream(),
                                Stream.of("not the camera's view").filter(any -> cameras.isLookingAround()))
                        .toList(),
                text.message(failure, handles),
                evaluation.isPaused(),
                progress());
        progressChanged.fire();
    }

    private void streamFailed(Throwable thrown) {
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
