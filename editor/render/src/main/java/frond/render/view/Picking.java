package frond.render.view;

import frond.api.PlainContext;
import frond.api.geometry.Hit;
import frond.api.geometry.Ray;
import frond.api.geometry.SpatialIndex;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;

/** Finds the position on some meshes that is seen at one spot of the picture. */
public final class Picking {
    /** A twig counts if it is within this share of the picture's height. */
    private static final double TOLERANCE = 0.006;

    private Picking() {}

    public static Optional<Vec3> at(Ray ray, List<Part> parts) {
        return SpatialIndex.pick(Scene.EMPTY.withParts(parts), ray, TOLERANCE, new PlainContext())
                .map(Hit::position);
    }
}
