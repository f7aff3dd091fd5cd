package frond.core.tube;

import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Vec3;

/**
 * A place on a tube.
 *
 * @param vertex of the skeleton, whose attributes it inherits
 */
record Spot(Vec3 position, Vec3 normal, double u, double v, Color color, int vertex) {
    /** Gives its number in the mesh. */
    int addTo(Mesh.Builder mesh) {
        return mesh.vertex(position, normal, u, v, color);
    }

    Spot mix(Spot next, double share) {
        return new Spot(
                position.along(next.position.minus(position), share),
                normal.along(next.normal.minus(normal), share).unitOr(normal),
                u + (next.u - u) * share,
                v + (next.v - v) * share,
                color.mix(next.color, share),
                share < 0.5 ? vertex : next.vertex);
    }

    Spot withColor(Color other) {
        return new Spot(position, normal, u, v, other, vertex);
    }

    Spot moved(Vec3 otherPosition, Vec3 otherNormal, double otherV) {
        return new Spot(otherPosition, otherNormal, u, otherV, color, vertex);
    }
}
