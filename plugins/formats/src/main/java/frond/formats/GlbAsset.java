package frond.formats;

import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import frond.api.Context;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        models.keySet().forEach(model -> model.parts().forEach(part -> materials.note(part, model.tint())));
        List<de.javagl.jgltf.impl.v2.Mesh> meshes = new ArrayList<>();
        for (GlbTree.Model model : models.keySet()) {
            var mesh = new de.javagl.jgltf.impl.v2.Mesh();
            mesh.setName(model.name());
            mesh.setPrimitives(model.parts().stream()
                    .map(part -> new GlbPrimitive(part, context).addTo(buffer, materials, model, context))
                    .toList());
            meshes.add(mesh);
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
        buffer.write(gltf, stream);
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

    private static float[] floats(Vec3 vector) {
        return new float[] {(float) vector.x(), (float) vector.y(), (float) vector.z()};
    }
}
