package frond.core.scene;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Gives what was placed on a plant the bend of that plant's wood, so that they stay together in the wind. Sites come from
 * a skeleton and do not know the material of its tubes, so the wood is found here, by where it stands.
 */
final class SharedBend {
    /** A still mesh that fits a part less well than this is a hill or a house, and not its wood. */
    private static final double LEAST_FIT_OF_STILL_WOOD = 0.1;

    private SharedBend() {}

    static Scene apply(Scene scene, Context context) {
        Map<Double, Bounds> woods = new TreeMap<>();
        scene.parts().stream()
                .filter(part -> !part.isOnPlant())
                .forEach(part -> woods.merge(part.mesh().material().bend(), part.bounds(), Bounds::union));
        return bent(scene, woods, context);
    }

    private static Scene bent(Scene scene, Map<Double, Bounds> woods, Context context) {
        return scene.withItems(scene.items().stream()
                .map(item -> item.isOnPlant()
                        ? bendAt(item.bounds(), woods)
                                .map(bend -> bent(item, bend, context))
                                .orElse(item)
                        : item instanceof SceneObject object
                                        && object.instances().equals(Instances.ONCE)
                                ? object.withLevels(level -> bent(level, woods, context), context)
                                : item)
                .toList());
    }

    private static SceneItem bent(SceneItem item, double bend, Context context) {
        if (item.parts().stream().allMatch(part -> part.mesh().material().bend() == bend)) {
            return item;
        }
        if (item instanceof SceneObject object) {
            return object.withLevels(
                    level -> level.withItems(level.items().stream()
                            .map(inner -> bent(inner, bend, context))
                            .toList()),
                    context);
        }
        Part part = (Part) item;
        Material material = part.mesh().material();
        return new Part(
                part.mesh().withMaterial(material.withWind(bend, material.flutter())),
                part.instances(),
                part.source(),
                part.isOnPlant());
    }

    private static Optional<Double> bendAt(Bounds place, Map<Double, Bounds> woods) {
        return woods.entrySet().stream()
                .filter(wood -> fit(place, wood.getValue()) > (wood.getKey() > 0 ? 0 : LEAST_FIT_OF_STILL_WOOD))
                .max(Comparator.comparingDouble(wood -> fit(place, wood.getValue())))
                .map(Map.Entry::getKey);
    }

    /** The share of the box around two boxes that lies in both. A margin gives a flat one some volume. */
    private static double fit(Bounds first, Bounds second) {
        Vec3 around = first.union(second).size();
        Vec3 shared = first.size().plus(second.size()).minus(around);
        double margin = 0.02 * around.length();
        return Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                .mapToDouble(axis -> Math.max(0, shared.dot(axis) + margin) / (around.dot(axis) + margin))
                .reduce(1, (product, share) -> product * share);
    }
}
