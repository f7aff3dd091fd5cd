package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.io.Exporter;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalInt;

@Info(
        id = "glb",
        title = "glTF",
        category = "",
        usesPixels = false,
        doc = "Meshes, materials and images for game engines, in one binary file.")
public record Glb(
        @In(
                value = "400",
                min = 0,
                doc = "A repeated object of this many triangles or more is held once, and a smaller one is copied.")
        int share,

        @In(
                value = "true",
                doc =
                        "Whether each level of detail after the first goes into a file of its own. Otherwise most programs show all levels in one place.")
        boolean separate)
        implements Exporter {
    @Override
    public void export(Request request, Context context) throws IOException {
        Surfaces.required(request, context);
        int files = separate ? levels(request.scene()) : 1;
        if (files > 1) {
            request.report("The other levels of detail are beside it, from " + request.baseName() + ".LOD1.glb on.");
        }
        for (int file = 0; file < files; file++) {
            GlbTree tree = new GlbTree(
                    request.baseName(), share, separate ? OptionalInt.of(file) : OptionalInt.empty(), context);
            GlbAsset asset = new GlbAsset(tree.root(request.scene()), context);
            OutputStream stream = file == 0 ? request.open() : request.openBeside("LOD" + file + ".glb");
            asset.write(stream);
            stream.flush();
        }
    }

    private static int levels(Scene scene) {
        return scene.objects()
                .filter(SceneObject::hasLevels)
                .mapToInt(object ->
                        Math.max(object.levels().size(), levels(object.levels().get(0))))
                .max()
                .orElse(1);
    }
}
