package frond.formats;

import de.javagl.jgltf.impl.v2.Node;
import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the node hierarchy of a glTF file into a scene. Siblings that have the same contents and a like name become instances of one object. */
final class GltfNodes {
    private static final int DEEPEST = 500;
    /** Each object lists all parts within it, so deeper nodes that have no mesh are folded into their children. */
    private static final int DEEPEST_KEPT = 16;

    private static final Pattern LEVEL = Pattern.compile("(?s).*_LOD(\\d{1,2})");

    /** What a node holds, in its own space. Equal contents are one object, so they compare by identity. */
    private static final class Contents {
        final List<Scene> levels;

        Contents(List<Scene> levels) {
            this.levels = levels;
        }
    }

    private record Placed(String name, Contents contents, Transform place, Map<String, Double> extras) {}

    /** Programs number the copies of an object, as in oak.001 or oak_2. */
    private record Kind(String stem, Contents contents) {}

    private final GltfFile file;
    private final Context context;
    private final GltfMaterials materials;
    private final BitSet visited = new BitSet();
    private final Map<Integer, List<Mesh>> meshes = new HashMap<>();
    private final Map<List<?>, Contents> known = new HashMap<>();

    GltfNodes(GltfFile file, Context context) {
        this.file = file;
        this.context = context;
        materials = new GltfMaterials(file, context);
    }

    /** The file's default scene, or else its first, or else all nodes that are no child. */
    Scene scene() {
        if (!GltfFile.list(file.json.getScenes()).isEmpty()) {
            return Scene.EMPTY.withItems(objects(placed(
                    file.item(file.json.getScenes(), Objects.requireNonNullElse(file.json.getScene(), 0), "scene")
                            .getNodes(),
                    0)));
        }
        List<Node> nodes = GltfFile.list(file.json.getNodes());
        Set<Integer> children = nodes.stream()
                .flatMap(node -> GltfFile.list(node.getChildren()).stream())
                .collect(Collectors.toSet());
        return Scene.EMPTY.withItems(objects(placed(
                IntStream.range(0, nodes.size())
                        .boxed()
                        .filter(node -> !children.contains(node))
                        .toList(),
                0)));
    }

    /** A node that is scaled to nothing is hidden. */
    private List<Placed> placed(@Nullable List<Integer> indices, int depth) {
        List<Placed> all = new ArrayList<>();
        for (int index : GltfFile.list(indices)) {
            context.checkpoint();
            context.reserve(GlbTree.BYTES_PER_NODE);
            Node node = file.item(file.json.getNodes(), index, "node");
            if (visited.get(index)) {
                throw file.refusal("is damaged: node " + index + " is within itself, or has two parents.");
            }
            if (depth > DEEPEST) {
                throw file.refusal("passes the limit of " + DEEPEST + " nodes within each other.");
            }
            visited.set(index);
            Transform place = place(node, index);
            if (place.determinant() != 0 && depth > DEEPEST_KEPT && node.getMesh() == null) {
                placed(node.getChildren(), depth + 1)
                        .forEach(child -> all.add(
                                new Placed(child.name, child.contents, place.times(child.place), child.extras)));
            } else if (place.determinant() != 0) {
                all.add(new Placed(
                        Objects.requireNonNullElse(node.getName(), ""), contents(node, depth), place, extras(node)));
            }
        }
        return all;
    }

    private Contents contents(Node node, int depth) {
        List<Placed> children = placed(node.getChildren(), depth + 1);
        Map<?, ?> copies = GltfFile.extension(node.getExtensions(), "EXT_mesh_gpu_instancing");
        boolean levelled = node.getMesh() == null
                && children.size() > 1
                && IntStream.range(0, children.size()).allMatch(level -> levelOf(children.get(level)) == level);
        List<?> key = List.of(
                Optional.ofNullable(node.getMesh()),
                copies,
                levelled,
                children.stream()
                        .map(child -> List.of(
                                levelled ? "" : child.name.replaceAll("[._]\\d+", ""),
                                child.contents,
                                child.place,
                                child.extras))
                        .toList());
        return known.computeIfAbsent(key, absent -> {
            if (levelled) {
                return new Contents(children.stream()
                        .map(child -> child.contents.levels.get(0).transformed(child.place, context))
                        .toList());
            }
            Instances places = copies.get("attributes") instanceof Map<?, ?> columns ? copies(columns) : Instances.ONCE;
            Stream<SceneItem> own = node.getMesh() == null
                    ? Stream.empty()
                    : meshes(node.getMesh()).stream().map(mesh -> new Part(mesh, places));
            return new Contents(List.of(Scene.EMPTY.withItems(
                    Stream.concat(own, objects(children).stream()).toList())));
        });
    }

    private static int levelOf(Placed child) {
        Matcher name = LEVEL.matcher(child.name);
        return name.matches() ? Integer.parseInt(name.group(1)) : -1;
    }

