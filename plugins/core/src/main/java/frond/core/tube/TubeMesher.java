package frond.core.tube;

import frond.api.Context;
import frond.api.field.Elements;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.value.Seed;
import frond.core.skeleton.Stumps;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Joins the rings of each branch's {@link Sleeve} into a mesh, after those of its {@link Collar} or its {@link Roots}. */
final class TubeMesher {
    /** A tip that narrows to less than this share of the ring before it ends in a point instead of a ring. */
    private static final double POINTED = 0.4;

    /** Wood that is thinner than this share of the thickest gets no collar and no round tip, since neither would be seen. */
    private static final double THINNEST_WITH_DETAIL = 0.05;

    private final Tubes tubes;
    private final Skeleton skeleton;
    private final Context context;
    private final Column.Numbers radii;
    private final Attributes inheritance;
    private final Attributes.Builder inherited;
    private final Map<Integer, Section> sections = new HashMap<>();
    private final double thickest;

    /** Lengths below this count as none. It follows the skeleton's size and not its place, so a moved plant keeps its triangles. */
    private final double tiny;

    private final Column.Numbers thickness;
    private final IntPredicate stumps;
    private final Column.Numbers splinters;
    private final EndGrain grain;

    TubeMesher(Tubes tubes, Context context) {
        this.tubes = tubes;
        this.context = context;
        skeleton = tubes.skeleton();
        inheritance = skeleton.attributes().without(Attributes.COLOR).withoutHidden();
        inherited = Attributes.builder(context);
        stumps = Stumps.in(skeleton);
        splinters = Stumps.splinters(skeleton);
        grain = new EndGrain(context);
        thickness = Elements.of(skeleton).numbers(tubes.thickness(), context);
        double largest = 0;
        double widest = 0;
        for (int vertex = 0; vertex < skeleton.vertexCount(); vertex++) {
            largest = Math.max(largest, skeleton.radius(vertex));
            widest = Math.max(widest, skeleton.radius(vertex) * thickness.at(vertex));
        }
        thickest = largest;
        Bounds bounds = skeleton.bounds();
        double size = bounds.size().length();
        double distance = bounds.center().length();
        tiny = 2e-6 * (Math.min(distance, size) + size / 2 + widest) * Math.max(1, tubes.sides() / 8);
        // A thinner ring would collapse when its corners are rounded to floats.
        double least = Math.max(tiny, 2.0 * Math.ulp((float) (distance + size)));
        radii = vertex -> Math.max(least, radius(vertex));
    }

    private double radius(int vertex) {
        return Math.max(tiny, skeleton.radius(vertex) * thickness.at(vertex));
    }

