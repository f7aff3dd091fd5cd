package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.image.Image;
import java.nio.file.Path;

@Info(
        id = "image-file",
        category = "Color",
        keywords = "texture photo",
        doc = "A " + ImageCodec.FORMATS
                + " picture, such as a photograph of bark or of a leaf. Wire it into a Material, a Card or Tubes.")
public record ImageFile(
        @In(value = "", card = true, doc = "The image file. It is read again when it changes.")
        Path file) implements Node<Image> {
    @Override
    public Image evaluate(Context context) {
        return ImageCodec.read(file, context);
    }
}
