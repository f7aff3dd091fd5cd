package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.Arrays;

/**
 * A bounding volume hierarchy over triangles or boxes, each given by its corners. Items are sorted along a Z-order (Morton)
 * curve, and then identified by their index in that order.
 *
 * <p>A node has a bounding box and, for triangles, also a flat bounding cylinder along their mean normal. On a smooth surface the cylinder
 * is far thinner than the box. The cylinder keeps a distant nearest-point search from visiting ever more nodes as the mesh gets finer.
 */
final class Bvh {
    /** Receives the items that a search cannot rule out. */
    interface Visitor {
        /** Returns the remaining search range: a squared distance for a point query, or a ray parameter for a ray query. */
        double visit(int item);
    }

    private static final int LEAF = 4;

    // The offsets of a node's fields in the nodes array.
    private static final int MIDDLE = 0;
    private static final int HALF_SIZE = 3;
    private static final int AXIS = 6;
    private static final int BELOW = 9;
    private static final int ABOVE = 10;
    private static final int RADIUS = 11;
    private static final int CELLS = 12;

    /** 3 for triangles, and 2 for boxes. */
    private final int cornersPerItem;

    private final double[] corners;
    private final long[] order;
    private double[] nodes;

    /** Two ints per node. Inner node: the index of its second child (the first is the next node), then 0. Leaf: its range of items. */
    private int[] links;

    private int nodeCount;

    /** {@code unsorted} holds the corners of all items, item after item. */
    Bvh(int count, int cornersPerItem, Column.Vectors unsorted, Bounds bounds, Context context) {
        context.reserve(count * (24L * cornersPerItem + 130));
        this.cornersPerItem = cornersPerItem;
        order = ZOrder.of(count, item -> middle(unsorted, item), bounds);
        corners = new double[3 * cornersPerItem * count];
        for (int corner = 0; corner < cornersPerItem * count; corner++) {
            put(
                    corners,
                    3 * corner,
                    unsorted.at(cornersPerItem * original(corner / cornersPerItem) + corner % cornersPerItem));
        }
        nodes = new double[CELLS * (3 * count / 4 + 1)];
        links = new int[2 * nodes.length / CELLS];
        if (count > 0) {
            build(0, count, context);
        }
    }

    int count() {
        return order.length;
    }

    /** The index that an item had before sorting. */
    int original(int item) {
        return ZOrder.item(order[item]);
    }

    Triangle triangle(int item) {
        return new Triangle(vector(corners, 9 * item), vector(corners, 9 * item + 3), vector(corners, 9 * item + 6));
    }

    long bytes() {
        return 8L * (corners.length + order.length + nodes.length) + 4L * links.length;
    }

    /** Visits the items within a squared distance of a position, the nearer nodes first. */
    void near(Vec3 position, double squared, Visitor visitor) {
        if (count() > 0 && lowerBound(0, position, squared) < squared) {
            near(0, position, squared, visitor);
        }
    }

    /** Visits the items that {@code start + t * way} may intersect, for t from 0 to {@code most}. */
    void along(Vec3 start, Vec3 way, double most, Visitor visitor) {
        if (count() > 0) {
            along(0, start, way, most, visitor);
        }
    }

    private double near(int node, Vec3 position, double squared, Visitor visitor) {
        if (isLeaf(node)) {
            return visitLeaf(node, visitor);
        }
        double first = lowerBound(node + 1, position, squared);
        double second = lowerBound(links[2 * node], position, squared);
        double left = squared;
        if (Math.min(first, second) < left) {
            left = near(first <= second ? node + 1 : links[2 * node], position, left, visitor);
        }
        if (Math.max(first, second) < left) {
            left = near(first <= second ? links[2 * node] : node + 1, position, left, visitor);
        }
        return left;
    }

    private double along(int node, Vec3 start, Vec3 way, double most, Visitor visitor) {
        if (!new Bounds(side(node, -1), side(node, 1)).meets(start, way, most)) {
            return most;
        }
        if (isLeaf(node)) {
            return visitLeaf(node, visitor);
        }
        boolean inOrder = side(node + 1, 0).dot(way) <= side(links[2 * node], 0).dot(way);
        double left = along(inOrder ? node + 1 : links[2 * node], start, way, most, visitor);
        return along(inOrder ? links[2 * node] : node + 1, start, way, left, visitor);
    }

    private double visitLeaf(int node, Visitor visitor) {
        double left = 0;
        for (int item = links[2 * node]; item < links[2 * node + 1]; item++) {
            left = visitor.visit(item);
        }
        return left;
    }

