package frond.app.handle;

import frond.api.value.Vec3;
import frond.engine.graph.Document;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One thing that can be dragged in the picture.
 *
 * @param place where it is, in the picture's own metres
 * @param axis 0, 1 or 2 if it belongs to X, Y or Z, and otherwise -1
 * @param guide a line that is drawn with it
 * @param removal the edit that takes it out of its list, if it is in one
 * @param owner the title of its node, if the knobs of several are shown
 * @param row the number of the inspector's row that its node feeds, from 1, or 0 for none
 */
public record Knob(
        Vec3 place,
        Look look,
        int axis,
        List<Vec3> guide,
        Drag drag,
        Optional<UnaryOperator<Document>> removal,
        String owner,
        int row) {
    public Knob(
            Vec3 place, Look look, int axis, List<Vec3> guide, Drag drag, Optional<UnaryOperator<Document>> removal) {
        this(place, look, axis, guide, drag, removal, "", 0);
    }

    Knob of(String title, int number) {
        return new Knob(place, look, axis, guide, drag, removal, title, number);
    }

    public enum Look {
        DOT,
        ARROW,
        SQUARE,
        RING
    }

    /** Gives the edit for a pointer that was pressed at one spot and is now at another. */
    public interface Drag {
        UnaryOperator<Document> between(Vec3 pressed, Vec3 now);
    }
}
