package frond.render.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjOutputException;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The files that pictures are written as. */
public enum ImageFormat {
    /** Eight bits a channel, as the preview shows it. */
    PNG(Shot.Finish.DISPLAY) {
        @Override
        public void write(Image image, OutputStream stream) throws IOException {
            try {
                PngWriter png = new PngWriter(stream, new ImageInfo(image.width(), image.height(), 8, false));
                int[] samples = new int[3 * image.width()];
                for (int row = 0; row < image.height(); row++) {
                    float[] rgb = image.row(row);
                    Arrays.setAll(samples, index -> Math.round(255 * rgb[index]));
                    png.writeRowInt(samples);
                }
                png.end();
            } catch (PngjOutputException e) {
                throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
            }
        }
    },
    /** Linear light as floats: a text header, and then the rows from the bottom up. A scale of -1 means little-endian. */
    PFM(Shot.Finish.LINEAR) {
        @Override
        public void write(Image image, OutputStream stream) throws IOException {
            stream.write(("PF\n" + image.width() + " " + image.height() + "\n-1.0\n").getBytes(UTF_8));
            ByteBuffer bytes =
                    ByteBuffer.allocate(3 * Float.BYTES * image.width()).order(ByteOrder.LITTLE_ENDIAN);
            for (int row = image.height() - 1; row >= 0; row--) {
                bytes.asFloatBuffer().put(image.row(row));
                stream.write(bytes.array());
            }
        }
    };

    private final Shot.Finish finish;

    ImageFormat(Shot.Finish finish) {
        this.finish = finish;
    }

    public static Optional<ImageFormat> of(String extension) {
        return Arrays.stream(values())
                .filter(format -> format.extension().equals(extension))
                .findFirst();
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** How a frame must be drawn for this format. */
    public Shot.Finish finish() {
        return finish;
    }

    public abstract void write(Image image, OutputStream stream) throws IOException;
}
