package frond.core.lod;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All the triangles of a scene, taken apart into shells and pieces. No instance's triangles are copied. */
final class Plant {
    private static final long BYTES_PER_SHELL = 64;
    private static final long BYTES_PER_PIECE = 110;

    /** How large a piece of a solid and of a sheet may be, as a share of the plant. A leaf that is cut up would show as shards. */
    private static final double SOLID_PIECE = 0.025;

    private static final double SHEET_PIECE = 0.12;

    private static final double LARGE = 0.2;

    /** How high a foot is, as a share of the plant. */
    private static final double FOOT = 0.02;

    private record Stretch(int from, int to, Vec3 middle, double area) {}

    final List<Shell> shells = new ArrayList<>();
    final List<Piece> pieces = new ArrayList<>();
    private final double size;

    Plant(Scene scene, Context context) {
        size = scene.bounds().size().length();
        Map<Mesh, Shells> known = new HashMap<>();
        for (Part part : scene.parts()) {
            if (part.mesh().triangleCount() > 0) {
                add(known.computeIfAbsent(part.mesh(), mesh -> new Shells(mesh, context)), part.instances(), context);
            }
        }
        if (pieces.isEmpty()) {
            throw new NodeException("object", "It has no triangles. Wrap a skeleton in Tubes first.");
        }
        if (!scene.glows().isEmpty()
                || scene.parts().stream().anyMatch(part -> part.mesh().triangleCount() == 0)) {
            context.warn("Lines and glowing points are left out.");
        }
    }

    /** Where its trunk stands: the middle of the lowest corners of the large shell that reaches lowest. A low leaf does not count. */
    Optional<Vec3> foot() {
        return shells.stream()
                .filter(Shell::large)
                .map(shell -> {
                    Transform place = shell.place();
                    Supplier<Stream<Vec3>> corners = () -> IntStream.range(shell.from(), shell.to())
                            .mapToObj(corner -> place.apply(shell.shells().corner(corner)));
                    double lowest = corners.get().mapToDouble(Vec3::y).min().orElseThrow();
                    List<Vec3> low = corners.get()
                            .filter(corner -> corner.y() <= lowest + FOOT * size)
                            .toList();
                    return Bounds.around(low.size(), low::get);
                })
                // Of shells that all reach the ground, such as a trunk and a drooping frond, the thickest there is the
                // trunk.
                .max(Comparator.comparingDouble(low ->
                        Math.min(low.size().x(), low.size().z()) - low.min().y()))
                .map(Bounds::center);
    }

    private void add(Shells parts, Instances instances, Context context) {
        context.reserve((long) ((double) (BYTES_PER_SHELL + BYTES_PER_PIECE) * parts.count() * instances.count()));
        double[] scales = IntStream.range(0, instances.count())
                .mapToDouble(instance -> scale(instances.transform(instance)))
                .toArray();
        double largest = size
                * (parts.mesh.material().twoSided() ? SHEET_PIECE : SOLID_PIECE)
                / Arrays.stream(scales).average().orElse(1);
        boolean stored = !(parts.mesh.attributes().stored().names().isEmpty()
                && instances.attributes().stored().names().isEmpty());
        for (int own = 0; own < parts.count(); own++) {
            int from = parts.start(own);
            int to = parts.start(own + 1);
            double diagonal = parts.bounds(from, to).size().length();
            List<Stretch> stretches =
                    stretches(parts, from, to, diagonal <= largest ? Double.POSITIVE_INFINITY : largest);
            double area = stretches.stream().mapToDouble(Stretch::area).sum();
            context.reserve(BYTES_PER_PIECE * (stretches.size() - 1) * instances.count());
            for (int instance = 0; instance < scales.length && area > 0; instance++) {
                context.checkpoint();
                double scale = scales[instance];
                Shell shell = new Shell(
                        parts,
                        instances,
                        instance,
                        from,
                        to,
                        area * scale * scale,
                        diagonal * longest(instances.transform(instance)),
                        diagonal * scale > LARGE * size,
                        stored);
                for (Stretch stretch : scale > 0 ? stretches : List.<Stretch>of()) {
                    pieces.add(new Piece(
                            shell,
                            shells.size(),
                            stretch.from(),
                            stretch.to(),
                            shell.place().apply(stretch.middle()),
                            stretch.area() * scale * scale));
                }
                shells.add(shell);
            }
        }
    }

    /** Triangles that follow each other mostly lie together, so a shell is cut wherever a run of them grows too large. */
    private static List<Stretch> stretches(Shells parts, int from, int to, double largest) {
        List<Stretch> stretches = new ArrayList<>();
        for (int first = from; first < to; ) {
            double reach = Math.max(
                    largest, 1.2 * parts.bounds(first, first + 3).size().length());
            int end = first + 3;
            while (end < to && parts.corner(end + 2).minus(parts.corner(first)).length() <= reach) {
                end += 3;
            }
            stretches.add(new Stretch(first, end, parts.bounds(first, end).center(), parts.area(first, end)));
            first = end;
        }
        return stretches;
    }

    /** No length becomes more than this many times as long. */
    private static double longest(Transform place) {
        return Math.sqrt(
                place.x().dot(place.x()) + place.y().dot(place.y()) + place.z().dot(place.z()));
    }

    /** What a length on a surface becomes, on average. */
    private static double scale(Transform place) {
        return Math.sqrt((place.x().cross(place.y()).length()
                        + place.y().cross(place.z()).length()
                        + place.z().cross(place.x()).length())
                / 3);
    }
}
