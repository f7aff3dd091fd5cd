package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.Info;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.io.Exporter;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

@Info(
        id = "ply",
        title = "PLY",
        category = "",
        usesPixels = false,
        doc = "Meshes or a cloud of points, in binary, with a colour and the stored attributes at each vertex.")
public record Ply() implements Exporter {
    private static final String HEADER = """
            ply
            format binary_little_endian 1.0
            element vertex %s
            property float x
            property float y
            property float z
            property float nx
            property float ny
            property float nz
            property uchar red
            property uchar green
            property uchar blue
            """;

    /** Points, with the colour that each has in the picture. */
    private record Cloud(Points points, IntFunction<Color> color) {}

    @Override
    public void export(Request request, Context context) throws IOException {
        Scene scene = request.scene();
        Limit.TRIANGLES.check((double) scene.triangleCount());
        List<Cloud> clouds = new ArrayList<>();
        List<Mesh> meshes = new ArrayList<>();
        for (Part part : Surfaces.in(scene)) {
            if (part.source().orElse(null) instanceof Points points) {
                clouds.add(new Cloud(
                        points,
                        point -> part.instances().count() == points.count()
                                ? part.instances().tint(point)
                                : points.color(point)));
            } else {
                meshes.add(part.baked(context));
            }
        }
        scene.glows().stream()
                .filter(glow -> glow.points() instanceof Points)
                .forEach(glow -> clouds.add(new Cloud((Points) glow.points(), glow::color)));
        if (meshes.isEmpty() && clouds.isEmpty()) {
            throw new NodeException(
                    "There is no mesh or point to write. Wrap lines in Tubes, and wire a stream through Take.");
        }
        if (scene.glows().stream().anyMatch(glow -> glow.points() instanceof PointStream)) {
            context.warn("An endless stream is left out. Wire it through Take.");
        }
        if (meshes.stream().anyMatch(mesh -> !mesh.material().surface().images().isEmpty())) {
            context.warn(
                    "Images are left out, and their meshes get their mean colours. A .glb or .obj file holds them.");
        }
        Surfaces.nameTheLevels(request);
        Surfaces.nameTheRest(request.scene(), request, context);
        write(meshes, clouds, request.open(), context);
    }

    private static void write(List<Mesh> meshes, List<Cloud> clouds, OutputStream stream, Context context)
            throws IOException {
        long vertices = meshes.stream().mapToLong(Mesh::vertexCount).sum()
                + clouds.stream().mapToLong(cloud -> cloud.points().count()).sum();
        long faces = meshes.stream().mapToLong(Mesh::triangleCount).sum();
        String faceHeader = faces == 0 ? "" : "element face " + faces + "\nproperty list uchar int vertex_indices\n";
        List<String> stored = Stream.concat(
                        meshes.stream().map(Mesh::attributes),
                        clouds.stream().map(cloud -> cloud.points().attributes()))
                .flatMap(table -> table.stored().asNumbers().keySet().stream())
                .filter(name -> Surfaces.isPortable(name, context))
                .distinct()
                .toList();
        String storedHeader =
                stored.stream().map(name -> "property float " + name + "\n").collect(Collectors.joining());
        stream.write((HEADER.formatted(vertices) + storedHeader + faceHeader + "end_header\n").getBytes(UTF_8));
        for (Mesh mesh : meshes) {
            List<Column.Numbers> columns = columns(mesh.attributes(), stored);
            Color painted = mesh.material()
                    .surface()
                    .image(Surface.Layer.COLOR)
                    .map(Image::meanColor)
                    .orElse(Color.WHITE);
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                context.checkpoint();
                stream.write(vertex(
                        mesh.position(vertex),
                        mesh.normal(vertex),
                        Surfaces.color(mesh, vertex).times(painted),
                        columns,
                        vertex));
            }
        }
        for (Cloud cloud : clouds) {
            Points points = cloud.points();
            List<Column.Numbers> columns = columns(points.attributes(), stored);
            for (int point = 0; point < points.count(); point++) {
                context.checkpoint();
                stream.write(vertex(
                        points.position(point),
                        points.rotation(point).apply(Vec3.Y),
                        cloud.color().apply(point),
                        columns,
                        point));
            }
        }
        int before = 0;
        for (Mesh mesh : meshes) {
            int first = before;
            Surfaces.forEachTriangle(
                    mesh,
                    context,
                    (a, b, c) -> stream.write(ByteBuffer.allocate(13)
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .put((byte) 3)
                            .putInt(first + a)
                            .putInt(first + b)
                            .putInt(first + c)
                            .array()));
            before += mesh.vertexCount();
            context.progress(before / (double) vertices);
        }
    }

    /** What lacks an attribute gets 0 for it. */
    private static List<Column.Numbers> columns(Attributes table, List<String> names) {
        Map<String, Column.Numbers> own = table.stored().asNumbers();
        return names.stream().map(name -> own.getOrDefault(name, element -> 0)).toList();
    }

    private static byte[] vertex(Vec3 position, Vec3 normal, Color color, List<Column.Numbers> columns, int element) {
        ByteBuffer bytes =
                ByteBuffer.allocate(27 + Float.BYTES * columns.size()).order(ByteOrder.LITTLE_ENDIAN);
        for (Vec3 vector : List.of(position, normal)) {
            bytes.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
        }
        bytes.put((byte) (color.rgb() >> 16)).put((byte) (color.rgb() >> 8)).put((byte) color.rgb());
        columns.forEach(column -> bytes.putFloat((float) column.at(element)));
        return bytes.array();
    }
}
