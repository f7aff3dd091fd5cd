package frond.render.glow;

/**
 * How much of a stream is in a view. Neither number depends on the image's size.
 *
 * @param exposure how much of the stream the whole image would hold if all of it were of typical density
 */
public record Metering(double exposure, double shareInView) {
    public Metering withExposure(double other) {
        return new Metering(other, shareInView);
    }
}
