package frond.core.surface;

import frond.api.geometry.Rotation;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The blades and stalks of a {@link LeafFace}. They lie in a leaf of length 1 that grows up from the origin. */
final class LeafShape {
    /** The angle between the outermost blades of a palmate leaf. */
    private static final double FAN = 188;

    private static final int BANDS = 64;

    /** A straight twig of a spray. */
    record Twig(Vec3 foot, Vec3 heading, double length) {
        /** How far a place is within it, which is negative outside. */
        double inside(double x, double y) {
            Vec3 way = new Vec3(x, y, 0).minus(foot);
            return 0.0022
                    - way.along(heading, -Math.max(0, Math.min(length, way.dot(heading))))
                            .length();
        }
    }

    final List<Blade> blades = new ArrayList<>();
    final List<Twig> twigs = new ArrayList<>();

    /** Where the stalk ends. */
    final double stalkEnd;

    private final List<List<Blade>> bands;
    private final LeafFace face;
    private final Dice dice;
    private final Vec3 foot;
    private final double length;

    LeafShape(LeafFace face) {
        this.face = face;
        dice = face.seed().dice();
        foot = Vec3.Y.times(face.stalk());
        length = 1 - face.stalk();
        stalkEnd = 0.02
                + switch (face.outline()) {
                    case OVAL -> single(arch(0.3, 0.42), 0);
                    case LOBED -> single(arch(0.35, 0.62), 0.62);
                    case LANCEOLATE -> single(arch(0.075, 0.36), 0);
                    case TRIANGULAR -> single(arch(0.37, 0.22), 0);
                    case CURVE ->
                        single(
                                new Blade.Outline(along -> 0.35
                                        * face.width()
                                        * Math.min(2, face.curve().at(along))),
                                0);
                    case PALMATE -> palmate();
                    case NEEDLES -> needles();
                    case PINNATE -> pinnate();
                    case SPRAY -> spray();
                };
        bands = IntStream.range(0, BANDS)
                .mapToObj(band -> blades.stream()
                        .filter(blade -> blade.mayLieBetween(band / (double) BANDS, (band + 1.0) / BANDS))
                        .toList())
                .toList();
    }

    /** The blades that may reach a height. A spray has about a thousand in all. */
    List<Blade> bladesAt(double y) {
        return bands.get((int) Math.max(0, Math.min(BANDS - 1, y * BANDS)));
    }

    private Blade.Outline arch(double halfWidth, double widest) {
        return Blade.Outline.arch(halfWidth * face.width(), widest, false);
    }

    private void add(Vec3 start, double degrees, double size, Blade.Outline outline, double lobes) {
        blades.add(new Blade(start, degrees, size, outline, lobes, face.veins(), face.teeth()));
    }

    /** This and the other shapes give the height at which their stalk ends. */
    private double single(Blade.Outline outline, double lobes) {
        add(foot, 0, length, outline, lobes);
        return foot.y();
    }

    private double palmate() {
        int count = face.lobes();
        double step = FAN / Math.max(4, count - 1);
        Blade.Outline outline = arch(0.25 * Math.min(1, 4.0 / Math.max(1, count - 1)), 0.48);
        Vec3 hub = foot.along(Vec3.Y, 0.1 * length);
        IntStream.range(0, count)
                .mapToObj(blade -> step * (blade - (count - 1) / 2.0))
                .sorted(Comparator.comparingDouble(degrees -> -Math.abs(degrees)))
                .forEach(degrees -> {
                    double aside = Math.abs(degrees) / (FAN / 4);
                    add(hub, degrees, length * (0.9 - 0.06 * aside * aside - 0.06 * aside), outline, 0);
                });
        return hub.y();
    }

