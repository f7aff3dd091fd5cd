package frond.formats.plot;

import frond.api.geometry.Bounds;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** What a camera sees, as a view that spans -1 to 1 from bottom to top. */
public record PlotView(Camera camera, double aspect) {
    /** To the camera's own axes, in which half of the view's height is 1 at its target. */
    Transform toCamera() {
        Vec3 shift = new Vec3(camera.lens().shiftX(), camera.lens().shiftY(), 0).times(2);
        // A lens shift is a shear that leaves the eye in its place.
        return new Transform(Vec3.X, Vec3.Y, Vec3.Z.along(shift, 1 / eye()), shift.times(-1))
                .times(Transform.of(Vec3.ZERO, Rotation.NONE, Vec3.ONE.times(1 / halfHeight())))
                .times(camera.toView());
    }

    /** In metres, at its target. */
    double halfHeight() {
        return camera.spanAt(0) / 2;
    }

    /** How far along its own z the eye is. */
    double eye() {
        return camera instanceof Camera.Orbit ? 1 / camera.halfHeight() : Double.POSITIVE_INFINITY;
    }

    /** Half of the view's height at a place along the camera's axes. It is not above 0 behind the eye. */
    double reach(Vec3 own) {
        return camera.spanAt(own.z() * halfHeight()) / camera.spanAt(0);
    }

    /** From the camera's axes to the view. */
    Vec3 flat(Vec3 own) {
        return new Vec3(own.x() / reach(own), own.y() / reach(own), 0);
    }

    boolean shows(Vec3 own) {
        return Math.abs(own.x()) < aspect * reach(own) && Math.abs(own.y()) < reach(own);
    }

    public Bounds whole() {
        return new Bounds(new Vec3(-aspect, -1, 0), new Vec3(aspect, 1, 0));
    }

    /** The part of the view that holds a box, with a little room around it. */
    Bounds around(Bounds box) {
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(box::corner)
                .map(toCamera()::apply)
                .toList();
        if (corners.stream().anyMatch(corner -> reach(corner) <= 0)) {
            return whole();
        }
        Bounds seen = Bounds.around(8, corner -> flat(corners.get(corner)));
        Vec3 room = new Vec3(1, 1, 0).times(0.005 * seen.size().length());
        return Bounds.around(
                2,
                end -> end == 0
                        ? within(seen.min().minus(room))
                        : within(seen.max().plus(room)));
    }

    private Vec3 within(Vec3 place) {
        return new Vec3(Math.max(-aspect, Math.min(aspect, place.x())), Math.max(-1, Math.min(1, place.y())), 0);
    }
}
