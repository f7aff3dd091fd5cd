package frond.api.scene;

import frond.api.value.Color;

/**
 * The sun, a directional light.
 *
 * @param azimuth its horizontal direction, in degrees: 0 is toward +Z, 90 toward +X
 * @param elevation its angle above the horizon, in degrees
 * @param color its colour
 * @param strength its intensity, which is 1 on a clear day
 */
public record Light(double azimuth, double elevation, Color color, double strength) {
    /** A warm afternoon sun, from the left of the default camera. */
    public static final Light DAY = new Light(-35, 48, new Color(0xfff1dc), 1);
}
