package frond.render.image;

import frond.render.view.Shot;
import java.io.IOException;
import java.io.OutputStream;

/** A file that holds one picture. Each is declared as a node is, with its options as inputs. */
public sealed interface ImageFormat permits Png, Pfm {
    /** How a frame must be drawn for this format. */
    Shot.Finish finish();

    void write(ImageRows image, OutputStream stream) throws IOException;
}
