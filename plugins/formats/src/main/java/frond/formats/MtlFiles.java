package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.TooLargeException;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The materials that an OBJ file names. What is missing or cannot be read gets a warning, and is left out. */
final class MtlFiles {
    private static final long BYTES_PER_FILE_BYTE = 40;

    /** The Kd that programs leave in a material whose colour is an image: Maya's, 3ds Max's, and the two common defaults. */
    private static final List<Double> UNUSED_GREYS = List.of(0.0, 0.588, 0.64, 0.8);

    static final Pattern BLENDER = Pattern.compile("#\\s*Blender");

    /** The options before a texture's name: those with one word, and those with up to three numbers. */
    static final Pattern OPTION = Pattern.compile(
            "\\G-(?:(?:blendu|blendv|cc|clamp|imfchan|type)\\s+\\S+|(\\w+)((?:\\s+[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?=\\s)){1,3}))\\s+");

    /**
     * One material.
     *
     * @param scale multiplies the texture coordinates, and {@code offset} is then added
     */
    record Look(Color color, Surface surface, Vec3 scale, Vec3 offset) {
        static final Look PLAIN = new Look(Color.WHITE, Surface.PLAIN, Vec3.ONE, Vec3.ZERO);

        Vec3 mapped(Vec3 uv) {
            return Surfaces.product(uv, scale).plus(offset);
        }
    }

    /** What follows each keyword of a material. Blender says in a comment that it wrote a file, and means something else by Kd. */
    private record Statements(Path file, boolean fromBlender, Map<String, String> values) {}

    private final Path obj;
    private final NamedFileSearch search;
    private final Context context;
    private final Map<String, Statements> materials = new LinkedHashMap<>();
    private final Map<Path, Optional<Image>> images = new HashMap<>();

    /** Equal images are slow to compare, unless they are one object. */
    private final Map<Image, Image> distinct = new HashMap<>();

    /** Takes what follows each {@code mtllib}: one name, which may hold spaces, or several. */
    MtlFiles(Path obj, List<String> libraries, Context context) throws IOException {
        this.obj = obj;
        this.context = context;
        search = new NamedFileSearch(obj, context::mayRead, context::reads);
        for (String library : libraries) {
            for (Path file : search.libraries(library)) {
                read(file);
            }
        }
        // Either file may have a comment after a name.
        new ArrayList<>(materials.entrySet())
                .forEach(named -> NamedFileSearch.readings(named.getKey()).stream()
                        .filter(shorter -> !named.getKey().matches(".*#\\d+"))
                        .forEach(shorter -> materials.putIfAbsent(shorter, named.getValue())));
    }

