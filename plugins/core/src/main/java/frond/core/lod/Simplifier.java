package frond.core.lod;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes triangles out of shells by moving one corner after another onto a neighbour, always where the surface changes least
 * (Garland and Heckbert, 1997). No new vertex is made, so all keep their texture coordinates, colours and attributes.
 */
final class Simplifier {
    static final long BYTES_PER_TRIANGLE = 700;

    /** How much a place counts beside the planes through it. It keeps thin tips from creeping back. */
    private static final double PLACE_WEIGHT = 0.004;

    /** How much an open edge counts beside a face. */
    private static final double EDGE_WEIGHT = 0.5;

    /** How many times dearer a move is if it drags a seam of the texture. */
    private static final double SEAM_PENALTY = 200;

    /** The hub of a larger fan waits until its rim has thinned, since planning it for each move there would take quadratic time. */
    private static final int MOST_FACES_MOVED = 32;

    private static final double LEAST_AGREEMENT = 0.2;

    /** A place at which one or more vertices of a shell lie. */
    private static final class Corner {
        final Vec3 place;
        final Quadric error = new Quadric();
        final List<Face> faces = new ArrayList<>(6);
        int version;
        int visit;

        Corner(Vec3 place) {
            this.place = place;
        }
    }

    private static final class Face {
        final Shell shell;
        final Corner[] corners = new Corner[3];
        /** For each corner, the first vertex at its place that has its texture coordinates and its colour. */
        final int[] vertices = new int[3];

        /** For each corner, the vertex whose normal it has. A crease, such as every edge of a flat-shaded mesh, is no seam. */
        final int[] normals = new int[3];

        boolean gone;

        Face(Shell shell) {
            this.shell = shell;
        }

        int indexOf(Corner corner) {
            return corner.equals(corners[0]) ? 0 : corner.equals(corners[1]) ? 1 : corner.equals(corners[2]) ? 2 : -1;
        }

        /** With one corner at another place. It is twice as long as the area. */
        Vec3 normal(int moved, Vec3 place) {
            return corners[(moved + 1) % 3].place.minus(place).cross(corners[(moved + 2) % 3].place.minus(place));
        }

        /** With one corner at another vertex. */
        double textureArea(int moved, int vertex) {
            Mesh mesh = shell.mesh();
            int second = vertices[(moved + 1) % 3];
            int third = vertices[(moved + 2) % 3];
            return (mesh.u(second) - mesh.u(vertex)) * (mesh.v(third) - mesh.v(vertex))
                    - (mesh.u(third) - mesh.u(vertex)) * (mesh.v(second) - mesh.v(vertex));
        }
    }

    private record Move(double cost, Corner from, int version, Corner to, boolean checked) {}

    private final Context context;
    private final List<Face> faces = new ArrayList<>();
    private final PriorityQueue<Move> moves = new PriorityQueue<>(Comparator.comparingDouble(Move::cost));
    private int count;
    private int visits;

    Simplifier(List<Shell> shells, Context context) {
        this.context = context;

        shells.forEach(this::add);
        count = faces.size();
    }

    /** Says whether it got that far. */
    boolean reduceTo(int triangles) {
        while (count > triangles && !moves.isEmpty()) {
            context.checkpoint();
            Move move = moves.remove();
            if (move.version() != move.from().version) {
                continue;
            }
            if (isAllowed(move.from(), move.to()) && (move.checked() || !dragsSeam(move.from(), move.to()))) {
                apply(move.from(), move.to());
            } else {
                plan(move.from(), true);
            }
        }
        return count <= triangles;
    }

    /** What is left, as one mesh for each that the shells came from. */
    List<Mesh> meshes() {
        Map<Mesh, List<Face>> left = faces.stream()
                .filter(face -> !face.gone)
                .collect(Collectors.groupingBy(face -> face.shell.mesh(), LinkedHashMap::new, Collectors.toList()));
        return left.entrySet().stream()
                .map(each -> mesh(each.getKey(), each.getValue()))
                .toList();
    }

