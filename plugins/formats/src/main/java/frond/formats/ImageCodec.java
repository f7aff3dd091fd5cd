package frond.formats;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import frond.api.Context;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.image.Image;
import java.awt.color.CMMException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads PNG and JPEG files, and writes PNG. */
final class ImageCodec {
    /** The decoder's copy, at 16 bits a channel. */
    private static final long BYTES_PER_PIXEL = 8;

    private ImageCodec() {}

    /** Fails with a {@link NodeException} on the port {@code file}. */
    static Image read(Path file, Context context) {
        try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
            ImageReader reader = readerOf(stream, file);
            try {
                reader.setInput(stream, true, true);
                return converted(
                        decoded(reader, file, context),
                        reader.getFormatName().equalsIgnoreCase("png") ? 1 : orientation(file),
                        context);
            } finally {
                reader.dispose();
            }
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NegativeArraySizeException
                | CMMException e) {
            context.checkpoint();
            throw refusal(
                    file,
                    Files.isRegularFile(file)
                            ? "is damaged: " + String.valueOf(e.getMessage()).replaceFirst("[.!]?$", ".")
                            : "was not found.");
        }
    }

    /** An image with no hole is written without alpha. */
    static void writePng(Image image, OutputStream stream) throws IOException {
        BufferedImage picture = new BufferedImage(
                image.width(),
                image.height(),
                image.isCutOut() ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        image.texels().get(((DataBufferInt) picture.getRaster().getDataBuffer()).getData());
        try (ImageOutputStream target = new MemoryCacheImageOutputStream(stream)) {
            ImageIO.write(picture, "png", target);
        }
    }

    private static ImageReader readerOf(ImageInputStream stream, Path file) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(stream); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getFormatName().matches("(?i)png|jpeg")) {
                return reader;
            }
        }
        throw refusal(file, "is not a PNG or JPEG picture. Save it as one of those.");
    }

    private static BufferedImage decoded(ImageReader reader, Path file, Context context) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if (Math.max(width, height) > Limit.TEXELS.most()) {
            throw refusal(
                    file,
                    "is " + width + "x" + height + " pixels, and the limit is " + Limit.TEXELS.most()
                            + " a side. Scale it down.");
        }
        Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0);
        if (!types.hasNext() || types.next().getColorModel().getColorSpace().getNumComponents() > 3) {
            throw refusal(file, "is in CMYK, which is for print. Save it in RGB.");
        }
        context.reserve(BYTES_PER_PIXEL * width * height);
        // A JPEG that ends early or is corrupt only gives a warning, and would come out partly grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.matches("(?i).*(truncated|premature|bad huffman).*")) {
                throw refusal(file, "is damaged or cut short.");
            }
        });
        return reader.read(0);
    }

    /** A camera stores a photograph as its sensor lay, with a number from 1 to 8 that says how to turn it. */
    private static int orientation(Path file) throws IOException {
        try {
            return JpegMetadataReader.readMetadata(file.toFile(), List.of(new ExifReader()))
                    .getDirectoriesOfType(ExifIFD0Directory.class)
                    .stream()
                    .flatMap(directory -> Stream.ofNullable(directory.getInteger(ExifIFD0Directory.TAG_ORIENTATION)))
                    .filter(turn -> turn >= 1 && turn <= 8)
                    .findFirst()
                    .orElse(1);
        } catch (JpegProcessingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static Image converted(BufferedImage picture, int orientation, Context context) {
        boolean transposed = orientation > 4;
        boolean fromRight = List.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = List.of(3, 4, 6, 7).contains(orientation);
        int width = picture.getWidth();
        int height = picture.getHeight();
        return Image.builder(transposed ? height : width, transposed ? width : height, context)
                .fill((x, y) -> {
                    int column = transposed ? y : x;
                    int row = transposed ? x : y;
                    return texel(picture, fromRight ? width - 1 - column : column, fromBottom ? height - 1 - row : row);
                })
                .build();
    }

    /** Java takes grey for linear light, and would lighten it. So all but a palette is read as the file has it. */
    private static int texel(BufferedImage picture, int x, int y) {
        ColorModel model = picture.getColorModel();
        if (model instanceof IndexColorModel) {
            return picture.getRGB(x, y);
        }
        int texel = model.hasAlpha() ? sample(picture, x, y, model.getNumColorComponents()) : 255;
        for (int channel = 0; channel < 3; channel++) {
            texel = texel << 8 | sample(picture, x, y, channel % model.getNumColorComponents());
        }
        return texel;
    }

    private static int sample(BufferedImage picture, int x, int y, int band) {
        int full = (1 << picture.getColorModel().getComponentSize(band)) - 1;
        return (255 * picture.getRaster().getSample(x, y, band) + full / 2) / full;
    }

    private static NodeException refusal(Path file, String reason) {
        return new NodeException("file", file.getFileName() + " " + reason);
    }
}
