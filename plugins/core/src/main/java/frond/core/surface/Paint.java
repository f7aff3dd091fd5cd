package frond.core.surface;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;

@Info(id = "paint", category = "Color", keepsPlaces = true, doc = "Gives a mesh another material.")
public record Paint(
        @In(doc = "The mesh.") Mesh mesh,
        @In(doc = "Its new material.") Material material) implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        return mesh.withMaterial(material);
    }
}
