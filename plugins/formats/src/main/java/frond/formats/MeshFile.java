package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PolygonFill;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.formats.MtlFiles.Look;
import frond.formats.ObjFile.Corner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

@Info(
        id = "mesh-file",
        category = "Shapes",
        version = 2,
        keywords = "import model obj",
        doc =
                "A mesh from an OBJ file, with its colours and textures. Model a leaf at the origin, growing up along +Y.")
public record MeshFile(
        @In(
                value = "",
                card = true,
                doc = "The .obj file. It is read again when it, its materials or their textures change.")
        Path file,

        @In(value = "#ffffff", doc = "Tints the colours that the file gives it.")
        Color color,

        @In(
                doc =
                        "Takes the place of the file's materials. By default it is two-sided, still in the wind, and named after the file.")
        Optional<Material> material,

        @In(value = "true", doc = "Whether the colours and textures in its .mtl file are read.")
        boolean materials)
        implements Node<Mesh> {
    private record Triangle(List<Corner> corners, Look look) {}

    private record Vertex(Corner corner, Color color, Vec3 uv) {}

    /** Version 1 read no materials, and its users made up for that with a colour. */
    static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent(
                "materials", inputs.getOrDefault("color", "#ffffff").toString().equalsIgnoreCase("#ffffff"));
    }

    @Override
    public Mesh evaluate(Context context) {
        if (!Files.isRegularFile(file)) {
            throw new NodeException(
                    "file", Files.isDirectory(file) ? "Choose an .obj file." : "There is no file " + file + ".");
        }
        try {
            ObjFile obj = ObjFile.read(file, context);
            return mesh(obj, triangles(obj, context), context);
        } catch (IOException e) {
            throw new NodeException("file", "Cannot read " + file + ": " + e.getMessage());
        }
    }

    private List<Triangle> triangles(ObjFile obj, Context context) throws IOException {
        boolean dressed = materials && material.isEmpty();
        MtlFiles mtl = new MtlFiles(file, dressed ? obj.libraries() : List.of(), context);
        Map<String, Look> looks = new HashMap<>();
        List<Triangle> triangles = new ArrayList<>();
        for (ObjFile.Face face : obj.faces()) {
            context.checkpoint();
            Look look = dressed ? looks.computeIfAbsent(face.material(), mtl::look) : Look.PLAIN;
            List<Corner> corners = face.corners();
            PolygonFill.cut(
                    corners.stream().map(obj::position).toList(),
                    fan -> {
                        for (int rim = 2; rim < fan.length; rim++) {
                            triangles.add(new Triangle(
                                    List.of(corners.get(fan[0]), corners.get(fan[rim - 1]), corners.get(fan[rim])),
                                    look));
                        }
                    },
                    context);
        }
        if (triangles.isEmpty()) {
            throw new NodeException(
                    "file", file.getFileName() + " holds no faces. Export it as Wavefront OBJ, with polygons.");
        }
        return triangles;
    }

    private Mesh mesh(ObjFile obj, List<Triangle> triangles, Context context) {
        Optional<TextureSheet> sheet = sheet(obj, triangles);
        Surface surface = sheet.map(several -> several.surface(context))
                .orElse(triangles.get(0).look().surface());
        Vec3[] smooth = smoothNormals(obj, triangles);
        Mesh.Builder mesh =
                Mesh.builder(Mesh.Topology.TRIANGLES, material.orElseGet(() -> stillSheet(surface)), context);
        Map<Vertex, Integer> vertices = new HashMap<>();
        for (Triangle triangle : triangles) {
            // The normals around a place cancel where a sheet is modelled with a front and a back.
            Vec3 own = area(obj, triangle).unitOr(Vec3.Y);
            int[] numbers = triangle.corners().stream()
                    .map(corner -> new Vertex(
                            corner,
                            obj.colors().isEmpty()
                                    ? triangle.look().color()
                                    : obj.colors().of(corner.position()),
                            sheet.isEmpty()
                                    ? triangle.look().mapped(obj.uv(corner))
                                    : sheet.get().place(triangle.look().surface(), inFirstTile(obj, triangle, corner))))
                    .mapToInt(key -> vertices.computeIfAbsent(
                            key,
                            vertex -> mesh.vertex(
                                    obj.position(vertex.corner()),
                                    obj.normal(vertex.corner())
                                            .unitOr(smooth[vertex.corner().position()].unitOr(own)),
                                    vertex.uv().x(),
                                    vertex.uv().y(),
                                    vertex.color().times(color))))
                    .toArray();
            mesh.triangle(numbers[0], numbers[1], numbers[2]);
        }
        return mesh.build();
    }

    /** None if one surface serves all faces. */
    private static Optional<TextureSheet> sheet(ObjFile obj, List<Triangle> triangles) {
        if (triangles.stream()
                .allMatch(triangle -> triangle.look()
                        .surface()
                        .images()
                        .equals(triangles.get(0).look().surface().images()))) {
            return Optional.empty();
        }
        Map<Surface, Bounds> ranges = new LinkedHashMap<>();
        triangles.forEach(triangle -> ranges.merge(
                triangle.look().surface(),
                Bounds.around(
                        3,
                        corner -> inFirstTile(obj, triangle, triangle.corners().get(corner))),
                Bounds::union));
        return Optional.of(new TextureSheet(ranges));
    }

    /** A texture repeats, so a triangle may be moved by whole tiles. That keeps small what the sheet must hold. */
    private static Vec3 inFirstTile(ObjFile obj, Triangle triangle, Corner corner) {
        Vec3 middle = Bounds.around(
                        3,
                        each -> triangle.look().mapped(obj.uv(triangle.corners().get(each))))
                .center();
        return triangle.look()
                .mapped(obj.uv(corner))
                .minus(new Vec3(Math.floor(middle.x()), Math.floor(middle.y()), 0));
    }

    private Material stillSheet(Surface surface) {
        return Material.LEAF
                .withWind(0, 0)
                .with(surface.images().isEmpty() ? Surface.PLAIN : surface)
                .withName(file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", ""));
    }

    /** For corners that have none: that of the triangles around each position, weighted by their area. */
    private static Vec3[] smoothNormals(ObjFile obj, List<Triangle> triangles) {
        Vec3[] sums = new Vec3[obj.positionCount()];
        Arrays.fill(sums, Vec3.ZERO);
        for (Triangle triangle : triangles) {
            Vec3 area = area(obj, triangle);
            triangle.corners().forEach(corner -> sums[corner.position()] = sums[corner.position()].plus(area));
        }
        return sums;
    }

    private static Vec3 area(ObjFile obj, Triangle triangle) {
        Vec3 first = obj.position(triangle.corners().get(0));
        return obj.position(triangle.corners().get(1))
                .minus(first)
                .cross(obj.position(triangle.corners().get(2)).minus(first));
    }
}
