package frond.formats.plot;

import frond.api.value.Color;
import frond.api.value.Vec3;

/** One straight line as the camera sees it, with y up and no z. */
public record Stroke(Vec3 from, Vec3 to, Color color) {
    boolean isDot() {
        return from.equals(to);
    }
}
