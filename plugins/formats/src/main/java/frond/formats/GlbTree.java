package frond.formats;

import frond.api.Context;
import frond.api.geometry.Column;
import frond.api.geometry.Instances;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which of a scene's objects become nodes of a glTF file, and which are merged into meshes. */
final class GlbTree {
    static final long BYTES_PER_NODE = 600;

    /** In an animated file, up to this many copies of a small object each get a mesh, so that they can move apart. */
    private static final int MOST_MOVING_COPIES = 256;

    /** A mesh of the file, which any number of nodes may show. */
    record Model(List<Part> parts, Color tint, String objectName) {
        Model(List<Part> parts, Color tint) {
            this(parts, tint, "");
        }

        /** That of its object, or else those of its materials. */
        String name() {
            return !objectName.isEmpty()
                    ? objectName
                    : parts.stream()
                            .map(part -> part.mesh().material().name())
                            .distinct()
                            .limit(4)
                            .collect(Collectors.joining(", "));
        }
    }

    /** A node with all below it. Equal children are held once here, and written out for each parent. */
    static final class Branch {
        final String name;
        final Transform place;
        final Map<String, Float> extras;
        final Optional<Model> model;
        final List<Branch> children;

        /** Its place in each frame, if it moves. */
        List<Transform> path = List.of();

        /** The frames in which it shows, if not in all. */
        Optional<BitSet> shown = Optional.empty();

        Branch(String name, Transform place, Map<String, Float> extras, Optional<Model> model, List<Branch> children) {
            this.name = name;
            this.place = place;
            this.extras = extras;
            this.model = model;
            this.children = children;
        }

        Branch(String name, Optional<Model> model, List<Branch> children) {
            this(name, Transform.NONE, Map.of(), model, children);
        }
    }

    private final String fileName;
    private final int share;
    private final OptionalInt onlyLevel;
    private final boolean animated;
    private final Context context;
    private final UniqueNames names = new UniqueNames();

    GlbTree(String fileName, int share, OptionalInt onlyLevel, boolean animated, Context context) {
        this.animated = animated;
        this.fileName = fileName;
        this.share = share;
        this.onlyLevel = onlyLevel;
        this.context = context;
    }

    /** A scene that is one object at the origin is its own root. */
    Branch root(Scene scene) {
        List<Branch> children = branches(scene, Color.WHITE);
        boolean alone = children.size() == 1
                && children.get(0)
                        .model
                        .filter(model -> model.objectName().isEmpty())
                        .isEmpty()
                && children.get(0).place.equals(Transform.NONE)
                && !animated;
        return alone ? children.get(0) : new Branch(fileName, Optional.empty(), children);
    }

    private List<Branch> branches(Scene scene, Color tint) {
        List<Branch> branches = new ArrayList<>();
        for (SceneItem item : scene.items()) {
            context.checkpoint();
            SceneObject object = item instanceof Part part
                    ? new SceneObject("", List.of(Scene.of(part.mesh())), part.instances(), false, context)
                    : (SceneObject) item;
            Instances places = object.instances();

            // What stands on a plant sways with it only as part of a mesh.
            boolean nodes = object.hasLevels()
                    || (!(animated && item.isOnPlant())
                            && (places.count() == 1
                                    ? hasName(object)
                                    : object.levels().get(0).triangleCount() >= Math.max(1, share)));
            Instances shared = places.only(place -> nodes && fitsANode(places.transform(place)), context);
            Instances copied = places.only(place -> !(nodes && fitsANode(places.transform(place))), context);
            if (shared.count() > 0) {
                branches.addAll(placed(object, shared, tint));
            }
            if (copied.count() > 0) {
                branches.addAll(merged(
                        object,
                        copied.equals(places)
                                ? item.parts()
                                : object.withInstances(copied, context).parts(),
                        tint));
            }
        }
        return branches;
    }

    private List<Branch> merged(SceneObject object, List<Part> parts, Color tint) {
        if (object.hasLevels()) {
            context.warn(
                    "A sheared or flattened copy cannot be a node, so it is merged at its finest level of detail.");
        }
        List<Branch> meshes = parts.stream()
                .filter(part -> part.mesh().triangleCount() > 0)
                .flatMap(this::movingApart)
                .map(part -> new Model(List.of(part), tint))
                .map(model -> new Branch(model.name(), Optional.of(model), List.of()))
                .toList();
        return object.name().isEmpty() || meshes.isEmpty()
                ? meshes
                : List.of(named(object.name(), object.name(), Transform.NONE, Map.of(), meshes));
    }