    private List<SceneObject> objects(List<Placed> siblings) {
        Map<Kind, List<Placed>> kinds = siblings.stream()
                .collect(Collectors.groupingBy(
                        each -> new Kind(each.name.replaceFirst("[._]\\d+$", ""), each.contents),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<SceneObject> objects = new ArrayList<>();
        context.checkpoint();
        context.reserve(GlbTree.BYTES_PER_NODE
                * kinds.keySet().stream()
                        .mapToLong(kind -> kind.contents.levels.get(0).parts().size())
                        .sum());
        kinds.forEach((kind, copies) -> objects.add(new SceneObject(
                copies.size() == 1 ? copies.get(0).name : kind.stem,
                kind.contents.levels,
                instances(copies),
                false,
                context)));
        return objects;
    }

    private Instances instances(List<Placed> copies) {
        if (copies.size() == 1
                && copies.get(0).place.equals(Transform.NONE)
                && copies.get(0).extras.isEmpty()) {
            return Instances.ONCE;
        }
        Instances.Builder places = Instances.builder(context);
        copies.forEach(copy -> places.add(copy.place, Color.WHITE));
        Attributes stored = Attributes.none(copies.size());
        for (String name : copies.get(0).extras.keySet()) {
            stored = stored.with(
                    name, (Column.Numbers) copy -> copies.get(copy).extras.getOrDefault(name, 0.0), context);
        }
        return places.build().withAttributes(stored);
    }

    /** The numbers among a node's custom properties. */
    private static Map<String, Double> extras(Node node) {
        Map<String, Double> numbers = new TreeMap<>();
        if (node.getExtras() instanceof Map<?, ?> all) {
            all.forEach((name, value) -> {
                if (value instanceof Number number
                        && Float.isFinite(number.floatValue())
                        && GltfMesh.isFree(name.toString())
                        && numbers.size() < Limit.ATTRIBUTES.most() / 2) {
                    numbers.put(name.toString(), number.doubleValue());
                }
            });
        }
        return numbers;
    }

    private List<Mesh> meshes(int index) {
        return meshes.computeIfAbsent(
                index,
                absent -> GltfFile.list(
                                file.item(file.json.getMeshes(), index, "mesh").getPrimitives())
                        .stream()
                        .flatMap(primitive -> GltfMesh.read(file, primitive, materials, context).stream())
                        .filter(mesh -> mesh.triangleCount() > 0)
                        .toList());
    }

    private Instances copies(Map<?, ?> columns) {
        BiFunction<String, Integer, Optional<GltfAccessor>> column =
                (name, fewest) -> columns.get(name) instanceof Integer index
                        ? Optional.of(GltfAccessor.of(file, index, fewest, context))
                        : Optional.empty();
        Optional<GltfAccessor> moves = column.apply("TRANSLATION", 3);
        Optional<GltfAccessor> turns = column.apply("ROTATION", 4);
        Optional<GltfAccessor> scales = column.apply("SCALE", 3);
        int count = Stream.of(moves, turns, scales)
                .flatMap(Optional::stream)
                .mapToInt(GltfAccessor::count)
                .min()
                .orElse(1);
        Instances.Builder places = Instances.builder(context).expect(count);
        IntStream.range(0, count)
                .forEach(row -> places.add(
                        finite(
                                Transform.of(
                                        moves.map(rows -> rows.vector(row)).orElse(Vec3.ZERO),
                                        turns.map(rows -> rotation(rows.vector(row), rows.at(row, 3)))
                                                .orElse(Rotation.NONE),
                                        scales.map(rows -> rows.vector(row)).orElse(Vec3.ONE)),
                                "an instance"),
                        Color.WHITE));
        return places.build();
    }

    private Transform place(Node node, int index) {
        float[] matrix = node.getMatrix();
        float[] turn = Objects.requireNonNullElseGet(node.getRotation(), node::defaultRotation);
        return finite(
                matrix != null
                        ? new Transform(vector(matrix, 0), vector(matrix, 4), vector(matrix, 8), vector(matrix, 12))
                        : node.getTranslation() == null && node.getRotation() == null && node.getScale() == null
                                ? Transform.NONE
                                : Transform.of(
                                        vector(
                                                Objects.requireNonNullElseGet(
                                                        node.getTranslation(), node::defaultTranslation),
                                                0),
                                        rotation(vector(turn, 0), turn[3]),
                                        vector(Objects.requireNonNullElseGet(node.getScale(), node::defaultScale), 0)),
                "node " + index);
    }

    private Transform finite(Transform place, String what) {
        if (!Double.isFinite(place.determinant()) || !place.origin().isFinite()) {
            throw file.refusal("is damaged: " + what + " has a number that is infinite or not a number.");
        }
        return place;
    }

    private static Rotation rotation(Vec3 axis, double w) {
        double length = Math.sqrt(axis.dot(axis) + w * w);
        return length > 0
                ? new Rotation(axis.x() / length, axis.y() / length, axis.z() / length, w / length)
                : Rotation.NONE;
    }

    private static Vec3 vector(float[] numbers, int from) {
        return new Vec3(numbers[from], numbers[from + 1], numbers[from + 2]);
    }
}
