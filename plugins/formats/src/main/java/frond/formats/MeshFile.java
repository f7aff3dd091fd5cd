package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.formats.MtlFiles.Look;
import frond.formats.ObjFile.Corner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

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
            boolean dressed = materials && material.isEmpty();
            MtlFiles mtl = new MtlFiles(file, dressed ? obj.libraries() : List.of(), context);
            ObjTriangles triangles = new ObjTriangles(obj, name -> dressed ? mtl.look(name) : Look.PLAIN, context);
            if (triangles.count() == 0) {
                throw new NodeException("file", file.getFileName() + " holds no faces that have an area.");
            }
            return mesh(obj, triangles, context);
        } catch (IOException e) {
            throw new NodeException("file", "Cannot read " + file + ": " + e.getMessage());
        }
    }

    private Mesh mesh(ObjFile obj, ObjTriangles triangles, Context context) {
        Optional<TextureSheet> sheet = TextureSheet.of(triangles);
        Surface surface = sheet.map(several -> several.surface(context))
                .orElse(triangles.look(0).surface());
        IntFunction<Vertex> vertexAt = corner -> new Vertex(
                triangles.corner(corner),
                obj.colors().isEmpty()
                        ? triangles.look(corner / 3).color()
                        : obj.colors().of(triangles.corner(corner).position()),
                sheet.isEmpty()
                        ? triangles.uv(corner)
                        : sheet.get().place(triangles.look(corner / 3).surface(), triangles.uvInFirstTile(corner)));
        IntList firstCorners = new IntList(context);
        int[] numbers = numbered(3 * triangles.count(), vertexAt, firstCorners, context);
        IntFunction<Vec3> smooth = triangles.smoothNormals(context);
        Mesh.Builder mesh = Mesh.builder(
                        Mesh.Topology.TRIANGLES, material.orElseGet(() -> stillSheet(surface)), context)
                .expect(firstCorners.size(), triangles.count());
        for (int number = 0; number < firstCorners.size(); number++) {
            Vertex vertex = vertexAt.apply(firstCorners.get(number));
            // The normals around a place cancel where a sheet is modelled with a front and a back.
            Vec3 own = triangles.area(firstCorners.get(number) / 3).unitOr(Vec3.Y);
            mesh.vertex(
                    obj.position(vertex.corner()),
                    obj.normal(vertex.corner())
                            .unitOr(smooth.apply(vertex.corner().position()).unitOr(own)),
                    vertex.uv().x(),
                    vertex.uv().y(),
                    vertex.color().times(color));
        }
        for (int corner = 0; corner < numbers.length; corner += 3) {
            mesh.triangle(numbers[corner], numbers[corner + 1], numbers[corner + 2]);
        }
        return mesh.build();
    }

    /**
     * Gives equal corners one vertex number, and lists the first corner of each vertex. It uses an open hash table, since a map would
     * hold several objects for each of millions of vertices.
     */
    private static int[] numbered(int corners, IntFunction<Vertex> vertexAt, IntList firstCorners, Context context) {
        context.reserve(Integer.BYTES * (2L * corners + corners / 4));
        int[] numbers = new int[corners];
        int[] table = new int[corners + corners / 4 + 1];
        for (int corner = 0; corner < corners; corner++) {
            context.checkpoint();
            Vertex vertex = vertexAt.apply(corner);
            long hash = (vertex.hashCode() + ((long) vertex.corner().position() << 32)) * 0x9e3779b97f4a7c15L;
            int slot = (int) ((hash >>> 33) % table.length);
            while (table[slot] != 0
                    && !vertexAt.apply(firstCorners.get(table[slot] - 1)).equals(vertex)) {
                slot = (slot + 1) % table.length;
            }
            if (table[slot] == 0) {
                firstCorners.add(corner);
                table[slot] = firstCorners.size();
            }
            numbers[corner] = table[slot] - 1;
        }
        return numbers;
    }

    private Material stillSheet(Surface surface) {
        return Material.LEAF
                .withWind(0, 0)
                .with(surface.images().isEmpty() ? Surface.PLAIN : surface)
                .withName(file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", ""));
    }
}
