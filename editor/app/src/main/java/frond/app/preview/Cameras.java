package frond.app.preview;

import frond.api.PlainContext;
import frond.api.Unit;
import frond.api.geometry.SpatialIndex;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.app.handle.CameraPorts;
import frond.app.session.Event;
import frond.app.session.KeyCommands;
import frond.app.session.Session;
import frond.app.widget.Editing;
import frond.engine.edit.AddedCamera;
import frond.engine.edit.Selection;
import frond.engine.graph.Document;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.NumberText;
import frond.render.glow.Accumulation;
import frond.render.glow.StreamPicture;
import frond.render.glow.ZoomAnchor;
import frond.render.view.Framing;
import frond.render.view.Navigation;
import java.util.Collection;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Decides which camera the preview looks through, and moves it. It needs no window. */
final class Cameras {
    static final String AIM = "Aim Camera";

    private static final double ZOOM_PER_NOTCH = 1.2;

    private final Session session;
    private final Supplier<Collection<StreamPicture>> pictures;
    private final ZoomAnchor anchor = new ZoomAnchor();

    private final Editing<UnaryOperator<Document>> aiming;

    /** Where the user has gone from the scene's own camera. */
    private Optional<Camera> lookingAround = Optional.empty();

    private boolean leftWhilePlaying;
    private boolean aims;
    private Scene scene = Scene.EMPTY;
    private Scene framed = Scene.EMPTY;

    private double aspect = 1;
    private Camera framing = Framing.camera(Scene.EMPTY, Optional.empty(), 1);

    /** Takes the sums of the streams that are shown. */
    Cameras(Session session, Supplier<Collection<StreamPicture>> pictures) {
        this.pictures = pictures;
        this.session = session;
        Event.listen(() -> lookingAround = Optional.empty(), session.opened());
        aiming = new Editing<>(session, AIM, (document, edit) -> edit.apply(document));
    }

    /** Takes the scene that is to be seen, the one that a view without a camera frames, and the shape of the picture. */
    @SuppressWarnings("ReferenceEquality")
    void follow(Scene newer, Scene toFrame, double newerAspect) {
        if (!newer.camera().equals(scene.camera()) && !(leftWhilePlaying && session.isPlaying())) {
            lookingAround = Optional.empty();
        }
        scene = newer;
        if (toFrame != framed || newerAspect != aspect) {
            framed = toFrame;
            aspect = newerAspect;
            framing = Framing.camera(framed, Optional.empty(), aspect);
        }
    }

    Camera camera() {
        return lookingAround.or(scene::camera).or(session.views()::camera).orElse(framing);
    }

    boolean isLookingAround() {
        return lookingAround.isPresent();
    }

    /** Chooses whether moving the view edits the node that sets the camera. */
    void setAims(boolean aim) {
        aims = aim;
        backToTheCamera();
    }

    void backToTheCamera() {
        lookAround(Optional.empty());
    }

    /** What brings the present view back. */
    Runnable viewRestorer() {
        Optional<Camera> saved = session.views().camera();
        Optional<Camera> free = lookingAround;
        return () -> {
            session.views().move(saved);
            lookAround(free);
        };
    }

    /** Keys the present view on the node that sets the camera, which is added if there is none. */
    void keyView() {
        Camera seen = CameraPorts.tidy(camera());

        KeyCommands keys = new KeyCommands(session);
        session.say(
                "The view is keyed at " + NumberText.measure(session.moment().seconds(), 4, Unit.SECONDS) + ".");
        session.editDocument("Key This View", document -> {
            if (CameraPorts.inPicture(session).isEmpty()) {
                AddedCamera added = AddedCamera.to(document, session.planner(), seen);
                return keys.keyed(added.document(), added.path(), added.view(), Literals.VIEW.write(seen));
            }
            CameraPorts node = CameraPorts.ofPicture(session)
                    .filter(found -> found.suits(seen) && found.view().isPresent())
                    .orElseThrow(() -> new BadInputException(
                            "Select the camera node to key. It must be flat for a flat view, and 3D for a 3D view."));
            return keys.keyed(
                    document,
                    node.path(),
                    node.view().orElseThrow(),
                    Literals.VIEW.write(
                            node.viewAfter(scene.camera().filter(node::suits).orElse(seen), camera())));
        });
        CameraPorts.ofPicture(session)
                .filter(node -> node.path().parent().equals(session.level()))
                .ifPresent(node -> session.select(Selection.ofNode(node.path().id())));
    }

