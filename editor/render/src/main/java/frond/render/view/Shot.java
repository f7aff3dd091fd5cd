package frond.render.view;

import frond.api.geometry.Bounds;
import frond.api.scene.Scene;
import frond.api.value.Moment;

/**
 * All that one frame depends on, but for the sums of its streams.
 *
 * @param room what the light, the haze and the floor are fitted to. It holds the scene, and in a film all its frames.
 * @param wireframe whether the edges of triangles are drawn over them
 */
public record Shot(Scene scene, Projection projection, Moment moment, Finish finish, Bounds room, boolean wireframe) {
    public Shot(Scene scene, Projection projection, Moment moment, Finish finish, Bounds room) {
        this(scene, projection, moment, finish, room, false);
    }

    public Shot(Scene scene, Projection projection, Moment moment, Finish finish) {
        this(scene, projection, moment, finish, scene.bounds());
    }
    /** How a frame is finished. */
    public enum Finish {
        /** Quickly: no shadows, no anti-aliasing, and only as much of the geometry as there is time for. */
        DRAFT,
        /** For the screen, in sRGB. */
        DISPLAY,
        /** The same, with nothing behind the scene. */
        CUT_OUT,
        /** As linear light, before any tone map. */
        LINEAR
    }

    /** Whether the picture changes along the timeline even if the scene does not. */
    public static boolean isWindy(Scene scene) {
        return scene.wind().filter(wind -> wind.length() > 0).isPresent();
    }
}