    private double needles() {
        double height = 0;
        for (int needle = 0; needle < 10 * face.veins(); needle++) {
            double along = needle / (10.0 * face.veins());
            double reach = Math.min(0.3 * face.width(), length) * dice.between(0.8, 1);
            double angle = (needle % 2 * 2 - 1) * (58 - 40 * along * along) * Math.sqrt(dice.nextDouble());
            Vec3 start = foot.along(Vec3.Y, along * Math.max(0, length - 0.3 * face.width()));
            blades.add(new Blade(start, angle, reach, Blade.Outline.arch(0.0075 / reach, 0.5, true), 0, 0, 0));
            height = start.y();
        }
        return height;
    }

    /** Pairs of leaflets along the stalk, and one at its end. Many pairs make a fern, whose leaflets are lobed and shorten toward the tip. */
    private double pinnate() {
        int pairs = face.lobes();
        double fern = Math.max(0, Math.min(1, (pairs - 8) / 6.0));
        double last = length * Math.min(0.33, 1.7 / (pairs + 1));
        double gap = (length - last) / (pairs - 0.6);
        for (int pair = 0; pair < pairs; pair++) {
            double along = (pair + 0.5) / pairs;
            double size = 0.33
                    * face.width()
                    * length
                    * TileNoise.mix(
                            0.75 + along * (1 - along), (1.06 - along) * Math.min(1.25, 0.8 + 2.5 * along), fern);
            Blade.Outline outline =
                    Blade.Outline.arch(Math.min(0.17, 0.5 * gap / size), TileNoise.mix(0.42, 0.25, fern), false);
            for (int side = -1; side <= 1; side += 2) {
                add(
                        foot.along(Vec3.Y, gap * pair),
                        side * (76 - 22 * along * along + dice.between(-3, 3)),
                        size * dice.between(0.95, 1),
                        outline,
                        0.85 * fern);
            }
        }
        add(Vec3.Y.times(1 - last), 0, last, Blade.Outline.arch(0.17, 0.42, false), 0.85 * fern);
        return 1 - last;
    }

    /** A conifer's flat spray: side shoots that shorten toward the tip and fork once, all set with needles. */
    private double spray() {
        double needle = Math.min(0.3 * length, 0.34 / (face.lobes() + 1));
        double axis = length - needle;
        Blade.Outline outline = Blade.Outline.arch(0.06, 0.45, true);
        shoot(foot, 0, axis, needle, outline);
        for (int shoot = 0; shoot < 2 * face.lobes(); shoot++) {
            double along = 0.82 * (Math.floorDiv(shoot, 2) + dice.between(0.1, 0.5)) / face.lobes();
            int side = shoot % 2 * 2 - 1;
            double degrees = side * dice.between(42, 54);
            double size = Math.min(1.3, face.width())
                    * axis
                    * 0.52
                    * (1 - along)
                    * Math.min(1, 0.75 + 1.6 * along)
                    * dice.between(0.8, 1);
            Twig twig = shoot(foot.along(Vec3.Y, along * axis), degrees, size, needle, outline);
            for (double fork = 2.4 * needle; fork < size - 1.5 * needle; fork += 2.9 * needle) {
                shoot(
                        twig.foot().along(twig.heading(), fork),
                        degrees + side * dice.between(34, 44),
                        Math.min(0.42 * (size - fork), 3 * needle),
                        needle,
                        outline);
            }
        }
        return face.stalk();
    }

    private Twig shoot(Vec3 start, double degrees, double size, double needle, Blade.Outline outline) {
        Twig twig = new Twig(start, Rotation.about(Vec3.Z, -degrees).apply(Vec3.Y), size);
        twigs.add(twig);
        int count = (int) Math.ceil(size / needle * 5.5);
        for (int place = 1; place <= count; place++) {
            double spread = place > count - 3 ? 14 * (count - place) : dice.between(42, 70);
            blades.add(new Blade(
                    start.along(twig.heading(), size * place / count),
                    degrees + (place % 2 * 2 - 1) * spread,
                    needle * dice.between(0.75, 1),
                    outline,
                    0,
                    0,
                    0));
        }
        return twig;
    }
}
