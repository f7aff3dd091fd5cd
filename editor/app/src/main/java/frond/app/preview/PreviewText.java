package frond.app.preview;

import frond.api.geometry.Points;
import frond.app.handle.Handles;
import frond.app.look.NodeMessage;
import frond.app.look.ThemeColor;
import frond.app.session.Evaluation;
import frond.app.session.Session;
import frond.engine.graph.NodePath;
import frond.engine.message.NumberText;
import frond.engine.run.LiveEvaluation;
import frond.render.glow.StreamPicture;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** What the preview says over its picture. */
record PreviewText(Session session, Evaluation evaluation, Collection<StreamPicture> pictures) {
    /** With fewer points, an empty view may still fill. */
    private static final long POINTS_TO_BE_SURE = 2_000_000;

    /** What is shown, and how large it is. */
    List<String> caption(OptionalDouble zoom) {
        List<String> caption = new ArrayList<>();
        session.shownNode().ifPresent(node -> caption.add(title(node.path())));
        evaluation.live().scene().filter(any -> !caption.isEmpty()).ifPresent(scene -> {
            // Bare points and skeletons are only made visible by triangles.
            if (scene.triangleCount() > 1
                    && scene.parts().stream().anyMatch(part -> part.source().isEmpty())) {
                caption.add(NumberText.count((double) scene.triangleCount()) + " triangles");
            }
            double points = scene.glows().stream()
                            .mapToDouble(glow -> glow.points() instanceof Points finite ? finite.count() : 0)
                            .sum()
                    + pictures.stream().mapToDouble(StreamPicture::points).sum();
            if (points > 0) {
                caption.add(NumberText.count(points) + " points");
            }
            zoom.ifPresent(times -> caption.add(
                    times < 1000
                            ? NumberText.number(times, 2) + "× zoom"
                            : String.format(Locale.ROOT, "%,.0f× zoom", new BigDecimal(times, new MathContext(2)))));
        });
        return caption;
    }

    /** Why there is no picture, or else a hint. Takes any failure of the drawing, and whether a click would pick a place. */
    Optional<NodeMessage> message(Optional<String> failure, Optional<Handles> handles) {
        if (evaluation.isPaused()) {
            return Optional.of(new NodeMessage("Evaluation is paused. You can still edit and save.", ThemeColor.TEXT));
        }
        LiveEvaluation live = evaluation.live();
        return failure.or(() -> live.pictureFault()
                        .map(fault ->
                                title(fault.origin()) + ": " + fault.problem().describe()))
                .map(text -> new NodeMessage(text, ThemeColor.ERROR))
                .or(() -> when(
                        isOffTheFigure(),
                        "No point falls in this view. Zoom out, or press F to frame the picture.",
                        ThemeColor.WARNING))
                .or(() -> live.currentScene()
                        .filter(scene -> scene.bounds().isEmpty())
                        .flatMap(empty -> session.shownNode())
                        .flatMap(node -> NodeMessage.of(node, live)))
                .or(() -> when(session.shown().isEmpty(), "The picture appears here.", ThemeColor.MUTED))
                .or(() -> live.pictureNotes().stream().findFirst().map(text -> new NodeMessage(text, ThemeColor.TEXT)))
                .or(() -> when(
                        handles.filter(Handles::picks).isPresent(),
                        "Click on the geometry to pick a place.",
                        ThemeColor.TEXT))
                .or(() -> when(
                        handles.filter(Handles::draws).isPresent(), "Drag from the wood to draw.", ThemeColor.TEXT))
                .or(() -> Handles.whyHidden(session).map(why -> new NodeMessage(why, ThemeColor.MUTED)));
    }

    private boolean isOffTheFigure() {
        return pictures.stream()
                .anyMatch(picture -> picture.metering().shareInView() == 0
                        && (picture.points() > POINTS_TO_BE_SURE || picture.progress() == 1));
    }

    private String title(NodePath path) {
        return session.document().graph().contains(path)
                ? session.animatedPlan().title(path)
                : path.toString();
    }

    private static Optional<NodeMessage> when(boolean condition, String text, ThemeColor color) {
        return condition ? Optional.of(new NodeMessage(text, color)) : Optional.empty();
    }
}
