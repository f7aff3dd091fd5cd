package frond.formats;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import frond.api.Context;
import frond.api.geometry.Transform;
import frond.api.io.Exporter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The glTF file of a {@link GlbTree}, or of a {@link GlbTimeline} of them. */
final class GlbAsset {
    /** One of the file's meshes: a model and, if it sways, the place that its morph targets are made for. */
    private record Shape(GlbTree.Model model, Optional<Transform> placing) {}

    private record Animated(GlbChannels channels, GlbWind wind, GlbCamera camera) {}

    private final Context context;
    private final GlbBuffer buffer;
    private final GlbMaterials materials = new GlbMaterials();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Shape, Integer> shapes = new LinkedHashMap<>();
    private final Optional<Animated> animated;

    GlbAsset(GlbTree.Branch root, Context context) {
        this(root, Optional.empty(), context);
    }

    GlbAsset(GlbTimeline timeline, Context context) {
        this(timeline.root, Optional.of(timeline), context);
    }

    private GlbAsset(GlbTree.Branch root, Optional<GlbTimeline> timeline, Context context) {
        this.context = context;
        buffer = new GlbBuffer(context);
        animated = timeline.map(frames -> new Animated(
                new GlbChannels(frames.moments, buffer), new GlbWind(frames, context), new GlbCamera(frames)));
        add(root, frame -> Transform.NONE, 0);
    }

    /** Takes the request that shares the images, unless they are to be embedded. */
    void write(OutputStream stream, Optional<Exporter.Request> sharing) throws IOException {
        Asset asset = new Asset();
        asset.setVersion("2.0");
        asset.setGenerator("Frond");
        var scene = new de.javagl.jgltf.impl.v2.Scene();
        scene.addNodes(0);
        GlTF gltf = new GlTF();
        gltf.setAsset(asset);
        gltf.addScenes(scene);
        gltf.setScene(0);
        gltf.setMeshes(meshes());
        animated.ifPresent(motion -> {
            Node camera = new Node();
            camera.setName("Camera");
            camera.setCamera(0);
            GlbChannels.Parts.of(motion.camera().path().get(0)).setOn(camera);
            scene.addNodes(GlbBuffer.added(nodes, camera));
            gltf.addCameras(motion.camera().lens(context));
            motion.channels().move(nodes.size() - 1, motion.camera().path());
            motion.channels().finish(gltf, context);
        });
        gltf.setNodes(nodes);
        materials.finish(gltf, buffer, sharing, context);
        buffer.write(gltf, stream);
    }

    /** The shapes of one model share all their data but the morph targets. */
    private List<de.javagl.jgltf.impl.v2.Mesh> meshes() {
        Map<GlbTree.Model, List<Shape>> byModel = shapes.keySet().stream()
                .collect(Collectors.groupingBy(Shape::model, LinkedHashMap::new, Collectors.toList()));
        byModel.keySet().forEach(model -> model.parts().forEach(part -> materials.note(part, model.tint())));
        List<de.javagl.jgltf.impl.v2.Mesh> meshes = Stream.generate(de.javagl.jgltf.impl.v2.Mesh::new)
                .limit(shapes.size())
                .toList();
        byModel.forEach((model, own) -> model.parts().forEach(part -> {
            GlbPrimitive data = new GlbPrimitive(part, context);
            MeshPrimitive shared = data.addTo(buffer, materials, model, animated.isPresent(), context);
            for (Shape shape : own) {
                var mesh = meshes.get(requireNonNull(shapes.get(shape)));
                MeshPrimitive primitive = new MeshPrimitive();
                primitive.setAttributes(shared.getAttributes());
                primitive.setIndices(shared.getIndices());
                primitive.setMaterial(shared.getMaterial());
                shape.placing().ifPresent(world -> {
                    primitive.setTargets(animated.orElseThrow().wind().targets(part, data.vertices(), world, buffer));
                    mesh.setExtras(GlbWind.names());
                });
                mesh.setName(model.name());
                mesh.addPrimitives(primitive);
            }
        }));
        return meshes;
    }

    /**
     * Gives its index.
     *
     * @param parent the place of its parent in the world, in each frame
     * @param from the first frame in which its parent shows
     */
    private int add(GlbTree.Branch branch, IntFunction<Transform> parent, int from) {
        context.checkpoint();
        context.reserve(GlbTree.BYTES_PER_NODE);
        Node node = new Node();
        int index = GlbBuffer.added(nodes, node);
        node.setName(branch.name);
        IntFunction<Transform> world =
                frame -> parent.apply(frame).times(branch.path.isEmpty() ? branch.place : branch.path.get(frame));
        int first =
                branch.shown.map(frames -> Math.max(from, frames.nextSetBit(0))).orElse(from);
        branch.model.ifPresent(model -> {
            Optional<Transform> placing =
                    animated.flatMap(motion -> motion.wind().placing(model, world.apply(first)));
            node.setMesh(shapes.computeIfAbsent(new Shape(model, placing), absent -> shapes.size()));
            placing.ifPresent(made -> animated.ifPresent(motion -> motion.channels()
                    .weigh(
                            index,
                            frame -> motion.wind()
                                    .weights(frame, world.apply(frame).origin().minus(made.origin())))));
        });
        if (!branch.place.equals(Transform.NONE)) {
            GlbChannels.Parts.of(branch.place).setOn(node);
        }
        if (!branch.path.isEmpty()) {
            animated.orElseThrow().channels().move(index, branch.path);
        }
        branch.shown.ifPresent(frames -> {
            node.setScale(frames.get(0) ? new float[] {1, 1, 1} : new float[3]);
            animated.orElseThrow().channels().show(index, frames);
        });
        if (!branch.extras.isEmpty()) {
            node.setExtras(branch.extras);
        }
        if (!branch.children.isEmpty()) {
            node.setChildren(branch.children.stream()
                    .map(child -> add(child, world, first))
                    .toList());
        }
        return index;
    }
}
