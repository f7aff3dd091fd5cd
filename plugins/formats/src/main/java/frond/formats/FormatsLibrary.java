package frond.formats;

import frond.api.NodeLibrary;
import frond.api.Registry;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class FormatsLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.node(MeshFile.class);
        registry.packer(new ObjPacker());
        registry.node(ImageFile.class);
        registry.node(SceneFile.class);
        registry.packer(new GltfPacker("gltf"));
        registry.packer(new GltfPacker("glb"));
        registry.migration(MeshFile.class, 1, MeshFile::fromVersion1);
        List.of(Glb.class, Wavefront.class, Ply.class, Stl.class, Svg.class).forEach(registry::exporter);
    }
}