    /** A lower bound on the squared distance to a node's items. The cylinder test is skipped if the box's bound reaches {@code enough}. */
    private double lowerBound(int node, Vec3 position, double enough) {
        int cell = node * CELLS;
        double x = position.x() - nodes[cell + MIDDLE];
        double y = position.y() - nodes[cell + MIDDLE + 1];
        double z = position.z() - nodes[cell + MIDDLE + 2];
        double toBox = beyond(Math.abs(x) - nodes[cell + HALF_SIZE])
                + beyond(Math.abs(y) - nodes[cell + HALF_SIZE + 1])
                + beyond(Math.abs(z) - nodes[cell + HALF_SIZE + 2]);
        if (toBox >= enough || cornersPerItem < 3) {
            return toBox;
        }
        double height = x * nodes[cell + AXIS] + y * nodes[cell + AXIS + 1] + z * nodes[cell + AXIS + 2];
        double aside = Math.sqrt(Math.abs(x * x + y * y + z * z - height * height));
        double toCylinder = beyond(height - nodes[cell + ABOVE])
                + beyond(nodes[cell + BELOW] - height)
                + beyond(aside - nodes[cell + RADIUS]);
        return Math.max(toBox, toCylinder);
    }

    /** The square of a positive number, and 0 for a negative one, with no branch to mispredict. */
    private static double beyond(double gap) {
        double positive = 0.5 * (gap + Math.abs(gap));
        return positive * positive;
    }

    /** Builds the subtree for a range of items, and returns the sum of the items' normals. */
    private Vec3 build(int from, int to, Context context) {
        int node = nodeCount++;
        if (nodeCount * CELLS > nodes.length) {
            nodes = Arrays.copyOf(nodes, CELLS * (nodeCount + nodeCount / 2));
            links = Arrays.copyOf(links, 2 * nodes.length / CELLS);
        }
        if (node % 4096 == 0) {
            context.checkpoint();
        }
        Vec3 normal = Vec3.ZERO;
        Bounds box;
        if (to - from <= LEAF) {
            links[2 * node] = from;
            links[2 * node + 1] = to;
            box = Bounds.around(
                    cornersPerItem * (to - from), corner -> vector(corners, 3 * (cornersPerItem * from + corner)));
            for (int item = from; item < to && cornersPerItem == 3; item++) {
                normal = normal.plus(triangle(item).normal());
            }
        } else {
            int split = ZOrder.split(order, from, to);
            normal = build(from, split, context);
            int second = nodeCount;
            normal = normal.plus(build(split, to, context));
            links[2 * node] = second;
            box = Bounds.around(4, corner -> side(corner < 2 ? node + 1 : second, corner % 2 * 2 - 1));
        }
        double rounding = 1e-12 * (box.center().length() + box.size().length());
        put(nodes, node * CELLS + MIDDLE, box.center());
        put(nodes, node * CELLS + HALF_SIZE, box.size().times(0.5).along(Vec3.ONE, rounding));
        if (cornersPerItem == 3) {
            fitCylinder(node, from, to, box.center(), normal.unitOr(Vec3.Y));
        }
        return normal;
    }

    /** This runs over all corners once for each level of the tree, so it is one plain loop. */
    private void fitCylinder(int node, int from, int to, Vec3 middle, Vec3 axis) {
        double below = Double.POSITIVE_INFINITY;
        double above = Double.NEGATIVE_INFINITY;
        double aside = 0;
        for (int at = 9 * from; at < 9 * to; at += 3) {
            double x = corners[at] - middle.x();
            double y = corners[at + 1] - middle.y();
            double z = corners[at + 2] - middle.z();
            double height = x * axis.x() + y * axis.y() + z * axis.z();
            below = Math.min(below, height);
            above = Math.max(above, height);
            aside = Math.max(aside, x * x + y * y + z * z - height * height);
        }
        put(nodes, node * CELLS + AXIS, axis);
        put(nodes, node * CELLS + BELOW, new Vec3(below, above, Math.sqrt(aside)));
    }

    private Vec3 middle(Column.Vectors unsorted, int item) {
        Vec3 sum = unsorted.at(cornersPerItem * item);
        for (int corner = 1; corner < cornersPerItem; corner++) {
            sum = sum.plus(unsorted.at(cornersPerItem * item + corner));
        }
        return sum.times(1.0 / cornersPerItem);
    }

    private Vec3 side(int node, int sign) {
        return vector(nodes, node * CELLS + MIDDLE).along(vector(nodes, node * CELLS + HALF_SIZE), sign);
    }

    private boolean isLeaf(int node) {
        return links[2 * node + 1] != 0;
    }

    private static void put(double[] cells, int cell, Vec3 vector) {
        cells[cell] = vector.x();
        cells[cell + 1] = vector.y();
        cells[cell + 2] = vector.z();
    }

    private static Vec3 vector(double[] cells, int cell) {
        return new Vec3(cells[cell], cells[cell + 1], cells[cell + 2]);
    }
}
