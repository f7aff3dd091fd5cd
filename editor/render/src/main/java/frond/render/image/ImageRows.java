package frond.render.image;

/** A picture that is read a row at a time. */
public record ImageRows(int width, int height, RowReader rows) {
    /** Copies a row, counted from the top, as red, green, blue and alpha for each pixel. Colours are multiplied by alpha. */
    public interface RowReader {
        void read(int row, float[] rgba);
    }

    public float[] row(int row) {
        float[] rgba = new float[4 * width];
        rows.read(row, rgba);
        return rgba;
    }
}
