package frond.formats;

import com.fasterxml.jackson.core.io.NumberOutput;
import frond.api.Context;
import frond.api.Info;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.io.Exporter;
import frond.api.scene.Part;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "obj",
        title = "OBJ",
        category = "",
        usesPixels = false,
        doc = "Meshes as text, with their materials and images in files beside it.")
public record Wavefront() implements Exporter {
    private static final int BLOCK = 1024;

    private static final List<String> CHANNELS = IntStream.range(0, 256)
            .mapToObj(level -> " " + (float) (Math.rint(1000 * (level / 255.0)) / 1000))
            .toList();

    @Override
    public void export(Request request, Context context) throws IOException {
        List<Part> parts = Surfaces.required(request, context);
        Surfaces.nameTheLevels(request);
        request.scene().parts().stream()
                .flatMap(part ->
                        Stream.of(part.mesh().attributes(), part.instances().attributes()))
                .flatMap(table -> table.stored().names().stream())
                .distinct()
                .forEach(name ->
                        context.warn("The attribute \"" + name + "\" is left out. A .ply or .glb file holds it."));
        Limit.TRIANGLES.check((double) request.scene().triangleCount());
        if (request.baseName().chars().anyMatch(Character::isISOControl)) {
            throw new NodeException("An OBJ file cannot name its materials' file if that name holds a line break.");
        }
        Writer obj = request.writer();
        Writer mtl = request.writerBeside("mtl");
        obj.write("mtllib " + request.baseName() + ".mtl\n");
        UniqueNames names = new UniqueNames();
        int done = 0;
        Map<Image, String> files = new HashMap<>();
        long first = 1;
        for (Part part : parts) {
            Mesh mesh = part.baked(context);
            // A name ends at a space, and # would start a comment.
            String name = names.of(mesh.material().name().replaceAll("[^\\p{L}\\p{N}-]|^$", "_"), false);
            writeMaterial(name, mesh, mtl);
            writeImages(name, mesh.material().surface(), files, request, mtl, context);
            obj.write("o " + name + "\nusemtl " + name + "\n");
            writeMesh(mesh, first, obj, context);
            first += mesh.vertexCount();
            context.progress(++done / (double) parts.size());
        }
    }

    /** Kd is sRGB, as three.js and Godot read it. Godot takes its metalness from the later of Ns and Ks. */
    private static void writeMaterial(String name, Mesh mesh, Writer mtl) throws IOException {
        Vec3 mean = IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> Surfaces.color(mesh, vertex))
                .collect(Collectors.groupingBy(color -> color, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(color -> color.getKey().linear().times(color.getValue() / (double) mesh.vertexCount()))
                .reduce(Vec3.ZERO, Vec3::plus);
        double gloss = 1 - mesh.material().roughness();
        mtl.write("newmtl " + name + "\nNs" + number(new StringBuilder(), 1000 * gloss * gloss) + "\nKd"
                + numbers(new StringBuilder(), Color.ofLinear(mean)) + "\nKs 0.04 0.04 0.04\nillum 2\n");
    }

    /** Blender reads a normal map as map_Bump and a mask's alpha, and three.js reads it as norm and a mask's green. */
    private static void writeImages(
            String name, Surface surface, Map<Image, String> files, Request request, Writer mtl, Context context)
            throws IOException {
        Map<List<String>, Image> maps = new LinkedHashMap<>();
        surface.images()
                .forEach((layer, image) -> maps.put(
                        switch (layer) {
                            case COLOR -> List.of("color", "map_Kd");
                            case NORMALS -> List.of("normals", "norm", "map_Bump");
                            case ROUGHNESS -> List.of("roughness", "map_Pr");
                        },
                        image));
        surface.image(Surface.Layer.COLOR)
                .filter(Image::isCutOut)
                .ifPresent(image -> maps.put(
                        List.of("mask", "map_d"),
                        Image.builder(image.width(), image.height(), context)
                                .fill((x, y) -> image.texel(x, y) < 0 ? -1 : 0x01000000)
                                .build()));
        for (Map.Entry<List<String>, Image> map : maps.entrySet()) {
            if (!files.containsKey(map.getValue())) {
                context.checkpoint();
                // A file system may take two names that differ only in case for one.
                String file = files.size() + "-"
                        + name.substring(
                                0, name.offsetByCodePoints(0, Math.min(40, name.codePointCount(0, name.length()))))
                        + "-" + map.getKey().get(0) + ".png";
                files.put(map.getValue(), file);
                ImageCodec.writePng(map.getValue(), request.openBeside(file));
            }
            for (String keyword : map.getKey().subList(1, map.getKey().size())) {
                mtl.write(keyword + " " + request.baseName() + "." + files.get(map.getValue()) + "\n");
            }
        }
        mtl.write("\n");
    }

    private static void writeMesh(Mesh mesh, long first, Writer obj, Context context) throws IOException {
        write(
                mesh.vertexCount(),
                (text, vertex) -> {
                    numbers(text.append('v'), mesh.position(vertex));
                    numbers(text, Surfaces.color(mesh, vertex));
                    number(number(text.append("\nvt"), mesh.u(vertex)), mesh.v(vertex));
                    numbers(text.append("\nvn"), mesh.normal(vertex));
                },
                obj,
                context);
        context.reserve(24L * mesh.triangleCount());
        IntStream.Builder all = IntStream.builder();
        mesh.forEachTriangle((a, b, c) -> all.add(a).add(b).add(c));
        int[] corners = all.build().toArray();
        write(
                mesh.triangleCount(),
                (text, triangle) -> {
                    text.append('f');
                    for (int corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
                        long vertex = first + corners[corner];
                        text.append(' ')
                                .append(vertex)
                                .append('/')
                                .append(vertex)
                                .append('/')
                                .append(vertex);
                    }
                },
                obj,
                context);
    }

    /** Formats the lines of some items in blocks on all threads, and writes them in order. */
    private static void write(int count, ObjIntConsumer<StringBuilder> line, Writer obj, Context context)
            throws IOException {
        String[] blocks = new String[16];
        for (int start = 0; start < count; start += blocks.length * BLOCK) {
            int from = start;
            context.parallel(blocks.length, block -> {
                context.checkpoint();
                StringBuilder text = new StringBuilder();
                for (int item = from + block * BLOCK; item < Math.min(count, from + (block + 1) * BLOCK); item++) {
                    line.accept(text, item);
                    text.append('\n');
                }
                blocks[block] = text.toString();
            });
            for (String block : blocks) {
                obj.write(block);
            }
        }
    }

    private static StringBuilder numbers(StringBuilder text, Color color) {
        return text.append(CHANNELS.get(color.rgb() >> 16))
                .append(CHANNELS.get(color.rgb() >> 8 & 0xff))
                .append(CHANNELS.get(color.rgb() & 0xff));
    }

    private static StringBuilder numbers(StringBuilder text, Vec3 vector) {
        return number(number(number(text, vector.x()), vector.y()), vector.z());
    }

    /** The library's shortest form of a float takes a fraction of the time of Java 17's. */
    private static StringBuilder number(StringBuilder text, double value) {
        return text.append(' ').append(NumberOutput.toString((float) value, true));
    }
}
