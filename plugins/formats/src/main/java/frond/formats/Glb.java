package frond.formats;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.io.Exporter;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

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
        boolean separate,

        @In(value = "false", doc = "Holds the timeline: the camera, moving objects, wind and growth.")
        boolean animate,

        @In(
                value = "12",
                min = 2,
                max = 1000,
                softMax = 60,
                when = "animate=true",
                doc =
                        "A mesh that changes its shape, as in growth, is held at most this many times, which are shown in turn.")
        int stages,

        @In(
                value = "true",
                doc =
                        "Whether the images are in the file. Otherwise they are PNG files beside it, each written once for all exports to that folder.")
        boolean embed)
        implements Exporter {
    @Override
    public void export(Request request, Context context) throws IOException {
        Scene fullest = animate ? GlbTimeline.fullest(request) : request.scene();
        Surfaces.required(fullest, request, context);
        int files = separate ? levels(fullest) : 1;
        if (files > 1) {
            request.report("The other levels of detail are beside it, from " + request.baseName() + ".LOD1.glb on.");
        }
        for (int file = 0; file < files; file++) {
            OptionalInt level = separate ? OptionalInt.of(file) : OptionalInt.empty();
            Function<Scene, GlbTree.Branch> tree =
                    scene -> new GlbTree(request.baseName(), share, level, animate, context).root(scene);
            GlbAsset asset = animate
                    ? new GlbAsset(new GlbTimeline(request, tree, stages, context), context)
                    : new GlbAsset(tree.apply(request.scene()), context);
            OutputStream stream = file == 0 ? request.open() : request.openBeside("LOD" + file + ".glb");
            asset.write(stream, Optional.of(request).filter(any -> !embed));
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
