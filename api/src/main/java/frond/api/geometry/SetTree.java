package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The BVH of one set's primitives, in the set's local space. All instances of the set share it. */
final class SetTree {
    final ElementSet set;
    final Bvh bvh;

    /** The three element indices of each primitive, in the order before sorting. */
    private final Cells elements;

    SetTree(ElementSet set, Context context) {
        this.set = set;
        elements = new Cells(context);
        set.forEachPrimitive((a, b, c) -> {
            int cell = elements.extend(3);
            elements.setInt(cell, a);
            elements.setInt(cell + 1, b);
            elements.setInt(cell + 2, c);
        });
        elements.finish();
        Column.Vectors positions = set.positions();
        bvh = new Bvh(elements.size() / 3, 3, corner -> positions.at(elements.intAt(corner)), set.bounds(), context);
    }

    int[] elements(int item) {
        return IntStream.range(0, 3)
                .map(corner -> elements.intAt(3 * bvh.original(item) + corner))
                .toArray();
    }

    /** XORs a hash of each edge's two positions. In a closed surface, the hashes cancel in pairs. */
    OptionalLong openEdges() {
        long open = 0;
        boolean hasFaces = false;
        for (int item = 0; item < bvh.count(); item++) {
            Triangle triangle = bvh.triangle(item);
            long a = hash(triangle.a());
            long b = hash(triangle.b());
            long c = hash(triangle.c());
            if (a != b && b != c && c != a) {
                hasFaces = true;
                open ^= (a * b) ^ (b * c) ^ (c * a);
            }
        }
        return hasFaces ? OptionalLong.of(open) : OptionalLong.empty();
    }

    long bytes() {
        return bvh.bytes() + elements.bytes() + set.bytes();
    }

    private static long hash(Vec3 position) {
        return new Seed(Double.doubleToLongBits(position.x() + 0.0))
                        .child(Double.doubleToLongBits(position.y() + 0.0) >>> 3)
                        .child(Double.doubleToLongBits(position.z() + 0.0) >>> 3)
                        .value()
                | 1;
    }
}
