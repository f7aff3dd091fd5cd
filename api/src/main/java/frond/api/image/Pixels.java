package frond.api.image;

/** A rendered picture. It is read a row at a time, since a large one is drawn in bands as it is read. Read its rows in order, up or down. */
public record Pixels(int width, int height, RowReader rows) {
    /** What the numbers of a picture mean. */
    public enum Finish {
        /** sRGB from 0 to 1, as the preview shows it. */
        DISPLAY,
        /** The same, with a transparent background instead of the sky and the floor. */
        CUT_OUT,
        /** Linear light, before the tone map. */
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
