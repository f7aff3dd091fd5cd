package frond.formats;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.scene.Sway;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes all the instances of a part as one primitive. The merged mesh is never built: each of the file's vertices is worked out from
 * its instance and its vertex of the mesh as it is written.
 */
final class GlbPrimitive {

    private final Part part;
    private final Mesh mesh;
    private final Instances instances;
    private final boolean bumped;
    private final Tangents tangents;

    /** How many of the file's vertices one instance has. */
    private final int each;

    private int lastInstance = -1;
    private Transform lastPlace = Transform.NONE;
    private int lastRow = -1;
    private @Nullable Sway lastSway;

    GlbPrimitive(Part part, Context context) {

        this.part = part;
        mesh = part.mesh();
        instances = part.instances();
        Limit.TRIANGLES.check((double) mesh.triangleCount() * instances.count());
        bumped = mesh.material().surface().image(Surface.Layer.NORMALS).isPresent();
        tangents = new Tangents(mesh, bumped, context);
        each = tangents.vertices.length;
    }

    /** An {@code animated} file plays as it is, so it has no texture coordinates that only an engine's own shader could use. */
    MeshPrimitive addTo(
            GlbBuffer buffer, GlbMaterials materials, GlbTree.Model model, boolean animated, Context context) {
        int count = each * instances.count();
        Column.Vectors positions = row -> place(row).apply(mesh.position(vertex(row)));
        Column.Vectors normals =
                row -> place(row).normal(mesh.normal(vertex(row))).unitOr(Vec3.Y);
        Function<Color, Vec3> shares = materials.shares(mesh, model.tint());
        MeshPrimitive primitive = new MeshPrimitive();
        primitive.addAttributes("POSITION", buffer.addPositions(count, positions));
        primitive.addAttributes("NORMAL", buffer.addVectors(count, normals));
        primitive.addAttributes(
                "COLOR_0",
                buffer.addVectors(
                        count, row -> shares.apply(mesh.color(vertex(row)).times(instances.tint(row / each)))));

        Map<String, List<Column.Numbers>> columns = new LinkedHashMap<>();
        // In glTF, v runs down from the top of a texture.
        if (!animated
                || Stream.of(Surface.Layer.values())
                        .anyMatch(
                                layer -> mesh.material().surface().image(layer).isPresent())) {
            columns.put("TEXCOORD_0", List.of(row -> mesh.u(vertex(row)), row -> 1 - mesh.v(vertex(row))));
        }
        if (!animated && (mesh.material().bend() > 0 || mesh.material().flutter() > 0)) {
            columns.put(
                    "TEXCOORD_1",
                    List.of(row -> sway(row).bend(), row -> sway(row).limbPhase()));
            columns.put(
                    "TEXCOORD_2",
                    List.of(
                            row -> sway(row).flutter() * sway(row).arm().length(),
                            row -> sway(row).leafPhase()));
        }
        addStored(columns, instances.attributes(), row -> row / each, context);
        addStored(columns, mesh.attributes(), this::vertex, context);
        if (bumped) {
            columns.put("TANGENT", tangents(normals));
        }
        columns.forEach((name, components) -> primitive.addAttributes(name, buffer.addFloats(count, components)));
        primitive.setIndices(buffer.addIndices(tangents.indices.length * instances.count(), this::index));
        primitive.setMaterial(materials.numberOf(mesh));
        return primitive;
    }

    /** The mesh's vertex for each vertex of one instance in the file. */
    int[] vertices() {
        return tangents.vertices;
    }

    /** The specification leaves names that start with an underscore to applications. */
    private static void addStored(
            Map<String, List<Column.Numbers>> columns, Attributes table, IntUnaryOperator element, Context context) {
        table.stored().names().stream()
                .filter(name -> Surfaces.isPortable(name, context))
                .forEach(name -> columns.put(
                        "_" + name.toUpperCase(Locale.ROOT),
                        table.get(name).orElseThrow().components().stream()
                                .<Column.Numbers>map(component -> row -> component.at(element.applyAsInt(row)))
                                .toList()));
    }

    /** X, y, z and the handedness, which a mirror reverses. */
    private List<Column.Numbers> tangents(Column.Vectors normals) {
        Column.Vectors directions = row -> {
            Vec3 normal = normals.at(row);
            Vec3 along = place(row).direction(tangents.direction(row % each));
            return along.along(normal, -along.dot(normal)).unitOr(normal.perpendicular());
        };
        Column.Numbers handedness =
                row -> tangents.isMirrored(row % each) == (place(row).determinant() < 0) ? 1 : -1;
        return Stream.concat(directions.components().stream(), Stream.of(handedness))
                .toList();
    }

    /** In a mirrored instance, each triangle's second and third corner change places. */
    private int index(int position) {
        int first = position / tangents.indices.length * each;
        int own = position % tangents.indices.length;
        return first + tangents.indices[own % 3 > 0 && place(first).determinant() < 0 ? own + 3 - 2 * (own % 3) : own];
    }

    private int vertex(int row) {
        return tangents.vertices[row % each];
    }

    private Sway sway(int row) {
        if (lastSway == null || row != lastRow) {
            lastRow = row;
            lastSway = Sway.of(part, row / each, vertex(row));
        }
        return lastSway;
    }

    /** Rows are read in order, so the last instance's transform is kept. */
    private Transform place(int row) {
        if (row / each != lastInstance) {
            lastInstance = row / each;
            lastPlace = instances.transform(lastInstance);
        }
        return lastPlace;
    }
}
