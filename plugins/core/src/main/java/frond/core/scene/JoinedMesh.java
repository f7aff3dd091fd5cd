package frond.core.scene;

import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import java.util.List;

/** Makes one mesh of a scene, for an input that takes only a mesh, such as an obstacle. */
public final class JoinedMesh {
    private JoinedMesh() {}

    /** A mesh has one material, so if the scene has several, each gives its vertices its mean colour. */
    public static Mesh of(Scene scene, Context context) {
        List<Part> parts = scene.parts().stream()
                .filter(part -> part.mesh().triangleCount() > 0)
                .toList();
        if (parts.size() == 1) {
            return parts.get(0).baked(context);
        }
        List<Material> materials = parts.stream()
                .map(part -> part.mesh().material())
                .distinct()
                .limit(2)
                .toList();
        Mesh.Builder joined = Mesh.builder(
                        Mesh.Topology.TRIANGLES, materials.size() == 1 ? materials.get(0) : Material.PLAIN, context)
                .expect(
                        parts.stream()
                                .mapToLong(part -> (long) part.mesh().vertexCount()
                                        * part.instances().count())
                                .sum(),
                        scene.triangleCount());
        int count = 0;
        for (Part part : parts) {
            Mesh mesh = part.baked(context);
            Color tint = materials.size() == 1 ? Color.WHITE : meanColor(mesh.material());
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                joined.vertex(
                        mesh.position(vertex),
                        mesh.normal(vertex),
                        mesh.u(vertex),
                        mesh.v(vertex),
                        mesh.color(vertex).times(tint));
            }
            int first = count;
            mesh.forEachTriangle((a, b, c) -> joined.triangle(first + a, first + b, first + c));
            count += mesh.vertexCount();
        }
        return joined.build();
    }

    public static Color meanColor(Material material) {
        return material.surface()
                .image(Surface.Layer.COLOR)
                .map(Image::meanColor)
                .orElse(Color.WHITE)
                .times(material.color());
    }
}
