package frond.app.preview;

import com.formdev.flatlaf.util.UIScale;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.handle.Handles;
import frond.app.handle.Knob;
import frond.app.look.Controls;
import frond.app.look.Typing;
import frond.app.session.Session;
import frond.engine.graph.Document;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** The mouse over the picture: a drag moves a knob, draws on wood, or else moves the camera, the wheel zooms, and clicks edit. Esc puts a drag back. */
final class PreviewMouse extends MouseAdapter {
    private static final int KNOB_REACH = 11;

    /** A press that moves less far than this is a click. */
    private static final int SLACK = 3;

    private final Overlay area;
    private final Session session;
    private final Cameras cameras;
    private final Supplier<Optional<Handles>> handles;
    private Optional<Point> last = Optional.empty();
    private Optional<Knob> held = Optional.empty();
    private Optional<Knob.Drag> stroke = Optional.empty();
    private Point pressed = new Point();
    private boolean dragged;

    PreviewMouse(Overlay area, Session session, Cameras cameras, Supplier<Optional<Handles>> handles) {
        this.area = area;
        this.session = session;
        this.cameras = cameras;
        this.handles = handles;
        area.addMouseListener(this);
        area.addMouseMotionListener(this);
        area.addMouseWheelListener(this);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        Typing.commitTyping();
        area.requestFocusInWindow();
        Runnable viewRestorer = cameras.viewRestorer();
        session.beginGesture(() -> {
            last = Optional.empty();
            viewRestorer.run();
        });
        pressed = event.getPoint();
        last = Optional.of(pressed);
        dragged = false;
        held = knobAt(event).filter(any -> SwingUtilities.isLeftMouseButton(event));
        stroke = handles.get()
                .filter(any -> held.isEmpty() && SwingUtilities.isLeftMouseButton(event) && !event.isShiftDown())
                .flatMap(found -> found.drawing(spot(pressed)));
        drag().ifPresent(any -> cameras.hold());
    }

    private Optional<Knob.Drag> drag() {
        return held.map(Knob::drag).or(() -> stroke);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        dragged |= event.getPoint().distance(pressed) >= UIScale.scale(SLACK);
        last.filter(any -> dragged).ifPresent(from -> {
            last = Optional.of(event.getPoint());
            Vec3 way = spot(event.getPoint()).minus(spot(from));
            drag().ifPresentOrElse(
                            drag -> session.draft(drag.between(
                                    spot(pressed),
                                    spot(event.isShiftDown() ? new Point(event.getX(), pressed.y) : event.getPoint()))),
                            () -> cameras.drag(
                                    way.x(), way.y(), event.isShiftDown() || !SwingUtilities.isLeftMouseButton(event)));
        });
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        boolean clicked = last.isPresent() && !dragged;
        last.ifPresent(any ->
                session.endGesture(held.isPresent() ? "Drag Handle" : stroke.isPresent() ? "Draw" : Cameras.AIM));
        last = Optional.empty();
        if (clicked && SwingUtilities.isRightMouseButton(event)) {
            menu(event).show(area, event.getX(), event.getY());
        } else if (clicked && SwingUtilities.isLeftMouseButton(event)) {
            click(event);
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Typing.takeFocusUnlessTyping(area);
        area.highlight(knobAt(event).map(Knob::place));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        area.highlight(Optional.empty());
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (last.isEmpty() || drag().isEmpty()) {
            cameras.wheel(
                    event.getPreciseWheelRotation(),
                    spot(event.getPoint()).x(),
                    spot(event.getPoint()).y());
        }
    }

    private void click(MouseEvent event) {
        Vec3 spot = spot(event.getPoint());
        boolean picks = handles.get().filter(Handles::picks).isPresent();
        if ((event.isControlDown() || event.isMetaDown()) && held.isPresent()) {
            remove(held.get());
        } else if (picks && held.isEmpty() && event.getClickCount() == 1) {
            pick(spot);
        } else if (event.isControlDown() || event.isMetaDown()) {
            add(spot);
        } else if (event.getClickCount() == 2 && !picks) {
            cameras.pivot(spot);
        }
    }

    private JPopupMenu menu(MouseEvent event) {
        Vec3 spot = spot(event.getPoint());
        JPopupMenu menu = new JPopupMenu();
        knobAt(event)
                .filter(knob -> knob.removal().isPresent())
                .ifPresent(knob -> menu.add(Controls.item("Remove Point", () -> remove(knob))));
        handles.get()
                .filter(Handles::adds)
                .ifPresent(any -> menu.add(Controls.item("Add Point Here", () -> add(spot))));
        handles.get()
                .filter(Handles::picks)
                .ifPresent(any -> menu.add(Controls.item("Pick This Place", () -> pick(spot))));
        menu.add(Controls.item(
                cameras.camera() instanceof Camera.Flat ? "Centre This Place" : "Turn Around This Place",
                () -> cameras.pivot(spot)));
        menu.add(Controls.item("Frame Picture", cameras::frame));
        menu.add(Controls.item("Key This View", cameras::keyView));
        if (cameras.isLookingAround()) {
            menu.add(Controls.item("Camera's View", cameras::backToTheCamera));
        }
        return menu;
    }

    private void add(Vec3 spot) {
        handles.get().flatMap(found -> found.adding(spot)).ifPresent(edit -> edit("Add Point", edit));
    }

    private void remove(Knob knob) {
        knob.removal().ifPresent(edit -> edit("Remove Point", edit));
    }

    private void pick(Vec3 spot) {
        handles.get()
                .flatMap(found -> found.picking(spot, cameras.scene()))
                .ifPresentOrElse(
                        edit -> edit("Pick Place", edit), () -> session.say("There is nothing there to pick."));
    }

    private void edit(String label, UnaryOperator<Document> edit) {
        cameras.hold();
        session.editDocument(label, edit);
    }

    private Optional<Knob> knobAt(MouseEvent event) {
        return handles.get()
                .flatMap(found ->
                        found.knobAt(spot(event.getPoint()), UIScale.scale(KNOB_REACH) / (double) area.getHeight()));
    }

    private Vec3 spot(Point point) {
        return new Vec3(point.x - area.getWidth() / 2.0, area.getHeight() / 2.0 - point.y, 0)
                .times(1.0 / area.getHeight());
    }
}
