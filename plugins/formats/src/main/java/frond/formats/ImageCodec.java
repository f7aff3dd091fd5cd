package frond.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.PngjOutputException;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import frond.api.Context;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.image.Image;
import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.color.ProfileDataException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads image files, and writes PNG. */
final class ImageCodec {
    static final String FORMATS = "PNG, JPEG, TGA, TIFF, BMP or GIF";

    /** The decoder's copy, at 16 bits a channel. */
    private static final long BYTES_PER_PIXEL = 8;

    /** Marks the segments of a JPEG that hold its colour profile. */
    private static final String JPEG_PROFILE = "ICC_PROFILE\0";

    private static final int TGA_HEADER = 18;
    private static final int TGA_FOOTER = 26;

    private ImageCodec() {}

    /** In sRGB, with the file's own numbers as its {@link Image#data}. It fails with a {@link NodeException} on the port {@code file}. */
    static Image read(Path file, Context context) {
        return read(ImageSource.of(file), context);
    }

    static Image read(ImageSource file, Context context) {
        try (ImageInputStream stream = file.opener().open()) {
            ImageReader reader = readerOf(stream, file);
            if (reader.getFormatName().equalsIgnoreCase("tga")
                    && stream.length() > TGA_HEADER
                    && stream.length() < TGA_HEADER + TGA_FOOTER) {
                // The decoder looks for a footer even in a file of a few pixels that has no room for one.
                reader.dispose();
                return read(
                        ImageSource.of(file.name(), Arrays.copyOf(file.bytes(context), TGA_HEADER + TGA_FOOTER)),
                        context);
            }
            try {
                BufferedImage picture = decoded(reader, stream, file, context);
                return switch (reader.getFormatName().toLowerCase(Locale.ROOT)) {
                    case "jpeg" -> jpeg(picture, reader, file, context);
                    case "png" -> inSrgb(picture, ImageTags.ofPng(file, context), file, context);
                    default -> inSrgb(picture, ImageTags.NONE, file, context);
                };
            } finally {
                reader.dispose();
            }
        } catch (NodeException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders throw whatever a damaged number leads to.
            context.checkpoint();
            throw refusal(
                    file,
                    "is damaged: "
                            + Objects.requireNonNullElse(e.getMessage(), "it is cut short")
                                    .replaceFirst("[.!]?$", "."));
        }
    }

