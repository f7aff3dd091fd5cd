package frond.formats;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Reads one primitive of a glTF file. */
final class GltfMesh {
    private final GltfFile file;
    private final Context context;
    private final Map<String, Integer> attributes;
    private final GltfMaterials.Look look;
    private final int mode;
    private final GltfAccessor positions;
    private final Optional<GltfAccessor> indices;
    private final Optional<GltfAccessor> uvs;
    private final Optional<GltfAccessor> colors;
    private Vec3 lastLight = Vec3.ONE;
    private Color lastColor = Color.WHITE;

    private GltfMesh(GltfFile file, MeshPrimitive primitive, int mode, GltfMaterials.Look look, Context context) {
        this.file = file;
        this.context = context;
        this.look = look;
        this.mode = mode;
        attributes = primitive.getAttributes();
        positions = GltfAccessor.of(file, attributes.get("POSITION"), 3, context);
        indices = Optional.ofNullable(primitive.getIndices()).map(index -> GltfAccessor.of(file, index, 1, context));
        uvs = attribute("TEXCOORD_" + look.uvSet(), 2);
        colors = attribute("COLOR_0", 3);
    }

    /** Nothing for points and lines. */
    static Optional<Mesh> read(GltfFile file, MeshPrimitive primitive, GltfMaterials materials, Context context) {
        int mode = Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
        if (mode < GltfConstants.GL_TRIANGLES
                || primitive.getAttributes() == null
                || !primitive.getAttributes().containsKey("POSITION")) {
            file.omit("points and lines");
            return Optional.empty();
        }
        if (primitive.getTargets() != null) {
            file.omit("morph targets");
        }
        return Optional.of(
                new GltfMesh(file, primitive, mode, materials.look(primitive.getMaterial()), context).mesh());
    }

    private Optional<GltfAccessor> attribute(String name, int fewest) {
        Optional<GltfAccessor> found =
                Optional.ofNullable(attributes.get(name)).map(index -> GltfAccessor.of(file, index, fewest, context));
        if (found.isPresent() && found.get().count() < positions.count()) {
            throw file.refusal("is damaged: a mesh's " + name + " has fewer rows than it has vertices.");
        }
        return found;
    }

    /** Without normals, each triangle has its own vertices, and is flat. */
    private Mesh mesh() {
        int listed = indices.orElse(positions).count();
        int triangles = mode == GltfConstants.GL_TRIANGLES ? listed / 3 : Math.max(0, listed - 2);
        Optional<GltfAccessor> normals = attribute("NORMAL", 3);
        Limit.TRIANGLES.check(triangles);
        context.reserve(12L * triangles + 8L * Math.min(positions.count(), 3L * triangles));
        int[] corners = IntStream.range(0, 3 * triangles)
                .map(corner -> corner(corner / 3, corner % 3))
                .toArray();
        int[] rows = normals.isPresent() ? renumbered(corners) : corners;
        Optional<GltfAccessor> flutters = file.isFronds() ? attribute("TEXCOORD_2", 2) : Optional.empty();
        boolean flaps = flutters.filter(arms -> IntStream.of(rows).anyMatch(row -> arms.at(row, 0) > 0))
                .isPresent();
        Mesh.Builder mesh = Mesh.builder(
                        Mesh.Topology.TRIANGLES,
                        look.material().withWind(flutters.isPresent() ? 1 : 0, flaps ? 1 : 0),
                        context)
                .expect(rows.length, triangles);
        for (int vertex = 0; vertex < rows.length; vertex++) {
            int row = rows[vertex];
            Vec3 normal = (normals.isPresent() ? normals.get().vector(row) : faceNormal(rows, vertex - vertex % 3))
                    .unitOr(Vec3.Y);
            add(mesh, row, normal.isFinite() ? normal : Vec3.Y);
            // Frond's own files say how far a vertex is from the place that it flutters about, but not in which
            // direction.
            if (flaps) {
                mesh.anchor(
                        positions
                                .vector(row)
                                .along(
                                        normal.perpendicular(),
                                        Math.min(1e6, flutters.get().at(row, 0))),
                        0);
            }
        }
        IntUnaryOperator vertex = normals.isPresent() ? corner -> corners[corner] : corner -> corner;
        for (int corner = 0; corner < corners.length; corner += 3) {
            mesh.triangle(vertex.applyAsInt(corner), vertex.applyAsInt(corner + 1), vertex.applyAsInt(corner + 2));
        }
        return withStored(mesh.build(), own -> rows[own]);
    }

