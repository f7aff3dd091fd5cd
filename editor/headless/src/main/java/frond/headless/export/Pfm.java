package frond.headless.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.image.Pixels;
import frond.api.io.Exporter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Portable FloatMap: a text header, and then floats from the bottom row up. A scale of -1 means little-endian. */
@Info(id = "pfm", title = "PFM", category = "", doc = "Linear light, before the tone map.")
public record Pfm(
        @In(value = "0", min = 0, max = 100, softMax = 1, doc = PassOptions.SHUTTER)
        double shutter,

        @In(value = "0", min = 0, max = PassOptions.MOST_PASSES, softMax = 64, doc = PassOptions.PASSES)
        int passes)
        implements Exporter {
    @Override
    public void export(Request request, Context context) throws IOException {
        OutputStream stream = request.open();
        Pixels image = request.pixels(request.width(), request.height(), Pixels.Finish.LINEAR, shutter, passes);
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
        stream.flush();
    }
}
