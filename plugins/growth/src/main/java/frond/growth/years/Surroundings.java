package frond.growth.years;

import frond.api.Context;
import frond.api.geometry.Force;
import frond.api.geometry.Ray;
import frond.api.geometry.SpatialIndex;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.growth.Solid;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What stands around the trees, in world space. {@code forces} include the one that keeps wood out of the shade's meshes. */
record Surroundings(List<Force> forces, Optional<Shade> shade) {
    /** The meshes that cast shade, and the height of their top. */
    record Shade(SpatialIndex surface, double top) implements Solid {
        /** The height above which a ray from a position toward the sky is free, or the lowest number if all of it is. */
        double darkBelow(Vec3 position, Vec3 toSky) {
            double reach = (top - position.y()) / toSky.y() + 0.01;
            return reach <= 0
                    ? Double.NEGATIVE_INFINITY
                    : surface.firstHit(new Ray(position.along(toSky, reach), toSky.times(-1)), reach)
                            .map(hit -> hit.position().y())
                            .orElse(Double.NEGATIVE_INFINITY);
        }
    }

    static Surroundings of(List<Force> forces, List<Scene> shade, Context context) {
        Scene meshes = Scene.EMPTY.withParts(
                shade.stream().flatMap(scene -> scene.parts().stream()).toList());
        Optional<Shade> solid = meshes.parts().isEmpty()
                ? Optional.empty()
                : Optional.of(new Shade(
                        new SpatialIndex(meshes, context), meshes.bounds().max().y()));
        return new Surroundings(
                Stream.<Force>concat(forces.stream(), solid.stream()).toList(), solid);
    }

    /** Whether a position in a tree lies right under a mesh that casts shade. The light's grid is too coarse to tell. */
    boolean covers(Tree.Origin tree, Vec3 position) {
        return shade.isPresent()
                && shade.get()
                        .surface()
                        .separates(tree.toWorld(position), tree.toWorld(position.along(Vec3.Y, Canopy.CELL)));
    }

    /** Whether anything keeps wood of some radius from moving between two positions. */
    boolean blocks(Vec3 from, Vec3 to, double radius) {
        Vec3 move = to.minus(from);
        Force.Stride stride = new Force.Stride(from, move.unitOr(Vec3.Y), move.length(), radius, 0);
        for (Force force : forces) {
            if (force.stops(stride)) {
                return true;
            }
        }
        return false;
    }

    long bytes() {
        return forces.stream().mapToLong(Force::bytes).sum();
    }
}
