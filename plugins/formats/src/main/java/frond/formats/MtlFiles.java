package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.TooLargeException;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The materials that an OBJ file names. What is missing or cannot be read gets a warning, and is left out. */
final class MtlFiles {
    private static final long BYTES_PER_FILE_BYTE = 40;
    private static final int MOST_PLACES = 40;

    /** The options before a texture's name: those with one word, and those with up to three numbers. */
    private static final Pattern OPTION = Pattern.compile(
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

    /** What follows each keyword of a material. */
    private record Statements(Path file, Map<String, String> values) {}

    private final Path obj;
    private final Context context;
    private final Map<String, Statements> materials = new HashMap<>();
    private final Map<Path, Optional<Image>> images = new HashMap<>();

    /** Equal images are slow to compare, unless they are one object. */
    private final Map<Image, Image> distinct = new HashMap<>();

    /** Takes what follows each {@code mtllib}: one name, which may hold spaces, or several. */
    MtlFiles(Path obj, List<String> libraries, Context context) throws IOException {
        this.obj = obj;
        this.context = context;
        for (String library : libraries) {
            Optional<Path> whole = find(obj, library);
            for (Path file : whole.map(List::of)
                    .orElseGet(() -> Stream.of(library.split("\\s+", -1))
                            .flatMap(name -> find(obj, name).stream())
                            .toList())) {
                read(file);
            }
        }
    }

    Look look(String name) {
        Statements material = materials.get(name);
        if (material == null) {
            if (!ObjFile.isNoMaterial(name)) {
                context.warn("The material \"" + name + "\" of " + obj.getFileName()
                        + " was not found. Put its .mtl file beside it.");
            }
            return Look.PLAIN;
        }
        Optional<Image> colors = image(material, "map_kd");
        Color color = colors.isPresent() ? Color.WHITE : color(material.values().getOrDefault("kd", ""));
        Surface surface = Surface.PLAIN.withTinting(true);
        Optional<Image> cut = image(material, "map_d")
                .map(mask -> distinct.computeIfAbsent(masked(colors, mask), image -> image))
                .or(() -> colors);
        if (cut.isPresent()) {
            surface = surface.with(Surface.Layer.COLOR, cut.get());
        }

        Optional<Image> normals = Stream.of("norm", "map_bump", "bump")
                .flatMap(key -> image(material, key).stream())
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
        for (String line : new String(Files.readAllBytes(file), UTF_8).lines().toList()) {
            context.checkpoint();
            String[] words = line.replaceAll("\\uFEFF|(^|\\s)#.*", "").strip().split("\\s+", 2);
            String rest = words.length > 1 ? words[1] : "";
            if (words[0].equalsIgnoreCase("newmtl")) {
                values = new HashMap<>();
                materials.putIfAbsent(rest, new Statements(file, values));
            }
            values.put(words[0].toLowerCase(Locale.ROOT), rest);
        }
    }

    private Optional<Image> image(Statements material, String keyword) {
        String name =
                OPTION.matcher(material.values().getOrDefault(keyword, "")).replaceAll("");
        Optional<Path> file = find(material.file(), name);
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

    /** A name may come from another computer, so its last parts are also looked for beside the file that names it and the OBJ, in any case. */
    private Optional<Path> find(Path naming, String written) {
        String name = written.replace("\"", "").replace('\\', '/');
        String last = name.substring(name.lastIndexOf('/') + 1);
        if (last.isEmpty()) {
            return Optional.empty();
        }
        try {
            // A name that starts with two slashes would reach out to the network on Windows.
            List<Path> places = IntStream.range(0, name.length())
                    .filter(start -> start == 0
                            ? !name.startsWith("//")
                            : name.charAt(start - 1) == '/' && name.charAt(start) != '/')
                    .limit(MOST_PLACES)
                    .mapToObj(name::substring)
                    .flatMap(tail -> Stream.of(naming, obj)
                            .map(beside -> beside.toAbsolutePath().resolveSibling(tail)))
                    .distinct()
                    .toList();
            // A file that appears in an earlier place would take over.
            places.stream()
                    .takeWhile(place -> !Files.isRegularFile(place))
                    .filter(place -> !Files.isDirectory(place))
                    .forEach(context::reads);
            Optional<Path> found = places.stream()
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .or(() -> places.stream()
                            .flatMap(place -> Stream.ofNullable(
                                            place.resolveSibling("").toFile().listFiles())
                                    .flatMap(Stream::of))
                            .filter(file -> file.getName().equalsIgnoreCase(last) && file.isFile())
                            .map(File::toPath)
                            .sorted()
                            .findFirst());
            found.ifPresent(context::reads);
            return found;
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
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

    /** One number is a grey. */
    private Color color(String text) {
        try {
            double[] numbers = Stream.of(text.isEmpty() ? new String[] {"1"} : text.split("\\s+", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return Color.of(numbers[0], numbers[1 % numbers.length], numbers[2 % numbers.length]);
        } catch (NumberFormatException e) {
            context.warn("The colour \"Kd " + text + "\" is left out. It must be three numbers with decimal points.");
            return Color.WHITE;
        }
    }
}
