package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

@Info(
        id = "scene-file",
        category = "Shapes",
        keywords = "import model glb gltf",
        doc =
                "The objects of a glTF file, with their names, instances, materials and images. Use it as scenery, as an obstacle, as shade or as a leaf.")
public record SceneFile(
        @In(
                value = "",
                card = true,
                doc = "The .glb or .gltf file. It is read again when it, or a file that it names, changes.")
        Path file)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        if (!Files.isRegularFile(file)) {
            throw new NodeException(
                    "file",
                    Files.isDirectory(file) ? "Choose a .glb or .gltf file." : "There is no file " + file + ".");
        }
        try {
            GltfFile gltf = GltfFile.read(file, context);
            Scene scene = new GltfNodes(gltf, context).scene();
            if (scene.parts().isEmpty()) {
                throw gltf.refusal("holds no triangles.");
            }
            gltf.warnOfOmissions();
            return scene;
        } catch (IOException e) {
            throw new NodeException("file", "Cannot read " + file + ": " + e.getMessage());
        }
    }
}
