package frond.render.image;

import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Supplier;

/** A file that holds one picture. Each is declared as a node is, with its options as inputs. */
public sealed interface ImageFormat permits Png, Pfm {
    /** How a frame must be drawn for this format. */
    Shot.Finish finish();

    /** Takes texts by their keywords, which a format may keep in the file if its user has asked for that. */
    void write(ImageRows image, Supplier<Map<String, String>> texts, OutputStream stream) throws IOException;
}