    Tubes.Result meshes(Material material) {
        long vertices = 0;
        long triangles = 0;
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            long rings = (long) skeleton.end(branch)
                    - skeleton.start(branch)
                    + (hasRoots(branch) ? Roots.ROWS : hasCollar(branch) ? Collar.ROWS : 0);
            int sides = sides(branch);
            vertices += rings * (sides + 1) + 2;
            triangles += rings * sides * 2;
        }
        Mesh.Builder mesh =
                Mesh.builder(Mesh.Topology.TRIANGLES, material, context).expect(vertices, triangles);
        inherited.expect(vertices);
        context.reserve(Sleeve.BYTES_PER_RING
                * IntStream.range(0, skeleton.branchCount())
                        .map(branch -> skeleton.end(branch) - skeleton.start(branch))
                        .max()
                        .orElse(0));
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            int[] path = distinctVertices(branch);
            if (path.length > 1) {
                Section section = sections.computeIfAbsent(sides(branch), sides -> new Section(sides, tubes.ridges()));
                addTube(
                        mesh,
                        branch,
                        new Sleeve(
                                skeleton,
                                radii,
                                path,
                                section,
                                tubes.grain(),
                                tubes.twist(),
                                standsOnTheGround(branch) ? tiny : Double.POSITIVE_INFINITY));
            }
        }
        return new Tubes.Result(
                mesh.build().withAttributes(inherited.build()), grain.build(material, tubes.woodColor()));
    }

    private void addTube(Mesh.Builder mesh, int branch, Sleeve sleeve) {
        int sides = sleeve.sides();
        int last = sleeve.ringCount() - 1;
        boolean cut = tubes.endDetail() > 0 && stumps.test(branch);
        boolean round = tubes.endDetail() > 0 && skeleton.radius(sleeve.vertex(last)) > THINNEST_WITH_DETAIL * thickest;
        boolean pointed = !cut && !round && radius(sleeve.vertex(last)) < POINTED * radius(sleeve.vertex(last - 1));
        Sleeve.Start start = hasRoots(branch) && sleeve.isPlanted()
                ? new Roots(tubes.roots(), tubes.rootReach(), sleeve, new Seed(branch)).start()
                : hasCollar(branch)
                        ? new Collar(skeleton, radii, branch, sides(skeleton.parent(branch)), sleeve)
                                .start(tubes.collar())
                        : sleeve.plantedStart();
        int ring = start.rows().isEmpty()
                ? addRing(mesh, sleeve, 0)
                : addRow(mesh, start.rows().get(0));
        if (sleeve.isPlanted() || (start.rows().isEmpty() && !startsInsideParent(branch))) {
            addCap(mesh, ring, sides, sleeve.foot(start), true);
        }
        for (int row = 1; row < start.rows().size(); row++) {
            ring = join(mesh, ring, addRow(mesh, start.rows().get(row)), sides);
        }
        for (int place = start.nextRing(); place <= (pointed ? last - 1 : last); place++) {
            ring = join(mesh, ring, addRing(mesh, sleeve, place), sides);
        }
        if (cut) {
            addStump(
                    mesh,
                    new Stump(
                            sleeve,
                            splinters.at(sleeve.vertex(last)),
                            tubes.endDetail(),
                            new Seed(skeleton.number(branch)).child(skeleton.level(branch))));
            return;
        }
        for (List<Spot> row : round ? sleeve.dome(Math.min(tubes.endDetail(), sides / 2)) : List.<List<Spot>>of()) {
            ring = join(mesh, ring, addRow(mesh, row), sides);
        }
        addCap(mesh, ring, sides, sleeve.tip(pointed), false);
    }

    private void addStump(Mesh.Builder mesh, Stump stump) {
        stump.bark().forEach(corners -> addTriangle(mesh, corners));
        for (List<Spot> corners : stump.wood()) {
            addTriangle(
                    mesh,
                    corners.stream()
                            .map(spot -> spot.withColor(tubes.woodColor()))
                            .toList());
            grain.add(corners, stump.radius(), inheritance);
        }
    }

    private void addTriangle(Mesh.Builder mesh, List<Spot> corners) {
        int first = addRow(mesh, corners);
        mesh.triangle(first, first + 1, first + 2);
    }

    /** Gives its first vertex. */
    private int addRing(Mesh.Builder mesh, Sleeve sleeve, int place) {
        inherited.repeat(inheritance, sleeve.vertex(place), sleeve.sides() + 1);
        return sleeve.addRing(place, mesh);
    }

    private int addRow(Mesh.Builder mesh, List<Spot> row) {
        int last = 0;
        for (Spot spot : row) {
            last = spot.addTo(mesh);
            inherited.add(inheritance, spot.vertex());
        }
        return last - row.size() + 1;
    }

    private static int join(Mesh.Builder mesh, int ring, int next, int sides) {
        for (int side = 0; side < sides; side++) {
            mesh.triangle(ring + side, ring + side + 1, next + side + 1);
            mesh.triangle(ring + side, next + side + 1, next + side);
        }
        return next;
    }

    private void addCap(Mesh.Builder mesh, int ring, int sides, Spot middle, boolean atFoot) {
        int apex = middle.addTo(mesh);
        inherited.add(inheritance, middle.vertex());
        int flip = atFoot ? 1 : 0;
        for (int side = 0; side < sides; side++) {
            mesh.triangle(ring + side + flip, ring + side + 1 - flip, apex);
        }
    }

    /** The flat of a side sinks equally far below the true circle if the sides go by the root of the radius. */
    private int sides(int branch) {
        double radius = 0;
        for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); vertex++) {
            radius = Math.max(radius, skeleton.radius(vertex));
        }
        int sides = (int) Math.max(3, Math.round(tubes.sides() * Math.sqrt(radius / thickest)));
        return hasRoots(branch) ? Math.max(sides, tubes.roots() * Math.max(2, Math.min(8, sides / 2))) : sides;
    }

    private int[] distinctVertices(int branch) {
        int[] path = new int[skeleton.end(branch) - skeleton.start(branch)];
        int count = 0;
        for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); vertex++) {
            if (count == 0
                    || skeleton.position(vertex)
                                    .minus(skeleton.position(path[count - 1]))
                                    .length()
                            > tiny) {
                path[count++] = vertex;
            }
        }
        return count == path.length ? path : Arrays.copyOf(path, count);
    }

    private boolean hasRoots(int branch) {
        return tubes.roots() > 0 && standsOnTheGround(branch);
    }

    private boolean hasCollar(int branch) {
        return tubes.collar() > 0
                && skeleton.parent(branch) != Skeleton.ROOT
                && skeleton.radius(skeleton.start(branch)) > THINNEST_WITH_DETAIL * thickest;
    }

    private boolean standsOnTheGround(int branch) {
        return skeleton.parent(branch) == Skeleton.ROOT
                && skeleton.level(branch) == 0
                && Math.abs(skeleton.position(skeleton.start(branch)).y()) <= tiny;
    }

    private boolean startsInsideParent(int branch) {
        int joint = skeleton.joint(branch);
        int start = skeleton.start(branch);
        return joint != Skeleton.ROOT
                && joint != skeleton.start(skeleton.parent(branch))
                && joint != skeleton.end(skeleton.parent(branch)) - 1
                && skeleton.position(start).minus(skeleton.position(joint)).length() + skeleton.radius(start)
                        < 0.9 * skeleton.radius(joint);
    }
}