    /**
     * The node of a named object. If it has only one mesh, it holds that itself, since engines read a name such as UCX_oak from a mesh's own node.
     * Otherwise each of its meshes has its name, with the material's.
     */
    private static Branch named(
            String name, String objectName, Transform place, Map<String, Float> extras, List<Branch> contents) {
        Predicate<Branch> plain = branch ->
                branch.model.filter(model -> model.objectName().isEmpty()).isPresent()
                        && branch.place.equals(Transform.NONE)
                        && branch.extras.isEmpty();
        BiFunction<Branch, String, Optional<Model>> renamed =
                (branch, other) -> branch.model.map(model -> new Model(model.parts(), model.tint(), other));
        if (contents.size() == 1 && plain.test(contents.get(0))) {
            return new Branch(name, place, extras, renamed.apply(contents.get(0), objectName), List.of());
        }
        return new Branch(
                name,
                place,
                extras,
                Optional.empty(),
                contents.stream()
                        .map(branch -> plain.test(branch)
                                ? new Branch(
                                        branch.name, renamed.apply(branch, objectName + " " + branch.name), List.of())
                                : branch)
                        .toList());
    }

    private Stream<Part> movingApart(Part part) {
        int count = part.instances().count();
        return animated && count > 1 && count <= MOST_MOVING_COPIES && !part.isOnPlant()
                ? IntStream.range(0, count)
                        .mapToObj(copy -> new Part(part.mesh(), part.instances().only(other -> other == copy, context)))
                : Stream.of(part);
    }

    private List<Branch> placed(SceneObject object, Instances places, Color outerTint) {
        Color tint = meanTint(object, places).times(outerTint);
        List<Branch> contents =
                object.levels().size() == 1 ? branches(object.levels().get(0), tint) : List.of();
        Map<String, Column.Numbers> stored = places.attributes().stored().asNumbers();
        context.reserve((BYTES_PER_NODE + 100L * stored.size()) * places.count());
        boolean bare = object.name().isEmpty()
                && contents.size() == 1
                && contents.get(0).model.isPresent()
                && contents.get(0).place.equals(Transform.NONE);
        List<Branch> branches = new ArrayList<>();
        for (int place = 0; place < places.count(); place++) {
            Map<String, Float> extras = new LinkedHashMap<>();
            for (Map.Entry<String, Column.Numbers> column : stored.entrySet()) {
                extras.put(column.getKey(), (float) column.getValue().at(place));
            }
            String name = names.of(
                    bare ? contents.get(0).name : object.name().isEmpty() ? fileName : object.name(),
                    places.count() > 1);
            branches.add(
                    !object.name().isEmpty() && object.levels().size() == 1
                            ? named(name, object.name(), places.transform(place), extras, contents)
                            : new Branch(
                                    name,
                                    places.transform(place),
                                    extras,
                                    bare ? contents.get(0).model : Optional.empty(),
                                    bare
                                            ? List.of()
                                            : object.levels().size() == 1 ? contents : levels(object, name, tint)));
        }
        return branches;
    }

    /** Engines know levels by the ends of their names. */
    private List<Branch> levels(SceneObject object, String name, Color tint) {
        int last = object.levels().size() - 1;
        return (onlyLevel.isPresent()
                        ? IntStream.of(Math.min(last, onlyLevel.getAsInt()))
                        : IntStream.rangeClosed(0, last))
                .mapToObj(level -> new Branch(
                        name + "_LOD" + level,
                        Optional.of(Surfaces.in(object.levels().get(level)))
                                .filter(parts -> !parts.isEmpty())
                                .map(parts -> new Model(
                                        parts,
                                        tint,
                                        (object.name().isEmpty() ? fileName : object.name()) + "_LOD" + level)),
                        List.of()))
                .toList();
    }

    private static boolean hasName(SceneObject object) {
        return !object.name().isEmpty() || object.levels().get(0).objects().anyMatch(GlbTree::hasName);
    }

    private Color meanTint(SceneObject object, Instances places) {
        if (IntStream.range(0, places.count())
                .anyMatch(place -> !places.tint(place).equals(places.tint(0)))) {
            context.warn("Copies that share a mesh get the mean of their tints."
                    + (object.hasLevels() ? "" : " Raise the option share to keep each one's."));
        }
        ToDoubleFunction<ToDoubleFunction<Color>> mean = channel -> IntStream.range(0, places.count())
                .mapToObj(places::tint)
                .mapToDouble(channel)
                .average()
                .orElseThrow();
        return Color.of(
                mean.applyAsDouble(Color::red), mean.applyAsDouble(Color::green), mean.applyAsDouble(Color::blue));
    }

    /** A node can scale, mirror, turn and move, but not shear. */
    private static boolean fitsANode(Transform transform) {
        return fitsANode(transform, 1e-9);
    }

    static boolean fitsANode(Transform transform, double tolerance) {
        Vec3 x = transform.x().unitOr(Vec3.ZERO);
        Vec3 y = transform.y().unitOr(Vec3.ZERO);
        return Math.abs(x.cross(y).dot(transform.z().unitOr(Vec3.ZERO))) > 1 - tolerance;
    }
}