    private Mesh mesh(Mesh source, List<Face> kept) {
        record Key(Corner corner, int vertex, int normal) {}
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, source.material(), context);
        Map<Key, Integer> numbers = new HashMap<>();
        Attributes.Builder inherited = Attributes.builder(context);
        List<Color> colors = new ArrayList<>();
        for (Face face : kept) {
            Transform place = face.shell.place();
            int[] own = IntStream.range(0, 3)
                    .map(index -> numbers.computeIfAbsent(
                            new Key(face.corners[index], face.vertices[index], face.normals[index]), key -> {
                                inherited.add(face.shell.storedAt(key.vertex(), context), 0);
                                colors.add(source.color(key.vertex()).times(face.shell.tint()));
                                int number = mesh.vertex(
                                        key.corner().place,
                                        place.normal(source.normal(key.normal())),
                                        source.u(key.vertex()),
                                        source.v(key.vertex()),
                                        Color.WHITE);
                                mesh.anchor(place.apply(source.anchor(key.vertex())), 0);
                                return number;
                            }))
                    .toArray();
            int flip = place.determinant() < 0 ? 1 : 0;
            mesh.triangle(own[0], own[1 + flip], own[2 - flip]);
        }
        return mesh.build()
                .withAttributes(
                        inherited.build().stored().with(Attributes.COLOR, (Column.Colors) colors::get, context));
    }

    /**
     * Maps vertices to a twin at their place, with the same texture coordinates and colour, where only shading has split them.
     * Two twins that also share their normal were cut apart on purpose, and stay a seam.
     */
    private static Map<Integer, Integer> twins(Shell shell) {
        record Look(int place, double u, double v, Color color) {}
        Mesh mesh = shell.shells().mesh;
        Map<Look, List<Integer>> alike = Arrays.stream(shell.shells().vertices, shell.from(), shell.to())
                .distinct()
                .boxed()
                .collect(Collectors.groupingBy(vertex ->
                        new Look(shell.shells().welded[vertex], mesh.u(vertex), mesh.v(vertex), mesh.color(vertex))));
        Map<Integer, Integer> twins = new HashMap<>();
        for (List<Integer> group : alike.values()) {
            if (group.size() > 2 || mesh.normal(group.get(0)).dot(mesh.normal(group.get(group.size() - 1))) < 0.9999) {
                group.forEach(vertex -> twins.put(vertex, group.get(0)));
            }
        }
        return twins;
    }

    private void add(Shell shell) {
        Map<Integer, Corner> corners = new LinkedHashMap<>();
        Map<Integer, Integer> twins = twins(shell);
        Transform place = shell.place();
        Shells parts = shell.shells();
        for (int first = shell.from(); first < shell.to(); first += 3) {
            context.checkpoint();
            Face face = new Face(shell);
            for (int index = 0; index < 3; index++) {
                int own = parts.vertices[first + index];
                face.normals[index] = own;
                face.vertices[index] = twins.getOrDefault(own, own);
                face.corners[index] = corners.computeIfAbsent(
                        parts.welded[face.vertices[index]],
                        vertex -> new Corner(place.apply(parts.mesh.position(vertex))));
            }
            Vec3 normal = face.normal(0, face.corners[0].place);
            if (normal.length() > 0) {
                faces.add(face);
                for (Corner corner : face.corners) {
                    corner.faces.add(face);
                    corner.error.addPlane(corner.place, normal.unitOr(Vec3.Y), normal.length());
                    corner.error.addPlace(corner.place, PLACE_WEIGHT * normal.length());
                }
            }
        }
        if (!shell.isSmallSheet()) {
            corners.values().forEach(Simplifier::holdOpenEdges);
            corners.values().forEach(corner -> plan(corner, false));
        }
    }

    private static void holdOpenEdges(Corner corner) {
        for (Face face : corner.faces) {
            Corner next = face.corners[(face.indexOf(corner) + 1) % 3];
            if (sharedFaces(corner, next) == 1) {
                Vec3 normal = face.normal(0, face.corners[0].place);
                Vec3 outward = next.place.minus(corner.place).cross(normal).unitOr(Vec3.Y);
                corner.error.addPlane(corner.place, outward, EDGE_WEIGHT * normal.length());
                next.error.addPlane(corner.place, outward, EDGE_WEIGHT * normal.length());
            }
        }
    }

    /** Queues a corner's cheapest move. The checks are slow and most moves pass, so they are made only after one has failed. */
    private void plan(Corner from, boolean checked) {
        from.version++;
        Move best = null;
        for (Corner to : from.faces.size() > MOST_FACES_MOVED ? List.<Corner>of() : neighbours(from)) {
            double cost = from.error.at(to.place) + to.error.at(to.place);
            if (best == null || cost < best.cost()) {
                cost *= checked && dragsSeam(from, to) ? SEAM_PENALTY : 1;
                best = (best == null || cost < best.cost()) && (!checked || isAllowed(from, to))
                        ? new Move(cost, from, from.version, to, checked)
                        : best;
            }
        }
        if (best != null) {
            moves.add(best);
        }
    }

    /** It must not fold the surface or its texture over, nor pinch a tube shut. */
    private boolean isAllowed(Corner from, Corner to) {
        int shared = sharedFaces(from, to);
        if (neighbours(from).stream()
                                .filter(other -> !other.equals(to) && sharedFaces(other, to) > 0)
                                .count()
                        != shared
                || from.faces.size() + to.faces.size() - 2 * shared < (shared == 1 ? 1 : 3)) {
            return false;
        }
        for (Face face : from.faces) {
            int index = face.indexOf(from);
            if (face.indexOf(to) < 0) {
                Vec3 before = face.normal(index, from.place);
                Vec3 after = face.normal(index, to.place);
                double mapped = face.textureArea(index, face.vertices[index]);
                double remapped = face.textureArea(index, successor(from, face, to, each -> each.vertices));
                if (after.dot(before) <= LEAST_AGREEMENT * before.length() * after.length()
                        || (mapped != 0 && remapped / mapped < 0.05)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean dragsSeam(Corner from, Corner to) {
        return from.faces.stream()
                .anyMatch(
                        face -> successor(from, face, to, each -> each.vertices) == face.vertices[face.indexOf(from)]);
    }

    /** The vertex at {@code to} that shares a face with the one that {@code moved} has at {@code from}. If there is none, that one moves along. */
    private static int successor(Corner from, Face moved, Corner to, Function<Face, int[]> vertices) {
        int vertex = vertices.apply(moved)[moved.indexOf(from)];
        for (Face face : from.faces) {
            if (vertices.apply(face)[face.indexOf(from)] == vertex && face.indexOf(to) >= 0) {
                return vertices.apply(face)[face.indexOf(to)];
            }
        }
        return vertex;
    }

    private void apply(Corner from, Corner to) {
        List<Corner> around = neighbours(from);
        int[] successors = from.faces.stream()
                .mapToInt(face -> successor(from, face, to, each -> each.vertices))
                .toArray();
        int[] normals = from.faces.stream()
                .mapToInt(face -> successor(from, face, to, each -> each.normals))
                .toArray();
        for (int place = 0; place < successors.length; place++) {
            Face face = from.faces.get(place);
            if (face.indexOf(to) >= 0) {
                face.gone = true;
                count--;
                Stream.of(face.corners)
                        .filter(corner -> !corner.equals(from))
                        .forEach(corner -> corner.faces.remove(face));
            } else {
                face.vertices[face.indexOf(from)] = successors[place];
                face.normals[face.indexOf(from)] = normals[place];
                face.corners[face.indexOf(from)] = to;
                to.faces.add(face);
            }
        }
        from.faces.clear();
        from.version++;
        to.error.add(from.error);

        around.forEach(corner -> plan(corner, false));
    }

    /** It leaves each of them with the newest visit. */
    private List<Corner> neighbours(Corner corner) {
        visits++;
        List<Corner> around = new ArrayList<>(corner.faces.size() + 1);
        for (Face face : corner.faces) {
            for (Corner other : face.corners) {
                if (!other.equals(corner) && other.visit != visits) {
                    other.visit = visits;
                    around.add(other);
                }
            }
        }
        return around;
    }

    private static int sharedFaces(Corner first, Corner second) {
        int shared = 0;
        for (Face face : first.faces.size() < second.faces.size() ? first.faces : second.faces) {
            shared += face.indexOf(first) < 0 || face.indexOf(second) < 0 ? 0 : 1;
        }
        return shared;
    }
}
