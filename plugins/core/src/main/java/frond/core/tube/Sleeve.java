package frond.core.tube;

import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.shape.Circle;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The plain tube around one branch: a ring at each vertex, turned as little as the branch allows, so that it does not twist. */
final class Sleeve {
    static final long BYTES_PER_RING = 320;

    /** How far a ring may be stretched across a corner, to keep the tube's thickness there. */
    private static final double LONGEST_MITRE = 1.5;

    /** A stem that rises less than this for each metre lies on the ground, and has no foot to plant. */
    private static final double LYING = 0.17;

    /** How far a blunt tip rises beyond the last ring, in radii. */
    private static final double CAP_HEIGHT = 0.6;

    /** Rows of spots that take the place of the rings before {@code nextRing}. */
    record Start(List<List<Spot>> rows, int nextRing) {
        static final Start PLAIN = new Start(List.of(), 1);
    }

    private record Ring(
            Vec3 center,
            Vec3 tangent,
            Vec3 across,
            Vec3 second,
            Vec3 bend,
            double stretch,
            double narrowing,
            double toUnit,
            Color color) {
        Vec3 position(Vec3 radial, double radius) {
            return center.along(radial, radius).along(bend, radius * stretch * radial.dot(bend));
        }

        Vec3 normal(Vec3 radial) {
            return radial.along(tangent, narrowing).times(toUnit);
        }
    }

    private final int[] path;
    private final Section section;
    private final Circle circle;
    private final double ground;
    private final Ring[] rings;
    private final double[] radii;
    private final double[] distances;
    private final BarkMap bark;
    private final Vec3 lastHeading;
    private final boolean planted;

    /**
     * Takes two or more vertices that lie apart.
     *
     * @param ground the height above which a leaning foot is drawn down to the ground; infinite if it does not stand on it
     */
    Sleeve(
            Skeleton skeleton,
            Column.Numbers allRadii,
            int[] path,
            Section section,
            double grain,
            double twist,
            double ground) {
        this.path = path;
        this.section = section;
        circle = section.circle;
        this.ground = ground;
        rings = new Ring[path.length];
        radii = new double[path.length];
        distances = new double[path.length];
        for (int place = 0; place < path.length; place++) {
            radii[place] = allRadii.at(path[place]);
        }
        Vec3 first = skeleton.position(path[1]).minus(skeleton.position(path[0]));
        double lengthBefore = first.length();
        Vec3 in = first.times(1 / lengthBefore);
        Vec3 tangent = in;
        Vec3 across = tangent.perpendicular();
        planted = ground < Double.POSITIVE_INFINITY && in.y() > LYING;
        for (int place = 0; place < path.length; place++) {
            int before = Math.max(0, place - 1);
            int after = Math.min(path.length - 2, place);
            Vec3 segment = skeleton.position(path[after + 1]).minus(skeleton.position(path[after]));
            double lengthAfter = segment.length();
            Vec3 out = segment.times(1 / lengthAfter);
            Vec3 next = in.plus(out).length() < 1e-3 ? in : in.plus(out).unitOr(in);
            across = carried(across, tangent, next);
            tangent = next;
            double narrowing =
                    (radii[before] - radii[after + 1]) / (before == after ? lengthAfter : lengthBefore + lengthAfter);
            distances[place] = place == 0 ? 0 : distances[before] + lengthBefore;
            Vec3 turned = twist == 0
                    ? across
                    : Rotation.about(tangent, twist * distances[place]).apply(across);
            rings[place] = new Ring(
                    skeleton.position(path[place]),
                    tangent,
                    turned,
                    tangent.cross(turned),
                    out.minus(in).unitOr(Vec3.ZERO),
                    Math.min(LONGEST_MITRE, 1 / Math.max(1e-9, tangent.dot(in))) - 1,
                    narrowing,
                    1 / Math.sqrt(1 + narrowing * narrowing),
                    skeleton.color(path[place]));
            in = out;
            lengthBefore = lengthAfter;
        }
        lastHeading = in;
        bark = new BarkMap(
                radii,
                distances,
                circle.sides(),
                grain,
                grain > 0 && skeleton.level(skeleton.branchOf(path[0])) == 0,
                path[0]);
    }

    /** Two reflections make the shortest turn from the old tangent to the new. */
    private static Vec3 carried(Vec3 across, Vec3 tangent, Vec3 next) {
        Vec3 halfway = tangent.plus(next);
        double squared = halfway.dot(halfway);
        Vec3 turned = across.along(halfway, squared < 1e-9 ? 0 : -2 * across.dot(halfway) / squared);
        return turned.along(next, -turned.dot(next)).unitOr(across);
    }

    int sides() {
        return circle.sides();
    }

    int ringCount() {
        return rings.length;
    }

    int vertex(int ring) {
        return path[ring];
    }

    double radius(int ring) {
        return radii[ring];
    }

    double length() {
        return distances[rings.length - 1];
    }

    boolean isPlanted() {
        return planted;
    }

