package frond.render.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Info;
import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Map;
import java.util.function.Supplier;

/** A text header, and then floats from the bottom row up. A scale of -1 means little-endian. */
@Info(id = "pfm", title = "PFM", category = "", doc = "Linear light, before the tone map.")
public record Pfm() implements ImageFormat {
    @Override
    public Shot.Finish finish() {
        return Shot.Finish.LINEAR;
    }

    @Override
    public void write(ImageRows image, Supplier<Map<String, String>> texts, OutputStream stream) throws IOException {
        stream.write(("PF\n" + image.width() + " " + image.height() + "\n-1.0\n").getBytes(UTF_8));
        ByteBuffer bytes = ByteBuffer.allocate(3 * Float.BYTES * image.width()).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = image.height() - 1; row >= 0; row--) {
            float[] rgba = image.row(row);
            FloatBuffer floats = bytes.asFloatBuffer();
            for (int x = 0; x < image.width(); x++) {
                floats.put(rgba, 4 * x, 3);
            }
            stream.write(bytes.array());
        }
    }
}
