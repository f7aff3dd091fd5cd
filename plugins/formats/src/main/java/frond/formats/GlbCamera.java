package frond.formats;

import de.javagl.jgltf.impl.v2.CameraOrthographic;
import de.javagl.jgltf.impl.v2.CameraPerspective;
import frond.api.Context;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.scene.Lens;
import frond.api.value.Vec3;
import java.util.List;

/** The camera of an animated glTF file. */
record GlbCamera(GlbTimeline timeline) {
    /** glTF animates only where a camera stands, so its lens is that of the first frame. */
    de.javagl.jgltf.impl.v2.Camera lens(Context context) {
        Camera first = timeline.cameras.get(0);
        if (timeline.cameras.stream()
                .anyMatch(camera -> Math.abs(camera.halfHeight() / first.halfHeight() - 1) > 1e-6)) {
            context.warn(
                    "glTF cannot animate a camera's field of view or a flat camera's zoom, so the file has the first frame's.");
        }
        if (timeline.cameras.stream().anyMatch(camera -> !camera.lens().equals(Lens.PINHOLE))) {
            context.warn("glTF has no aperture, lens shift or exposure, so the camera's are left out.");
        }
        var camera = new de.javagl.jgltf.impl.v2.Camera();
        camera.setName("Camera");
        if (first instanceof Camera.Orbit orbit) {
            double nearest = timeline.cameras.stream()
                    .mapToDouble(each -> each.spanAt(0))
                    .min()
                    .orElseThrow();
            CameraPerspective perspective = new CameraPerspective();
            perspective.setYfov((float) Math.toRadians(orbit.fov()));
            perspective.setAspectRatio((float) timeline.aspect);
            perspective.setZnear((float) (0.01 * nearest));
            camera.setType("perspective");
            camera.setPerspective(perspective);
        } else {
            CameraOrthographic orthographic = new CameraOrthographic();
            orthographic.setXmag((float) (first.halfHeight() * timeline.aspect));
            orthographic.setYmag((float) first.halfHeight());
            orthographic.setZnear(0f);
            orthographic.setZfar((float) timeline.bounds.size().z() + 2);
            camera.setType("orthographic");
            camera.setOrthographic(orthographic);
        }
        return camera;
    }

    /** A flat camera stands a metre before all that it sees. */
    List<Transform> path() {
        return timeline.cameras.stream()
                .map(camera -> Transform.of(
                        camera.eye()
                                .along(
                                        Vec3.Z,
                                        camera instanceof Camera.Flat
                                                ? timeline.bounds.max().z() + 1
                                                : 0),
                        camera.rotation(),
                        Vec3.ONE))
                .toList();
    }
}
