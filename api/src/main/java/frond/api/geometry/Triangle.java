package frond.api.geometry;

import frond.api.value.Vec3;

/** Geometric queries on one triangle. A segment or a point is a degenerate triangle. */
record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    /** A mirroring transform also reverses the winding, so that the normal stays outward. */
    Triangle moved(Transform place, boolean mirrored) {
        return new Triangle(place.apply(a), place.apply(mirrored ? c : b), place.apply(mirrored ? b : c));
    }

    /** The outward normal, not normalised: its length is twice the triangle's area. */
    Vec3 normal() {
        return b.minus(a).cross(c.minus(a));
    }

    double squaredDistance(Vec3 position) {
        Vec3 normal = normal();
        if (isOver(normal, position)) {
            double height = position.minus(a).dot(normal);
            return height * height / normal.dot(normal);
        }
        return Math.min(toEdge(a, b, position), Math.min(toEdge(b, c, position), toEdge(c, a, position)));
    }

    /** The point of the triangle that is closest to a position. */
    Vec3 nearest(Vec3 position) {
        Vec3 normal = normal();
        if (isOver(normal, position)) {
            return position.along(normal, -position.minus(a).dot(normal) / normal.dot(normal));
        }
        return nearer(
                nearer(nearer(a, onEdge(a, b, position), position), onEdge(b, c, position), position),
                onEdge(c, a, position),
                position);
    }

    /** The parameter t at which the line {@code start + t * way} intersects the triangle, or NaN if the line misses. */
    double crossing(Vec3 start, Vec3 way) {
        Vec3 toA = a.minus(start);
        Vec3 toB = b.minus(start);
        Vec3 toC = c.minus(start);
        // Watertight: two triangles get exactly opposite values for a shared edge, so no line slips between them.
        double first = way.dot(toA.cross(toB));
        double second = way.dot(toB.cross(toC));
        double third = way.dot(toC.cross(toA));
        boolean within = (first >= 0 && second >= 0 && third >= 0) || (first <= 0 && second <= 0 && third <= 0);
        return within && first + second + third != 0 ? toA.dot(toB.cross(toC)) / (first + second + third) : Double.NaN;
    }

    /** The point on the edge from a to c that is closest to a ray. */
    Vec3 passedBy(Ray ray) {
        return a.along(c.minus(a), Math.max(0, Math.min(1, ray.alongLine(a, c.minus(a)))));
    }

    /** Whether a position projects onto the inside of the triangle. */
    private boolean isOver(Vec3 normal, Vec3 position) {
        return isLeftOf(a, b, normal, position) && isLeftOf(b, c, normal, position) && isLeftOf(c, a, normal, position);
    }

    private static boolean isLeftOf(Vec3 from, Vec3 to, Vec3 normal, Vec3 position) {
        return to.minus(from).cross(position.minus(from)).dot(normal) > 0;
    }

    private static Vec3 nearer(Vec3 first, Vec3 second, Vec3 position) {
        return second.minus(position).length() < first.minus(position).length() ? second : first;
    }

    private static double toEdge(Vec3 from, Vec3 to, Vec3 position) {
        Vec3 way = onEdge(from, to, position).minus(position);
        return way.dot(way);
    }

    private static Vec3 onEdge(Vec3 from, Vec3 to, Vec3 position) {
        Vec3 edge = to.minus(from);
        double along = position.minus(from).dot(edge);
        return from.along(edge, along <= 0 ? 0 : along >= edge.dot(edge) ? 1 : along / edge.dot(edge));
    }
}
