package frond.api.image;

/** A rendered image. A large one is rendered in bands on demand, so read its rows in order, from the top or from the bottom. */
public record Pixels(int width, int height, RowReader rows) {
    /** The colour encoding and background of a rendered image. */
    public enum Finish {
        /** sRGB from 0 to 1, as the preview shows it. */
        DISPLAY,
        /** Like {@link #DISPLAY}, but with a transparent background instead of the sky and the ground. */
        CUT_OUT,
        /** Linear RGB, before tone mapping. */
        LINEAR
    }

    /** The source of the rows. */
    @FunctionalInterface
    public interface RowReader {
        /** Copies one row, as {@link Pixels#row} describes it. */
        void read(int row, float[] rgba);
    }

    /** A row, counted from the top, as red, green, blue and alpha for each pixel. Colours are premultiplied by alpha. */
    public float[] row(int row) {
        float[] rgba = new float[4 * width];
        rows.read(row, rgba);
        return rgba;
    }
}
