package frond.engine.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import frond.engine.message.BadInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** Finds the graph that an exported PNG holds in a text chunk. Only that chunk is read, so a poster opens at once. */
public final class PngGraph {
    public static final String EXTENSION = "png";
    public static final String KEYWORD = "frond";
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int CHECKSUM_BYTES = 4;

    /** Frond writes the first. Programs that save the picture again may choose another. */
    private static final List<String> TEXTS = List.of("iTXt", "zTXt", "tEXt");

    private PngGraph() {}

    static byte[] read(Path file) throws IOException {
        try (DataInputStream png = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (png.readLong() != SIGNATURE) {
                throw new BadInputException("It is not a PNG picture.");
            }
            while (true) {
                long length = Integer.toUnsignedLong(png.readInt());
                String type = new String(png.readNBytes(4), ISO_8859_1);
                if (type.equals("IEND")) {
                    throw new BadInputException(
                            "This picture holds no graph. One does if it was exported with the option graph, and no other program has stripped that. To use it as an image, add an Image File node.");
                }
                byte[] start = png.readNBytes((int) Math.min(length, KEYWORD.length() + 1));
                if (TEXTS.contains(type) && new String(start, ISO_8859_1).equals(KEYWORD + '\0')) {
                    GraphReader.checkSize(length);
                    return text(type, new ByteArrayInputStream(png.readNBytes((int) length - start.length)));
                }
                png.skipNBytes(length - start.length + CHECKSUM_BYTES);
            }
        } catch (EOFException e) {
            throw new BadInputException("The picture is cut short, and its graph is lost.", e);
        }
    }

    /** Takes what follows the keyword. */
    private static byte[] text(String type, InputStream rest) throws IOException {
        boolean international = type.equals("iTXt");
        boolean compressed = international ? rest.read() == 1 : type.equals("zTXt");
        rest.skipNBytes(type.equals("tEXt") ? 0 : 1);
        // A language and a translated keyword each end in a zero.
        for (int zeros = 0; international && zeros < 2; ) {
            zeros += rest.read() <= 0 ? 1 : 0;
        }
        try (InputStream text = compressed ? new InflaterInputStream(rest) : rest) {
            return text.readNBytes(GraphReader.MOST_BYTES + 1);
        }
    }
}