    /** Gives the rows that some corners use, in order, and turns each corner into its place among those. Several primitives may share one list of vertices. */
    private static int[] renumbered(int[] corners) {
        int least = IntStream.of(corners).min().orElse(0);
        BitSet used = new BitSet();
        IntStream.of(corners).forEach(row -> used.set(row - least));
        int[] rows = used.stream().map(row -> row + least).toArray();
        Arrays.setAll(
                corners,
                corner -> rows.length == used.length()
                        ? corners[corner] - least
                        : Arrays.binarySearch(rows, corners[corner]));
        return rows;
    }

    private Vec3 faceNormal(int[] rows, int first) {
        Vec3 start = positions.vector(rows[first]);
        return positions
                .vector(rows[first + 1])
                .minus(start)
                .cross(positions.vector(rows[first + 2]).minus(start));
    }

    private int corner(int triangle, int corner) {
        int place = switch (mode) {
            case GltfConstants.GL_TRIANGLES -> 3 * triangle + corner;
            case GltfConstants.GL_TRIANGLE_STRIP -> triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
            default -> corner == 2 ? 0 : triangle + corner + 1;
        };
        return indices.isPresent() ? indices.get().index(place, positions.count(), file) : place;
    }

    private void add(Mesh.Builder mesh, int row, Vec3 normal) {
        Vec3 position = positions.vector(row);
        Vec3 uv = uvs.isPresent()
                ? look.uvMap().apply(new Vec3(uvs.get().at(row, 0), uvs.get().at(row, 1), 0))
                : Vec3.ZERO;
        Vec3 light =
                colors.isPresent() ? Surfaces.product(look.color(), colors.get().vector(row)) : look.color();
        if (!position.isFinite() || !uv.isFinite() || !light.isFinite()) {
            throw file.refusal("is damaged: a vertex has a number that is infinite or not a number.");
        }
        if (!light.equals(lastLight)) {
            lastLight = light;
            lastColor = Color.ofLinear(light);
        }
        mesh.vertex(position, normal, uv.x(), 1 - uv.y(), lastColor);
    }

    /** An application's own attribute, such as {@code _MOSS}, becomes the stored attribute {@code moss}. */
    private Mesh withStored(Mesh mesh, IntUnaryOperator rows) {
        Attributes stored = Attributes.none(mesh.vertexCount());
        for (String key : new TreeSet<>(attributes.keySet())) {
            String name = key.toLowerCase(Locale.ROOT).replaceFirst("^_", "");
            if (key.startsWith("_") && isFree(name)) {
                GltfAccessor column = attribute(key, 1)
                        .orElseThrow(() -> file.refusal("is damaged: a mesh's " + key + " has no accessor."));
                stored = stored.with(
                        name,
                        column.components() < 3
                                ? (Column.Numbers) vertex -> column.at(rows.applyAsInt(vertex), 0)
                                : (Column.Vectors) vertex -> column.vector(rows.applyAsInt(vertex)),
                        context);
            } else if (key.startsWith("_")) {
                file.omit("the attribute " + key);
            }
        }
        return mesh.withAttributes(stored);
    }

    /** Whether a name can be that of a stored attribute. */
    static boolean isFree(String name) {
        return name.matches("(?!(n?[xyz]|[uv]|index|height|position|normal|.+_[xyzrgb])$)[a-z][a-z0-9_]*")
                && !Attributes.BUILT_IN.contains(name);
    }
}