    Look look(String name) {
        Statements material = NamedFileSearch.readings(name).stream()
                .map(materials::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (material == null) {
            if (!ObjFile.isNoMaterial(name)) {
                context.warn("The material \"" + name + "\" of " + obj.getFileName()
                        + " was not found. Put its .mtl file beside it.");
            }
            return Look.PLAIN;
        }
        Optional<Image> colors = image(material, "map_kd");
        Color color = color(material, colors.isPresent());
        Surface surface = Surface.PLAIN.withTinting(true);
        // A colour image that is named as its own mask has its holes already, if it has any.
        Optional<Image> cut = image(material, "map_d")
                .filter(mask -> !colors.equals(Optional.of(mask)))
                .map(Image::data)
                .map(mask -> distinct.computeIfAbsent(masked(colors, mask), image -> image))
                .or(() -> colors);
        if (cut.isPresent()) {
            surface = surface.with(Surface.Layer.COLOR, cut.get());
        }

        Optional<Image> normals = Stream.of("norm", "map_bump", "bump")
                .flatMap(key -> image(material, key).stream())
                .map(Image::data)
                .filter(image -> isNormalMap(image, name))
                .findFirst();
        String map = material.values().getOrDefault("map_kd", "");
        return new Look(
                color,
                normals.isPresent() ? surface.with(Surface.Layer.NORMALS, normals.get()) : surface,
                option(map, "s", 1),
                option(map, "o", 0));
    }

    /** Blender writes a normal map as a bump map. A real one is grey. */
    private boolean isNormalMap(Image image, String material) {
        boolean blue = image.meanColor().blue() > image.meanColor().red() + 0.2;
        if (!blue) {
            context.warn("The bump map of \"" + material + "\" is left out, since it is no normal map.");
        }
        return blue;
    }

    private void read(Path file) throws IOException {
        context.reserve(BYTES_PER_FILE_BYTE * Files.size(file));
        Map<String, String> values = new HashMap<>();
        boolean fromBlender = false;
        for (String line : new String(Files.readAllBytes(file), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .toList()) {
            context.checkpoint();
            fromBlender |= BLENDER.matcher(line).lookingAt();
            String[] words = line.strip().split("\\s+", 2);
            String rest = words.length > 1 ? words[1] : "";
            if (words[0].equalsIgnoreCase("newmtl")) {
                values = new HashMap<>();
                materials.putIfAbsent(rest, new Statements(file, fromBlender, values));
            }
            values.put(words[0].toLowerCase(Locale.ROOT), rest);
        }
    }

    private Optional<Image> image(Statements material, String keyword) {
        String name =
                OPTION.matcher(material.values().getOrDefault(keyword, "")).replaceAll("");
        Optional<Path> file = search.find(material.file(), name);
        if (file.isEmpty() && !name.isEmpty()) {
            context.warn("The texture " + name + " was not found. Put it beside "
                    + material.file().getFileName() + ".");
        }
        return file.flatMap(found -> images.computeIfAbsent(found, absent -> {
            try {
                return Optional.of(distinct.computeIfAbsent(ImageCodec.read(found, context), image -> image));
            } catch (TooLargeException e) {
                throw e;
            } catch (NodeException e) {
                context.warn("A texture is left out: " + e.getMessage());
                return Optional.empty();
            }
        }));
    }

    /** A mask is an image's alpha if it has holes, and otherwise its brightness. */
    private Image masked(Optional<Image> colors, Image mask) {
        Image sized = colors.orElse(mask);
        return Image.builder(sized.width(), sized.height(), context)
                .fill((x, y) -> {
                    int cover = mask.texel(x * mask.width() / sized.width(), y * mask.height() / sized.height());
                    return ((mask.isCutOut() ? cover : cover << 16) & 0xff000000)
                            | ((colors.isPresent() ? sized.texel(x, y) : -1) & 0xffffff);
                })
                .build();
    }

    private static Vec3 option(String map, String letter, double absent) {
        double[] numbers = OPTION.matcher(map)
                .results()
                .filter(option -> letter.equals(option.group(1)))
                .limit(1)
                .flatMap(option -> Stream.of(option.group(2).strip().split("\\s+", -1)))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Vec3(numbers.length > 0 ? numbers[0] : absent, numbers.length > 1 ? numbers[1] : absent, 0);
    }

    /**
     * Kd, which is sRGB and tints the colour image. One number is a grey. Blender's is linear, and is unused beside an image. */
    private Color color(Statements material, boolean textured) {
        String text = material.values().getOrDefault("kd", "").replaceFirst("\\s*#.*", "");
        try {
            double[] numbers = Stream.of(text.isEmpty() ? new String[] {"1"} : text.split("\\s+", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Vec3 kd = new Vec3(numbers[0], numbers[1 % numbers.length], numbers[2 % numbers.length]);
            if (textured
                    && (material.fromBlender()
                            || UNUSED_GREYS.stream()
                                    .anyMatch(grey ->
                                            kd.minus(new Vec3(grey, grey, grey)).length() < 0.001))) {
                return Color.WHITE;
            }
            return material.fromBlender() ? Color.ofLinear(kd) : Color.of(kd.x(), kd.y(), kd.z());
        } catch (NumberFormatException e) {
            context.warn("The colour \"Kd " + text + "\" is left out. It must be three numbers with decimal points.");
            return Color.WHITE;
        }
    }
}
