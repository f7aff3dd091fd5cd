package frond.app.session;

import frond.api.geometry.Bounds;
import frond.api.scene.Camera;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The camera that the preview looks through, and the one that is saved with the document. They part while the user looks
 * at a node that the saved one does not suit. Moving a camera is no edit, but a deep view is hard to find again, and so
 * counts as unsaved work.
 */
public final class Views {
    /** A view this many times smaller than its figure is deep. */
    private static final double DEEP = 100;

    private static final double CLOSE = 2;

    /**
     * How one node is seen.
     *
     * @param figure empty until the node has a picture
     * @param own whether the camera was set on this node, and not taken over from the one shown before
     */
    private record View(Optional<NodePath> node, Optional<Camera> camera, Bounds figure, boolean own) {
        /** A saved view of a figure that has not been seen yet may be deep. */
        boolean isDeep() {
            return figure.isEmpty() ? own && camera.isPresent() : isCloser(DEEP);
        }

        boolean isCloser(double times) {
            return camera.filter(seen -> times * seen.spanAt(0) < figure.size().length())
                    .isPresent();
        }
    }

    private final Event changed = new Event();

    /** The last view of each other node, oldest first, so that a glance at another node loses none. */
    private final Map<Optional<NodePath>, View> others = new LinkedHashMap<>();

    private View current = new View(Optional.empty(), Optional.empty(), Bounds.EMPTY, false);
    private View lastMoved = current;
    private Optional<Camera> onDisk = Optional.empty();

    public Event changed() {
        return changed;
    }

    /** Nothing if the view frames the scene. */
    public Optional<Camera> camera() {
        return current.camera();
    }

    /** Whether the view shows only a part of its figure. */
    public boolean isCloseUp() {
        return current.isCloser(CLOSE);
    }

    /** The user has moved the camera. */
    public void move(Optional<Camera> moved) {
        current = new View(
                current.node(), moved, current.figure(), !current.figure().isEmpty());
        lastMoved = current;
        changed.fire();
    }

    /** Goes back to the camera that the document was opened or last saved with. */
    public void revert() {
        move(onDisk);
    }

    /** The picture is now of this node, and of this size. A node that is much like the last is seen through the same camera, but a deep one serves only the very same figure. */
    void follow(Optional<NodePath> node, Bounds size) {
        View before = current;
        if (node.equals(before.node()) && size.equals(before.figure())) {
            return;
        }
        others.put(before.node(), before);
        View known = others.remove(node);
        Optional<Camera> inherited = before.camera()
                .filter(any -> before.isDeep()
                        ? before.figure().equals(size)
                        : before.figure().isEmpty() || areAlike(before.figure(), size));
        current = known != null
                ? new View(node, known.camera(), size, known.own())
                : new View(node, inherited, size, false);
        if (lastMoved.node().equals(node)
                || (lastMoved.node().equals(before.node()) && lastMoved.camera().equals(current.camera()))) {
            lastMoved = current;
        }
        changed.fire();
    }

    /** Takes over all the views of another. */
    Views takeOver(Views other) {
        others.clear();
        others.putAll(other.others);
        current = other.current;
        lastMoved = other.lastMoved;
        onDisk = other.onDisk;
        return this;
    }

    void open(Document document) {
        onDisk = document.camera();
        lastMoved = new View(document.cameraNode().or(document::shown), onDisk, Bounds.EMPTY, true);
        current = new View(document.shown(), document.cameraOfShown(), Bounds.EMPTY, true);
        others.clear();
        others.put(lastMoved.node(), lastMoved);
        others.remove(current.node());
    }

    /** A document with the camera that is saved. */
    Document savedIn(Document document) {
        View view = toSave();
        return document.withCamera(view.camera(), view.node().filter(document.graph()::contains));
    }

    void markSaved() {
        onDisk = toSave().camera();
    }

    boolean isModified() {
        return toSave().isDeep() && !toSave().camera().equals(onDisk);
    }

    /** A deep view comes first: the one on screen, or else the latest that was set on another node. */
    private View toSave() {
        return current.isDeep()
                ? current
                : others.values().stream()
                        .filter(view -> view.own() && view.isDeep())
                        .reduce((older, newer) -> newer)
                        .orElse(lastMoved);
    }

    private static boolean areAlike(Bounds first, Bounds second) {
        return first.isFlat() == second.isFlat()
                && first.union(second).size().length()
                        < 2 * Math.min(first.size().length(), second.size().length());
    }
}
