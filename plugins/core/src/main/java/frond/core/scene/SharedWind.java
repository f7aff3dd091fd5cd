package frond.core.scene;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * Makes the parts of each plant agree on its height and its bend, so that they stay together in the wind. Parts belong to one plant
 * if their wind frames have the same pivot and lineage. Their heights differ if they were made from different stages of its skeleton, and sites
 * do not know the material of the tubes around their skeleton.
 */
final class SharedWind {
    /** Pivots are compared on a grid of this many cells a metre, since instances hold their transforms in single precision. */
    private static final double CELLS_PER_METRE = 64;

    /** Stems whose feet are within this share of their height form one clump. */
    private static final double CLUMP = 0.1;

    private record Plant(Vec3 cell, long lineage) {
        /** The grid is offset, so that round numbers do not lie on the edge of a cell. */
        static Plant of(WindFrame frame) {
            Vec3 cells = frame.pivot().times(CELLS_PER_METRE).along(Vec3.ONE, 0.37);
            return new Plant(
                    new Vec3(Math.floor(cells.x()), Math.floor(cells.y()), Math.floor(cells.z())), frame.lineage());
        }
    }

    private final Map<Plant, Double> heights = new HashMap<>();
    private final Map<Plant, Material> woods = new LinkedHashMap<>();
    private final Context context;

    private SharedWind(Context context) {
        this.context = context;
    }

    static Scene apply(Scene scene, Context context) {
        SharedWind wind = new SharedWind(context);
        scene.parts().forEach(wind::note);
        return wind.shared(scene, Transform.NONE);
    }

    private void note(Part part) {
        Mesh mesh = part.mesh();
        if (part.instances().isOnce() && mesh.topology() != Mesh.Topology.LINES) {
            mesh.withOwnWindFrame().attributes().windFrames().forEach(own -> {
                WindFrame frame = own.moved(part.instances().transform(0));
                heights.merge(Plant.of(frame), frame.height(), Math::max);
                // A solid is preferred to a sheet, such as a mesh of leaves.
                woods.merge(Plant.of(frame), mesh.material(), (first, next) -> first.twoSided() ? next : first);
            });
        }
    }

    /** Takes the transform from the scene's own space to that of the whole. */
    private Scene shared(Scene scene, Transform outer) {
        return scene.withItems(
                scene.items().stream().map(item -> shared(item, outer)).toList());
    }

    private SceneItem shared(SceneItem item, Transform outer) {
        Instances instances = item.instances();
        if (item.isOnPlant()) {
            SceneItem raised = raised(instances.attributes(), outer)
                    .map(table -> item.withInstances(instances.withAttributes(table), context))
                    .orElse(item);
            return woodOf(instances
                            .attributes()
                            .windFrames()
                            .findFirst()
                            .orElseThrow()
                            .moved(outer))
                    .map(wood -> bent(raised, wood.bend()))
                    .orElse(raised);
        }
        if (!instances.isOnce()) {
            return item;
        }
        Transform place = outer.times(instances.transform(0));
        if (item instanceof Part part) {
            return raised(part.mesh().withOwnWindFrame().attributes(), place)
                    .map(table -> new Part(part.mesh().withAttributes(table), instances, part.source()))
                    .orElse(part);
        }
        return ((SceneObject) item).withLevels(level -> shared(level, place), context);
    }

    /** The material of the plant's own wood or, if the scene lacks that, of another stem of its clump. */
    private Optional<Material> woodOf(WindFrame frame) {
        Plant own = Plant.of(frame);
        ToDoubleFunction<Plant> distance =
                other -> other.cell().minus(own.cell()).length() / CELLS_PER_METRE;
        return Optional.ofNullable(woods.get(own))
                .or(() -> woods.keySet().stream()
                        .min(Comparator.comparingDouble(distance))
                        .filter(other -> distance.applyAsDouble(other) <= CLUMP * frame.height())
                        .map(woods::get));
    }

    /** The table with the full height of each plant, or nothing if it has those heights already. */
    private Optional<Attributes> raised(Attributes table, Transform place) {
        UnaryOperator<WindFrame> full = own -> {
            double height = heights.getOrDefault(Plant.of(own.moved(place)), 0.0)
                    / place.y().length();
            return height > 1.0001 * own.height() ? own.withHeight(height) : own;
        };
        return table.windFrames().allMatch(own -> full.apply(own).equals(own))
                ? Optional.empty()
                : Optional.of(table.withWindFrames(full));
    }

    private SceneItem bent(SceneItem item, double bend) {
        if (item.parts().stream().allMatch(part -> part.mesh().material().bend() == bend)) {
            return item;
        }
        if (item instanceof Part part) {
            Material material = part.mesh().material();
            return new Part(
                    part.mesh().withMaterial(material.withWind(bend, material.flutter())),
                    part.instances(),
                    part.source());
        }
        return ((SceneObject) item)
                .withLevels(
                        level -> level.withItems(level.items().stream()
                                .map(inner -> bent(inner, bend))
                                .toList()),
                        context);
    }
}
