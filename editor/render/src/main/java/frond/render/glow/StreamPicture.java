package frond.render.glow;

import frond.render.view.Projection;

/**
 * What a stream looks like so far.
 *
 * @param pixels four floats each, from the bottom row up: colour that is multiplied by its opacity, and the opacity. For a linear finish,
 *     they are linear light and the number of points.
 * @param points how many have been drawn, in view or not
 * @param progress from 0 to 1, when the glow has all its samples
 */
@SuppressWarnings("ArrayRecordComponent")
public record StreamPicture(Projection projection, float[] pixels, Metering metering, long points, double progress) {}
