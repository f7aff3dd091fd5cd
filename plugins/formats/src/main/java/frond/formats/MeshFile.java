package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PolygonFill;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

@Info(
        id = "mesh-file",
        category = "Shapes",
        doc = "A mesh from an OBJ file, such as a leaf of your own. Model it at the origin, growing up along +Y.")
public record MeshFile(
        @In(value = "", card = true, doc = "The .obj file. It is read again when it changes.")
        Path file,

        @In(value = "#ffffff", doc = "Its colour, which tints any that its vertices have.")
        Color color,

        @In(doc = "How it takes light and wind; like a leaf by default.")
        Optional<Material> material)
        implements Node<Mesh> {
    private static final int BYTES_PER_FILE_BYTE = 12;

    /** The file's numbers for one corner of a face; -1 for what it lacks. */
    private record Corner(int position, int uv, int normal) {}

    @Override
    public Mesh evaluate(Context context) {
        Obj obj = read(context);
        List<Corner[]> triangles = new ArrayList<>();
        for (int face = 0; face < obj.getNumFaces(); face++) {
            triangulate(obj, corners(obj, face), triangles, context);
        }
        if (triangles.isEmpty()) {
            throw new NodeException("file", file.getFileName() + " holds no faces. Export it as Wavefront OBJ.");
        }
        Vec3[] smooth = smoothNormals(obj, triangles);
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material.orElse(Material.LEAF), context);
        Map<Corner, Integer> vertices = new HashMap<>();
        for (Corner[] triangle : triangles) {
            int[] numbers = Arrays.stream(triangle)
                    .mapToInt(corner -> vertices.computeIfAbsent(corner, any -> add(obj, corner, smooth, mesh)))
                    .toArray();
            mesh.triangle(numbers[0], numbers[1], numbers[2]);
        }
        return mesh.build();
    }

    private Obj read(Context context) {
        if (!Files.isRegularFile(file)) {
            throw new NodeException(
                    "file", Files.isDirectory(file) ? "Choose an .obj file." : "There is no file " + file + ".");
        }
        try {
            context.reserve(BYTES_PER_FILE_BYTE * Files.size(file));
            return parse(new String(Files.readAllBytes(file), UTF_8)
                    .replace("\uFEFF", "")
                    .replaceAll("#.*", ""));
        } catch (IOException e) {
            throw new NodeException("file", "Cannot read " + file + ": " + e.getMessage());
        }
    }

    private Obj parse(String text) {
        LineNumberReader lines = new LineNumberReader(new StringReader(text));
        try {
            return ObjReader.read(lines);
        } catch (IOException | RuntimeException e) {
            String line = text.lines()
                    .skip(Math.max(0, lines.getLineNumber() - 1))
                    .findFirst()
                    .orElse("");
            throw new NodeException(
                    "file",
                    file.getFileName() + ", line " + lines.getLineNumber() + ", is not OBJ: \""
                            + line.substring(0, Math.min(60, line.length())) + "\".");
        }
    }

    private List<Corner> corners(Obj obj, int number) {
        ObjFace face = obj.getFace(number);
        return IntStream.range(0, face.getNumVertices())
                .mapToObj(place -> new Corner(
                        checked(face.getVertexIndex(place), obj.getNumVertices(), "vertex", number),
                        face.containsTexCoordIndices()
                                ? checked(
                                        face.getTexCoordIndex(place),
                                        obj.getNumTexCoords(),
                                        "texture coordinate",
                                        number)
                                : -1,
                        face.containsNormalIndices()
                                ? checked(face.getNormalIndex(place), obj.getNumNormals(), "normal", number)
                                : -1))
                .toList();
    }

    private int checked(int index, int count, String kind, int face) {
        if (index < 0 || index >= count) {
            throw new NodeException(
                    "file",
                    "Face " + (face + 1) + " of " + file.getFileName() + " names " + kind + " " + (index + 1)
                            + ", but there are " + count + ".");
        }
        return index;
    }

    private void triangulate(Obj obj, List<Corner> corners, List<Corner[]> triangles, Context context) {
        context.checkpoint();
        PolygonFill.cut(
                corners.stream().map(corner -> position(obj, corner)).toList(),
                fan -> {
                    for (int rim = 2; rim < fan.length; rim++) {
                        triangles.add(
                                new Corner[] {corners.get(fan[0]), corners.get(fan[rim - 1]), corners.get(fan[rim])});
                    }
                },
                context);
    }

    /** For corners that have none: that of the triangles around each position, weighted by their area. */
    private Vec3[] smoothNormals(Obj obj, List<Corner[]> triangles) {
        Vec3[] sums = new Vec3[obj.getNumVertices()];
        Arrays.fill(sums, Vec3.ZERO);
        for (Corner[] triangle : triangles) {
            Vec3 first = position(obj, triangle[0]);
            Vec3 area = position(obj, triangle[1])
                    .minus(first)
                    .cross(position(obj, triangle[2]).minus(first));
            Arrays.stream(triangle).forEach(corner -> sums[corner.position()] = sums[corner.position()].plus(area));
        }
        return sums;
    }

    private int add(Obj obj, Corner corner, Vec3[] smooth, Mesh.Builder mesh) {
        Vec3 given = corner.normal() < 0 ? Vec3.ZERO : vector(obj.getNormal(corner.normal()), 0);
        Vec3 uv = corner.uv() < 0 ? Vec3.ZERO : vector(obj.getTexCoord(corner.uv()), 0);
        FloatTuple vertex = obj.getVertex(corner.position());
        Vec3 own = vertex.getDimensions() >= 6 ? vector(vertex, 3) : Vec3.ONE;
        return mesh.vertex(
                position(obj, corner),
                given.unitOr(smooth[corner.position()].unitOr(Vec3.Y)),
                uv.x(),
                uv.y(),
                Color.of(own.x(), own.y(), own.z()).times(color));
    }

    private Vec3 position(Obj obj, Corner corner) {
        FloatTuple vertex = obj.getVertex(corner.position());
        if (vertex.getDimensions() < 3) {
            throw new NodeException(
                    "file",
                    "Vertex " + (corner.position() + 1) + " of " + file.getFileName()
                            + " has fewer than three numbers.");
        }
        return vector(vertex, 0);
    }

    private static Vec3 vector(FloatTuple tuple, int first) {
        IntToDoubleFunction at = index -> index < tuple.getDimensions() ? tuple.get(index) : 0;
        return new Vec3(at.applyAsDouble(first), at.applyAsDouble(first + 1), at.applyAsDouble(first + 2));
    }
}
