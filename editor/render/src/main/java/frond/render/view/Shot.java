package frond.render.view;

import frond.api.scene.Scene;
import frond.api.value.Moment;

/** All that one frame depends on, but for the sums of its streams. */
public record Shot(Scene scene, Lens lens, Moment moment, Finish finish) {
    /** How a frame is finished. */
    public enum Finish {
        /** Quickly: no shadows, no anti-aliasing, and only as much of the geometry as there is time for. */
        DRAFT,
        /** For the screen, in sRGB. */
        DISPLAY,
        /** As linear light, before any tone map. */
        LINEAR
    }

    /** Whether the picture changes along the timeline even if the scene does not. */
    public static boolean isWindy(Scene scene) {
        return scene.wind().filter(wind -> wind.length() > 0).isPresent();
    }
}