    private void lookAround(Optional<Camera> view) {
        lookingAround = view;
        leftWhilePlaying = session.isPlaying();
        session.views().changed().fire();
    }

    /** Whether the view is fixed, so that a picture of another shape is cropped and not framed afresh. */
    boolean isFixed() {
        return scene.camera().or(session.views()::camera).isPresent();
    }

    /** How many times closer a flat camera is than one that frames the scene. */
    OptionalDouble zoom() {
        return camera() instanceof Camera.Flat flat
                ? OptionalDouble.of(Framing.flat(scene, aspect).height() / flat.height())
                : OptionalDouble.empty();
    }

    /** Shows all of the scene, from the side that it is seen from now. */
    void frame() {
        Camera fitted = camera() instanceof Camera.Orbit orbit
                ? Framing.orbit(scene, aspect, orbit.yaw(), orbit.pitch())
                : Framing.flat(scene, aspect);
        if (scene.camera().isPresent() && aims) {
            aim(node -> node.taking(fitted), fitted);
        } else if (scene.camera().isPresent()) {
            lookAround(Optional.of(fitted));
        } else {
            session.views().move(Optional.of(fitted).filter(any -> !fitted.equals(framing)));
        }
    }

    /** Makes what is seen at a spot the middle of the view, and of its orbit. */
    void pivot(Vec3 spot) {
        SpatialIndex.pick(Scene.EMPTY.withParts(scene.parts()), camera().rayThrough(spot), new PlainContext())
                .ifPresentOrElse(
                        hit -> move(Navigation.pivoted(camera(), hit.position())),
                        () -> session.say("There is no mesh there to turn around."));
    }

    /** Keeps the view as it is. One that frames the scene would run away from under a handle as that changes the scene. */
    void hold() {
        if (!isFixed()) {
            session.views().move(Optional.of(framing));
        }
    }

    Scene scene() {
        return scene;
    }

    void toggleFlat() {
        move(camera() instanceof Camera.Flat ? Framing.orbit(scene, aspect) : Framing.flat(scene, aspect));
    }

    /** Takes a drag in picture heights, to the right and up. A flat camera always pans. */
    void drag(double right, double up, boolean pan) {
        move(
                camera() instanceof Camera.Orbit orbit && !pan
                        ? Navigation.orbited(orbit, right, up)
                        : Navigation.panned(camera(), right, up));
    }

    /** Takes the pointer's place in picture heights from the middle. */
    void wheel(double notches, double pointerX, double pointerY) {
        Vec3 place = new Vec3(pointerX, pointerY, 0);
        if (notches < 0
                && camera() instanceof Camera.Flat flat
                && !Accumulation.streams(scene).isEmpty()) {
            place = anchor.at(place, flat, pictures.get());
        }
        Camera zoomed = Navigation.zoomed(camera(), Math.pow(ZOOM_PER_NOTCH, -notches), place.x(), place.y());
        if (zoomed.equals(camera()) && notches < 0) {
            session.say("This is as deep as the zoom goes: the numbers have no digits left.");
        }
        move(zoomed);
    }

    private void move(Camera moved) {
        if (scene.camera().isPresent() && aims) {
            aim(node -> node.moving(camera(), moved), moved);
        } else if (scene.camera().isPresent()) {
            session.say(
                    "You have left the camera's view. C goes back to it, K keys this view, and Shift+C aims the camera instead.");
            lookAround(Optional.of(moved));
        } else {
            session.views().move(Optional.of(moved));
        }
    }

    /** Edits the node that sets the camera: within a drag as part of it, and otherwise as a run that is one undo step. */
    private void aim(Function<CameraPorts, UnaryOperator<Document>> edit, Camera wanted) {
        Optional<CameraPorts> node = CameraPorts.ofPicture(session).filter(found -> found.suits(wanted));
        session.say(node.map(found -> "This aims the node " + found.path()
                        + ". Turn off Aim Camera to look around and keep its view.")
                .orElse("A node sets this scene's camera. Change its inputs, or bypass it."));
        if (node.isEmpty()) {
            return;
        }
        if (session.isDragging()) {
            Document aimed = edit.apply(node.get()).apply(session.document());
            session.draft(settled -> aimed);
        } else {
            aiming.type(edit.apply(node.get()));
        }
    }
}
