package frond.app.gradient;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.engine.file.FileNames;
import frond.engine.message.BadInputException;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Reads a gradient from GIMP's {@code .ggr}, Fractint's {@code .map}, Ultra Fractal's {@code .ugr}, or the middle row of an image. Opacity is left out. */
public final class GradientFile {
    public static final List<String> EXTENSIONS =
            List.of("ggr", "map", "ugr", "gradient", "png", "jpg", "jpeg", "gif", "bmp");

    private static final int MOST_TEXT_BYTES = 16 << 20;
    private static final long MOST_PIXELS = 1L << 26;
    private static final int MOST_WIDTH = 1 << 16;
    private static final int SAMPLES = 256;
    private static final Pattern MAP_ENTRY =
            Pattern.compile("\\s*+(\\d{1,3})[\\s,]++(\\d{1,3})[\\s,]++(\\d{1,3})(?![\\d.]).*+");

    private GradientFile() {}

    /** The gradients in a file, by name. Only a {@code .ugr} holds several. It fails with a {@link BadInputException} that names the file. */
    public static Map<String, Supplier<Gradient>> entries(Path file) {
        try {
            Map<String, Supplier<Gradient>> entries = new LinkedHashMap<>();
            String extension = FileNames.extension(file);
            if (extension.equals("ugr") || extension.equals("gradient")) {
                UltraFractalGradient.parse(String.join("\n", lines(file)))
                        .forEach((name, colors) -> entries.put(name, () -> Gradient.following(sampled(colors))));
                return entries;
            }
            Gradient only = Gradient.following(
                    switch (extension) {
                        case "ggr" -> sampled(GimpGradient.parse(lines(file))::at);
                        case "map" -> map(lines(file));
                        default -> row(file);
                    });
            return Map.of(FileNames.baseName(file), () -> only);
        } catch (IOException e) {
            throw BadInputException.of("read", file, e);
        } catch (BadInputException e) {
            throw e.in(file);
        }
    }

    private static List<String> lines(Path file) throws IOException {
        if (Files.size(file) > MOST_TEXT_BYTES) {
            throw new BadInputException("It passes the limit of 16 MB for a gradient.");
        }
        // DOS ended a file with the character 26.
        return new String(Files.readAllBytes(file), UTF_8)
                .replaceAll("[\\uFEFF\\x1a]", "")
                .lines()
                .toList();
    }

    private static List<Color> map(List<String> lines) {
        List<Color> colors = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            Matcher entry = MAP_ENTRY.matcher(lines.get(line));
            if (entry.matches()
                    && IntStream.of(1, 2, 3).allMatch(group -> Integer.parseInt(entry.group(group)) <= 255)) {
                colors.add(new Color(IntStream.of(1, 2, 3)
                        .map(group -> Integer.parseInt(entry.group(group)) << (24 - 8 * group))
                        .sum()));
            } else if (!lines.get(line).matches("\\s*+([;#].*+)?")) {
                throw new BadInputException("Line " + (line + 1) + " is not three whole numbers from 0 to 255.");
            }
        }
        if (colors.isEmpty()) {
            throw new BadInputException("It holds no colours.");
        }
        return colors.size() <= SAMPLES ? colors : sampled(place -> colors.get((int) (place * (colors.size() - 1))));
    }

    private static List<Color> row(Path file) throws IOException {
        try (ImageInputStream stream = new FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new BadInputException("It is neither a .ggr, a .map, a .ugr nor an image.");
            }
            ImageReader reader = readers.next();
            reader.setInput(stream);
            int width = reader.getWidth(0);
            if (width > MOST_WIDTH || (long) width * reader.getHeight(0) > MOST_PIXELS) {
                throw new BadInputException("It passes the limit of 65,536 pixels across, or 64 million in all.");
            }
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceRegion(new Rectangle(0, reader.getHeight(0) / 2, width, 1));
            // Drawing keeps a grey image's values, which getRGB would brighten.
            BufferedImage row = new BufferedImage(width, 1, BufferedImage.TYPE_INT_ARGB);
            Graphics2D graphics = row.createGraphics();
            graphics.setComposite(AlphaComposite.Src);
            graphics.drawImage(reader.read(0, part), 0, 0, null);
            int count = Math.min(SAMPLES, width);
            return IntStream.range(0, count)
                    .mapToObj(sample ->
                            new Color(row.getRGB((int) (sample * (width - 1L) / Math.max(1, count - 1)), 0)))
                    .toList();
        } catch (IIOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new BadInputException("The image is damaged, or of a kind that cannot be read.", e);
        }
    }

    private static List<Color> sampled(DoubleFunction<Color> color) {
        return IntStream.range(0, SAMPLES)
                .mapToObj(sample -> color.apply(sample / (SAMPLES - 1.0)))
                .toList();
    }
}
