package frond.formats;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.GltfAssetWriterV2;
import frond.api.Context;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** The glTF file of a {@link GlbTree}. */
final class GlbAsset {

    private final Context context;
    private final GlbBuffer buffer;
    private final GlbMaterials materials = new GlbMaterials();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<GlbTree.Model, Integer> models = new LinkedHashMap<>();

    GlbAsset(GlbTree.Branch root, Context context) {
        this.context = context;
        buffer = new GlbBuffer(context);
        add(root);
    }

    void write(OutputStream stream) throws IOException {
        Map<Part, Mesh> baked = new HashMap<>();
        models.keySet()
                .forEach(model -> model.parts()
                        .forEach(part -> materials.note(
                                baked.computeIfAbsent(part, absent -> part.baked(context)), model.tint())));
        List<de.javagl.jgltf.impl.v2.Mesh> meshes = new ArrayList<>();
        for (GlbTree.Model model : models.keySet()) {
            var mesh = new de.javagl.jgltf.impl.v2.Mesh();
            mesh.setName(model.name());
            mesh.setPrimitives(model.parts().stream()
                    .map(part -> primitive(requireNonNull(baked.get(part)), model))
                    .toList());
            meshes.add(mesh);
            context.progress(0.8 * meshes.size() / models.size());
        }
        Asset asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("Frond");
        var scene = new de.javagl.jgltf.impl.v2.Scene();
        scene.addNodes(0);
        GlTF gltf = new GlTF();
        gltf.setAsset(asset);
        gltf.addScenes(scene);
        gltf.setScene(0);
        gltf.setNodes(nodes);
        gltf.setMeshes(meshes);
        materials.finish(gltf, buffer, context);
        new GltfAssetWriterV2().writeBinary(new GltfAssetV2(gltf, buffer.finish(gltf)), stream);
    }

    /** Gives its index. */
    private int add(GlbTree.Branch branch) {
        context.checkpoint();
        context.reserve(GlbTree.BYTES_PER_NODE);
        Node node = new Node();
        int index = GlbBuffer.added(nodes, node);
        node.setName(branch.name);
        branch.model.ifPresent(model -> node.setMesh(models.computeIfAbsent(model, absent -> models.size())));
        if (!branch.place.equals(Transform.NONE)) {
            place(node, branch.place);
        }
        if (!branch.extras.isEmpty()) {
            node.setExtras(branch.extras);
        }
        if (!branch.children.isEmpty()) {
            node.setChildren(branch.children.stream().map(this::add).toList());
        }
        return index;
    }

    private static void place(Node node, Transform transform) {
        Rotation rotation =
                Rotation.along(transform.y().unitOr(Vec3.Y), transform.z().unitOr(Vec3.Z));
        node.setTranslation(floats(transform.origin()));
        node.setRotation(
                new float[] {(float) rotation.x(), (float) rotation.y(), (float) rotation.z(), (float) rotation.w()});
        node.setScale(floats(new Vec3(
                Math.copySign(transform.x().length(), transform.determinant()),
                transform.y().length(),
                transform.z().length())));
    }

    private MeshPrimitive primitive(Mesh mesh, GlbTree.Model model) {
        boolean bumped = mesh.material().surface().image(Surface.Layer.NORMALS).isPresent();
        Tangents tangents = new Tangents(mesh, bumped, context);
        Map<String, List<Column.Numbers>> columns = new LinkedHashMap<>();
        columns.put("NORMAL", ((Column.Vectors) vertex -> mesh.normal(vertex).unitOr(Vec3.Y)).components());
        columns.put("COLOR_0", materials.shares(mesh, model.tint()).components());
        // In glTF, v runs down from the top of a texture.
        columns.put("TEXCOORD_0", List.of(mesh::u, vertex -> 1 - mesh.v(vertex)));
        WindWeights wind = new WindWeights(mesh, model.height());
        if (!wind.isStill()) {
            columns.put("TEXCOORD_1", List.of(wind::bend, wind::limbPhase));
            columns.put("TEXCOORD_2", List.of(wind::flutter, wind::leafPhase));
        }
        // The specification leaves names that start with an underscore to applications.
        mesh.attributes().stored().names().stream()
                .filter(name -> Surfaces.isPortable(name, context))
                .forEach(name -> columns.put(
                        "_" + name.toUpperCase(Locale.ROOT),
                        mesh.attributes().get(name).orElseThrow().components()));
        MeshPrimitive primitive = new MeshPrimitive();
        primitive.addAttributes("POSITION", buffer.addPositions(tangents.vertices, mesh));
        columns.forEach(
                (name, components) -> primitive.addAttributes(name, buffer.addFloats(tangents.vertices, components)));
        if (bumped) {
            primitive.addAttributes(
                    "TANGENT",
                    buffer.addFloats(
                            IntStream.range(0, tangents.vertices.length).toArray(), tangents.components()));
        }
        primitive.setIndices(buffer.addIndices(tangents.indices));
        primitive.setMaterial(materials.numberOf(mesh));
        return primitive;
    }

    private static float[] floats(Vec3 vector) {
        return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
    }
}
