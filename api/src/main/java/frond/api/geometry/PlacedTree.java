package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.stream.IntStream;

/** One instance of a {@link SetTree}. It searches in the set's local space, and returns triangles in world space. */
final class PlacedTree {
    final SetTree tree;
    final int instance;
    final Transform place;

    private final boolean moved;
    private final boolean mirrored;
    private final Transform back;

    /** An upper bound on the factor by which the inverse transform scales squared lengths. It is not finite if the transform is singular. */
    private final double growth;

    PlacedTree(SetTree tree, Instances instances, int instance) {
        this.tree = tree;
        this.instance = instance;
        moved = !instances.equals(Instances.ONCE);
        place = instances.transform(instance);
        mirrored = place.determinant() < 0;
        back = moved ? place.inverse() : place;
        // By Gershgorin's theorem, no eigenvalue of the Gram matrix exceeds its largest row sum.
        growth = Math.max(rowSum(back.x()), Math.max(rowSum(back.y()), rowSum(back.z())));
    }

    Triangle triangle(int item) {
        return moved ? tree.bvh.triangle(item).moved(place, mirrored) : tree.bvh.triangle(item);
    }

    void near(Vec3 position, double squared, Bvh.Visitor visitor) {
        if (!moved) {
            tree.bvh.near(position, squared, visitor);
        } else if (Double.isFinite(growth)) {
            tree.bvh.near(back.apply(position), growth * squared, item -> growth * visitor.visit(item));
        } else {
            IntStream.range(0, tree.bvh.count()).forEach(visitor::visit);
        }
    }

    void along(Vec3 start, Vec3 way, double most, Bvh.Visitor visitor) {
        if (Double.isFinite(growth)) {
            tree.bvh.along(back.apply(start), back.direction(way), most, visitor);
        } else {
            IntStream.range(0, tree.bvh.count()).forEach(visitor::visit);
        }
    }

    private double rowSum(Vec3 axis) {
        return Math.abs(axis.dot(back.x())) + Math.abs(axis.dot(back.y())) + Math.abs(axis.dot(back.z()));
    }
}