    /** How far v runs in a metre at the foot. */
    double vPerMetre() {
        return bark.vPerMetre(0);
    }

    /** The first ring that is beyond a distance from the foot, or else the last. */
    int ringAfter(double distance) {
        int found = Arrays.binarySearch(distances, distance);
        return Math.max(1, Math.min(rings.length - 1, found < 0 ? -found - 1 : found + 1));
    }

    /** Adds a ring's vertices, and gives the first. It makes no spots, so that their vectors stay in registers. */
    int addRing(int place, Mesh.Builder mesh) {
        Ring ring = rings[place];
        int last = 0;
        for (int corner = 0; corner <= sides(); corner++) {
            Vec3 radial = circle.corner(corner, ring.across(), ring.second());
            last = mesh.vertex(
                    ring.position(radial, radii[place] * section.radius(corner)),
                    ring.normal(section.normal(corner, radial, ring.tangent())),
                    bark.u(place, corner),
                    bark.v(place),
                    ring.color());
        }
        return last - sides();
    }

    Spot spot(int place, int corner) {
        Ring ring = rings[place];
        Vec3 radial = circle.corner(corner, ring.across(), ring.second());
        return new Spot(
                ring.position(radial, radii[place] * section.radius(corner)),
                ring.normal(section.normal(corner, radial, ring.tangent())),
                bark.u(place, corner),
                bark.v(place),
                ring.color(),
                path[place]);
    }

    /** The same, but the high side of a leaning foot reaches down to the ground. */
    private Spot plantedSpot(int place, int corner) {
        Spot spot = spot(place, corner);
        if (place > 0 || !planted || spot.position().y() <= ground) {
            return spot;
        }
        return spot.moved(
                spot.position()
                        .along(heading(), -spot.position().y() / heading().y()),
                new Vec3(spot.normal().x(), 0, spot.normal().z()).unitOr(spot.normal()),
                spot.v());
    }

    /** The first ring as a row, if it is not plain. */
    Start plantedStart() {
        return planted
                ? new Start(
                        List.of(IntStream.rangeClosed(0, sides())
                                .mapToObj(corner -> plantedSpot(0, corner))
                                .toList()),
                        1)
                : Start.PLAIN;
    }

    /** The spot on one corner's edge at any distance from the foot. */
    Spot at(double distance, int corner) {
        int after = ringAfter(distance);
        return plantedSpot(after - 1, corner)
                .mix(
                        spot(after, corner),
                        (distance - distances[after - 1]) / (distances[after] - distances[after - 1]));
    }

    /** The direction from the middle of the first ring to a corner. */
    Vec3 outward(int corner) {
        return circle.corner(corner, rings[0].across(), rings[0].second());
    }

    Vec3 heading() {
        return rings[0].tangent();
    }

    /** The middle of the cap that closes the foot. */
    Spot foot(Start start) {
        Ring ring = rings[0];
        double lowest = start.rows().stream()
                .limit(1)
                .flatMap(List::stream)
                .mapToDouble(Spot::v)
                .min()
                .orElse(bark.v(0));
        return new Spot(
                ring.center().along(ring.tangent(), (start.rows().size() < 2 ? -0.1 : -0.5) * radii[0]),
                ring.tangent().times(-1),
                bark.middle(),
                lowest - bark.capDepth(0),
                ring.color(),
                path[0]);
    }

    /** The middle of the cap that closes the tip, which either takes the last ring's place or rounds it off. */
    Spot tip(boolean pointed) {
        int last = rings.length - 1;
        return new Spot(
                rings[last].center().along(lastHeading, pointed ? 0 : CAP_HEIGHT * radii[last]),
                lastHeading,
                bark.middle(),
                bark.v(last) + bark.capDepth(last),
                rings[last].color(),
                path[last]);
    }

    /** Rings between the last one and the middle of a blunt tip, which make it round. */
    List<List<Spot>> dome(int count) {
        int last = rings.length - 1;
        Spot top = tip(false);
        return IntStream.rangeClosed(1, count)
                .mapToObj(row -> {
                    double share = row / (count + 1.0);
                    double rise = StrictMath.sin(Math.PI / 2 * share);
                    double width = StrictMath.cos(Math.PI / 2 * share);
                    return IntStream.rangeClosed(0, sides())
                            .mapToObj(corner -> {
                                Spot rim = spot(last, corner);
                                Vec3 center = rings[last].center();
                                return rim.moved(
                                        center.along(rim.position().minus(center), width)
                                                .along(top.position().minus(center), rise),
                                        rim.normal()
                                                .times(CAP_HEIGHT * width)
                                                .along(lastHeading, rise)
                                                .unitOr(lastHeading),
                                        rim.v() + share * (top.v() - rim.v()));
                            })
                            .toList();
                })
                .toList();
    }

    /** How far v runs in a metre at the tip. */
    double vPerMetreAtTheTip() {
        return bark.vPerMetre(rings.length - 1);
    }
}
