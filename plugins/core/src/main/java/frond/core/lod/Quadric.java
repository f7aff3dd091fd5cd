package frond.core.lod;

import frond.api.value.Vec3;

/** A weighted sum of the squares of a place's distances from some planes. */
final class Quadric {
    /** The factors of xx, yy, zz, xy, yz, zx, x, y, z and 1. */
    private final double[] terms = new double[10];

    /** Takes a normal of length 1. */
    void addPlane(Vec3 place, Vec3 normal, double weight) {
        double x = normal.x();
        double y = normal.y();
        double z = normal.z();
        double offset = -normal.dot(place);
        add(
                new double[] {
                    x * x,
                    y * y,
                    z * z,
                    2 * x * y,
                    2 * y * z,
                    2 * z * x,
                    2 * x * offset,
                    2 * y * offset,
                    2 * z * offset,
                    offset * offset
                },
                weight);
    }

    /** The square of the distance from one place. */
    void addPlace(Vec3 place, double weight) {
        add(new double[] {1, 1, 1, 0, 0, 0, -2 * place.x(), -2 * place.y(), -2 * place.z(), place.dot(place)}, weight);
    }

    void add(Quadric other) {
        add(other.terms, 1);
    }

    double at(Vec3 place) {
        double x = place.x();
        double y = place.y();
        double z = place.z();
        return Math.max(
                0,
                x * (terms[0] * x + terms[3] * y + terms[6])
                        + y * (terms[1] * y + terms[4] * z + terms[7])
                        + z * (terms[2] * z + terms[5] * x + terms[8])
                        + terms[9]);
    }

    private void add(double[] others, double weight) {
        for (int term = 0; term < terms.length; term++) {
            terms[term] += weight * others[term];
        }
    }
}
