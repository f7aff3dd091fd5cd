package frond.app.look;

import frond.engine.message.BadInputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import javax.imageio.ImageIO;

/** The small pictures that stand for examples and library entries. */
public final class Pictures {
    private Pictures() {}

    /** Nothing if there is none, or it cannot be read. */
    public static Optional<BufferedImage> decoded(Supplier<Optional<byte[]>> png) {
        try {
            Optional<byte[]> bytes = png.get();
            return bytes.isEmpty()
                    ? Optional.empty()
                    : Optional.ofNullable(ImageIO.read(new ByteArrayInputStream(bytes.get())));
        } catch (IOException | BadInputException e) {
            return Optional.empty();
        }
    }
}
