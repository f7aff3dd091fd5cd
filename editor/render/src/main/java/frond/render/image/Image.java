package frond.render.image;

/** A picture that is read a row at a time. */
public record Image(int width, int height, RowReader rows) {
    /** Copies a row, counted from the top, as red, green and blue for each pixel. */
    public interface RowReader {
        void read(int row, float[] rgb);
    }

    public float[] row(int row) {
        float[] rgb = new float[3 * width];
        rows.read(row, rgb);
        return rgb;
    }
}
