package frond.render.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Bounds;
import frond.api.geometry.Ray;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RayTest {
    private static final Camera.Orbit ORBIT = new Camera.Orbit(new Vec3(1, 2, 3), 10, 35, 20, 40);
    private static final Vec3 SPOT = new Vec3(0.4, -0.2, 0);

    private static double miss(Camera camera, Vec3 place, Vec3 spot) {
        Vec3 seen = camera.project(place).orElseThrow();
        return Math.hypot(seen.x() - spot.x(), seen.y() - spot.y());
    }

    @Test
    void aRayGoesThroughWhatTheRendererDrawsAtItsSpot() {
        Ray ray = ORBIT.rayThrough(SPOT);
        Vec3 place = ray.start().along(ray.direction(), 7);
        Vector3d clip = new Projection(ORBIT, 200, 100)
                .toClip(Vec3.ZERO, new Bounds(Vec3.ZERO, Vec3.ONE))
                .transformProject(new Vector3d(place.x(), place.y(), place.z()));
        assertThat(new double[] {clip.x, clip.y}).containsExactly(new double[] {0.4, -0.4}, within(1e-9));
        assertThat(miss(ORBIT, place, SPOT)).isLessThan(1e-9);
    }

    @Test
    void aZoomKeepsWhatIsUnderThePointerAtAnyDepth() {
        Ray ray = ORBIT.rayThrough(SPOT);
        Camera closer = Navigation.zoomed(ORBIT, 2, SPOT.x(), SPOT.y());
        assertThat(miss(closer, ray.start().along(ray.direction(), 8), SPOT)).isLessThan(1e-9);
        assertThat(miss(closer, ray.start().along(ray.direction(), 30), SPOT)).isLessThan(1e-9);
    }

    @Test
    void aNewPivotIsInTheMiddleAndTheEyeStays() {
        Camera.Orbit turned = (Camera.Orbit) Navigation.pivoted(ORBIT, Vec3.X);
        assertThat(turned.target()).isEqualTo(Vec3.X);
        assertThat(turned.eye().minus(ORBIT.eye()).length()).isLessThan(1e-9);
    }
}
