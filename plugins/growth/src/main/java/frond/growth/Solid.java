package frond.growth;

import frond.api.Context;
import frond.api.geometry.Force;
import frond.api.geometry.Mesh;
import frond.api.geometry.SpatialIndex;
import frond.api.value.Vec3;

/** A force that no wood passes through or starts within. */
public interface Solid extends Force {
    SpatialIndex surface();

    /** Warns if there is nothing to meet. */
    static SpatialIndex index(Mesh mesh, Context context) {
        if (mesh.triangleCount() == 0) {
            context.warn("The mesh has no faces, so nothing keeps wood from passing.");
        }
        return new SpatialIndex(mesh, context);
    }

    /** A segment may not end on the surface either, since the next would then start beyond it. */
    @Override
    default boolean stops(Stride stride) {
        return surface().separates(stride.from(), stride.from().along(stride.heading(), 1.02 * stride.length()));
    }

    /** What stands on the surface is not within it. */
    @Override
    default boolean excludes(Vec3 place) {
        return surface().isClosed()
                && surface().contains(place)
                && surface().nearest(place, 1e-4).isEmpty();
    }

    @Override
    default long bytes() {
        return surface().bytes();
    }
}