    /** An image with no hole is written without alpha. Bark packs best as differences and an atlas as it is, so both are tried on a few rows. */
    static void writePng(Image image, OutputStream stream) throws IOException {
        int trial = Math.min(image.height(), 24);
        FilterType best = Stream.of(FilterType.FILTER_NONE, FilterType.FILTER_PAETH)
                .map(filter -> {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    writeRows(image, (image.height() - trial) / 2, trial, filter, bytes);
                    return Map.entry(filter, bytes.size());
                })
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        try {
            writeRows(image, 0, image.height(), best, stream);
        } catch (PngjOutputException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
        stream.flush();
    }

    private static void writeRows(Image image, int first, int count, FilterType filter, OutputStream stream) {
        PngWriter png = new PngWriter(stream, new ImageInfo(image.width(), count, 8, image.isCutOut()));
        png.setShouldCloseStream(false);
        png.setFilterType(filter);
        png.setCompLevel(3);
        png.getPixelsWriter().setDeflaterStrategy(Deflater.DEFAULT_STRATEGY);
        ImageLineByte line = new ImageLineByte(png.imgInfo);
        byte[] samples = line.getScanline();
        int[] texels = new int[image.width()];
        for (int y = first; y < first + count; y++) {
            image.texels().get(y * texels.length, texels);
            for (int x = 0, sample = 0; x < texels.length; x++, sample += png.imgInfo.channels) {
                samples[sample + png.imgInfo.channels - 1] = (byte) (texels[x] >> 24);
                samples[sample] = (byte) (texels[x] >> 16);
                samples[sample + 1] = (byte) (texels[x] >> 8);
                samples[sample + 2] = (byte) texels[x];
            }
            png.writeRow(line);
        }
        png.end();
    }

    /** TGA has no signature, so it goes by the file's name. Its reader is not registered with ImageIO, which would pin this plugin. */
    private static ImageReader readerOf(ImageInputStream stream, ImageSource file) throws IOException {
        for (Iterator<ImageReader> readers = ImageIO.getImageReaders(stream); readers.hasNext(); ) {
            ImageReader reader = readers.next();
            if (reader.getFormatName().matches("(?i)png|jpeg|tiff?|bmp|gif")) {
                return reader;
            }
        }
        if (file.name().toLowerCase(Locale.ROOT).endsWith(".tga")) {
            return new TGAImageReaderSpi().createReaderInstance();
        }
        throw refusal(file, "is not a " + FORMATS + " picture. Save it as one of those.");
    }

    private static BufferedImage decoded(ImageReader reader, ImageInputStream stream, ImageSource file, Context context)
            throws IOException {
        reader.setInput(stream, false, true);
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if (Math.max(width, height) > Limit.TEXELS.most()) {
            throw refusal(
                    file,
                    "is " + width + "x" + height + " pixels, and the limit is " + Limit.TEXELS.most()
                            + " a side. Scale it down.");
        }
        Iterator<ImageTypeSpecifier> types = reader.getImageTypes(0);
        ColorModel model = types.hasNext() ? types.next().getColorModel() : null;
        if (model == null || model.getNumColorComponents() > 3) {
            throw refusal(file, "is in CMYK, which is for print. Save it in RGB.");
        }
        if (model.getComponentSize(0) > 16) {
            throw refusal(file, "has more than 16 bits a channel. Save it with 8 or 16.");
        }
        context.reserve(BYTES_PER_PIXEL * width * height);
        // A JPEG that ends early or is corrupt only gives a warning, and would come out partly grey.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.matches("(?i).*(truncated|premature|bad huffman).*")) {
                throw refusal(file, "is damaged or cut short.");
            }
        });
        BufferedImage picture = reader.read(0);
        picture.coerceData(false);
        return picture;
    }

    /** The decoder has applied any profile. The file's own numbers are decoded from a copy in which it cannot find one. */
    private static Image jpeg(BufferedImage picture, ImageReader reader, ImageSource file, Context context)
            throws IOException {
        byte[] all = file.bytes(context);
        ImageTags tags = ImageTags.ofJpeg(all);
        Image colors = Texels.of(picture, tags.orientation(), OptionalDouble.empty(), context);
        String bytes = new String(all, ISO_8859_1);
        if (!bytes.contains(JPEG_PROFILE)) {
            return colors;
        }
        try (ImageInputStream plain = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(bytes.replace(JPEG_PROFILE, JPEG_PROFILE.toLowerCase(Locale.ROOT))
                        .getBytes(ISO_8859_1)))) {
            return both(
                    colors,
                    Texels.of(
                            decoded(reader, plain, file, context),
                            tags.orientation(),
                            OptionalDouble.empty(),
                            context));
        }
    }

    private static Image inSrgb(BufferedImage picture, ImageTags tags, ImageSource file, Context context) {
        Image data = Texels.of(picture, tags.orientation(), OptionalDouble.empty(), context);
        if (tags.exponent().isPresent()) {
            return both(Texels.of(picture, tags.orientation(), tags.exponent(), context), data);
        }
        try {
            // A TIFF's profile comes with its colour model.
            Optional<ICC_Profile> profile = tags.profile()
                    .map(ICC_Profile::getInstance)
                    .or(() -> picture.getColorModel().getColorSpace() instanceof ICC_ColorSpace space
                                    && space.getType() == ColorSpace.TYPE_RGB
                                    && !space.isCS_sRGB()
                            ? Optional.of(space.getProfile())
                            : Optional.empty());
            return profile.map(found -> both(Texels.converted(data, found, context), data))
                    .orElse(data);
        } catch (IllegalArgumentException | CMMException | ProfileDataException e) {
            context.warn("The colour profile of " + file.name() + " cannot be read, so its colours are taken as sRGB.");
            return data;
        }
    }

    /** Many files carry the sRGB profile, whose conversion only rounds differently. */
    private static Image both(Image colors, Image data) {
        IntBuffer converted = colors.texels();
        IntBuffer original = data.texels();
        for (int texel = 0; texel < original.limit(); texel++) {
            for (int shift = 0; shift < 24; shift += 8) {
                if (Math.abs((converted.get(texel) >> shift & 0xff) - (original.get(texel) >> shift & 0xff)) > 1) {
                    return colors.withData(data);
                }
            }
        }
        return data;
    }

    private static NodeException refusal(ImageSource file, String reason) {
        return new NodeException("file", file.name() + " " + reason);
    }
}
