package frond.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.lang.ByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import frond.api.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.stream.ImageInputStream;

/**
 * What an image file says beside its pixels: how it is turned, and which colour space its numbers are in.
 *
 * @param orientation EXIF's number from 1 to 8
 * @param profile its ICC profile
 * @param exponent takes its numbers to linear light, if it has no profile and is not sRGB
 */
record ImageTags(int orientation, Optional<byte[]> profile, OptionalDouble exponent) {
    static final ImageTags NONE = new ImageTags(1, Optional.empty(), OptionalDouble.empty());

    private static final int MOST_PROFILE_BYTES = 16 << 20;

    /** The white point and the primaries of sRGB, as a PNG's cHRM chunk has them. */
    private static final int[] SRGB_PRIMARIES = {31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000};

    /** Of a JPEG's colours it says nothing, since the JPEG decoder applies the profile itself. */
    static ImageTags ofJpeg(byte[] file) throws IOException {
        try {
            return new ImageTags(
                    orientation(
                            JpegMetadataReader.readMetadata(new ByteArrayInputStream(file), List.of(new ExifReader()))),
                    Optional.empty(),
                    OptionalDouble.empty());
        } catch (JpegProcessingException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** As the PNG specification has it, a profile overrides the sRGB chunk, and that overrides the gamma and the primaries. */
    static ImageTags ofPng(ImageSource file, Context context) throws IOException {
        Map<String, byte[]> chunks = chunks(file);
        Metadata exif = new Metadata();
        Optional.ofNullable(chunks.get("eXIf"))
                .ifPresent(chunk -> new ExifReader().extract(new ByteArrayReader(chunk), exif));
        byte[] profile = chunks.get("iCCP");
        if (profile != null || chunks.containsKey("sRGB")) {
            return new ImageTags(
                    orientation(exif), Optional.ofNullable(profile).map(ImageTags::inflated), OptionalDouble.empty());
        }
        byte[] primaries = chunks.get("cHRM");
        if (primaries != null
                && IntStream.range(0, SRGB_PRIMARIES.length)
                        .anyMatch(
                                index -> Math.abs(ByteBuffer.wrap(primaries).getInt(4 * index) - SRGB_PRIMARIES[index])
                                        > 1000)) {
            context.warn(
                    file.name()
                            + " names other primaries than those of sRGB, but has no colour profile. They are taken as sRGB's.");
        }
        // Programs write a gamma of 1/2.2 when they mean sRGB.
        return new ImageTags(
                orientation(exif),
                Optional.empty(),
                Stream.ofNullable(chunks.get("gAMA"))
                        .mapToDouble(gamma -> 100_000.0 / ByteBuffer.wrap(gamma).getInt())
                        .filter(exponent -> exponent > 0 && exponent < 100 && Math.abs(exponent - 2.2) > 0.05)
                        .findFirst());
    }

    /** It skips over the pixels, since the EXIF chunk may come after them. */
    private static Map<String, byte[]> chunks(ImageSource file) throws IOException {
        Map<String, byte[]> chunks = new HashMap<>();
        try (ImageInputStream png = file.opener().open()) {
            for (long start = Long.BYTES; start + 12 <= png.length(); ) {
                png.seek(start);
                long length = png.readUnsignedInt();
                byte[] name = new byte[4];
                png.readFully(name);
                String type = new String(name, ISO_8859_1);
                if (type.matches("iCCP|sRGB|gAMA|cHRM|eXIf") && length <= MOST_PROFILE_BYTES) {
                    byte[] bytes = new byte[(int) length];
                    png.readFully(bytes);
                    chunks.put(type, bytes);
                }
                start += length + 12;
            }
        }
        return chunks;
    }

    /** The chunk holds a name, a zero, a compression method, and the deflated profile. A damaged one gives no bytes. */
    private static byte[] inflated(byte[] chunk) {
        int start = new String(chunk, ISO_8859_1).indexOf(0) + 2;
        try (InputStream profile = new InflaterInputStream(new ByteArrayInputStream(chunk, start, chunk.length))) {
            return profile.readNBytes(MOST_PROFILE_BYTES);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    private static int orientation(Metadata metadata) {
        return metadata.getDirectoriesOfType(ExifIFD0Directory.class).stream()
                .flatMap(directory -> Stream.ofNullable(directory.getInteger(ExifIFD0Directory.TAG_ORIENTATION)))
                .filter(turn -> turn >= 1 && turn <= 8)
                .findFirst()
                .orElse(1);
    }
}
