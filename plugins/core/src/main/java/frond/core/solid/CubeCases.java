package frond.core.solid;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The triangles for each pattern of inside corners of a cube. Corner c is at (c &amp; 1, c &gt;&gt; 1 &amp; 1, c &gt;&gt; 2), and the edge from it along an axis is 3 c + axis.
 * On a face with two inside corners that are opposite, the surface always parts them, so neighbouring cubes agree and the mesh is a manifold.
 */
final class CubeCases {
    private static final int[][] TRIANGLES =
            IntStream.range(0, 256).mapToObj(CubeCases::triangulated).toArray(int[][]::new);

    private CubeCases() {}

    /** Three edges for each triangle. */
    static int[] of(int inside) {
        return TRIANGLES[inside];
    }

    private static int[] triangulated(int inside) {
        Map<Integer, Integer> next = new TreeMap<>();
        for (int face = 0; face < 6; face++) {
            int[] corners = corners(face);
            IntPredicate in = place -> (inside >> corners[place % 4] & 1) == 1;
            for (int place = 0; place < 4; place++) {
                if (!in.test(place) && in.test(place + 1)) {
                    int last = place + 1;
                    while (in.test(last + 1)) {
                        last++;
                    }
                    next.put(
                            edge(corners[place], corners[(place + 1) % 4]),
                            edge(corners[last % 4], corners[(last + 1) % 4]));
                }
            }
        }
        List<Integer> triangles = new ArrayList<>();
        while (!next.isEmpty()) {
            List<Integer> loop = new ArrayList<>();
            for (Integer edge = next.keySet().iterator().next(); next.containsKey(edge); edge = next.remove(edge)) {
                loop.add(edge);
            }
            triangles.addAll(filled(loop).orElseThrow());
        }
        return triangles.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Cuts off ears. No diagonal may lie in a face of the cube, where the neighbouring cube could draw it too. */
    private static Optional<List<Integer>> filled(List<Integer> loop) {
        int count = loop.size();
        if (count == 3) {
            return Optional.of(loop);
        }
        return IntStream.range(0, count)
                .filter(ear -> !shareAFace(loop.get((ear + count - 1) % count), loop.get((ear + 1) % count)))
                .boxed()
                .flatMap(ear -> {
                    List<Integer> rest = new ArrayList<>(loop);
                    rest.remove((int) ear);
                    return filled(rest)
                            .map(others -> Stream.concat(
                                            Stream.of(
                                                    loop.get((ear + count - 1) % count),
                                                    loop.get(ear),
                                                    loop.get((ear + 1) % count)),
                                            others.stream())
                                    .toList())
                            .stream();
                })
                .findFirst();
    }

    private static boolean shareAFace(int first, int second) {
        return IntStream.range(0, 3)
                .anyMatch(axis -> axis != first % 3
                        && axis != second % 3
                        && ((first / 3) >> axis & 1) == ((second / 3) >> axis & 1));
    }

    /** Counter-clockwise, seen from outside. */
    private static int[] corners(int face) {
        int axis = face % 3;
        int base = face < 3 ? 0 : 1 << axis;
        int first = 1 << (axis + (face < 3 ? 2 : 1)) % 3;
        int second = 1 << (axis + (face < 3 ? 1 : 2)) % 3;
        return new int[] {base, base + first, base + first + second, base + second};
    }

    private static int edge(int from, int to) {
        return 3 * Math.min(from, to) + Integer.numberOfTrailingZeros(from ^ to);
    }
}
