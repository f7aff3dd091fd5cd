package frond.api.scene;

import frond.api.formula.FastMath;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;

/**
 * The wind animation weights of one vertex of a part. This is the reference definition of the wind: the preview's vertex
 * shader is tested against {@link #offset}, and glTF files store these weights.
 *
 * @param bend the bend weight from the {@link WindFrame}, times the material's bend
 * @param height the height of the plant, in world-space metres
 * @param limbPhase the {@link WindFrame#phase phase} of the limb's motion, from 0 to 1
 * @param flutter the material's flutter
 * @param arm the world-space vector from the vertex's anchor to the vertex
 * @param leafPhase the phase of the flutter, from 0 to 1, random for each anchor of each instance
 */
public record Sway(double bend, double height, double limbPhase, double flutter, Vec3 arm, double leafPhase) {
    private static final double TAU = 2 * Math.PI;

    /** In a fresh breeze, the mean displacement of a plant's top is half of this fraction of the plant's height. */
    private static final double LEAN = 0.025;

    /** The frequencies of the gusts, the limbs and the leaves. */
    private static final double[] HERTZ = {0.2, 0.5, 1.1};

    /** The distance between two gusts, in metres. */
    private static final double GUST_LENGTH = 40;

    /** The weights of one vertex of one instance. An instance on a bending plant moves with its site; any other bends about its own base. */
    public static Sway of(Part part, int instance, int vertex) {
        Mesh mesh = part.mesh();
        Transform place = part.instances().transform(instance);
        Optional<WindFrame> site = part.instances().siteFrame(instance);
        WindFrame frame = site.orElseGet(() -> mesh.windFrame(vertex));
        Vec3 position = site.isPresent() ? place.origin() : mesh.position(vertex);
        return new Sway(
                mesh.material().bend() * frame.bend(position),
                frame.height() * (site.isPresent() ? 1 : place.y().length()),
                frame.phase(position),
                mesh.material().flutter(),
                place.direction(mesh.position(vertex).minus(mesh.anchor(vertex))),
                (randomPhase(mesh.anchor(vertex)) + randomPhase(place.origin())) % 1);
    }

    /** Hashes a position to a number from 0 to 1. */
    public static double randomPhase(Vec3 position) {
        return new Seed(Double.doubleToLongBits(position.x() + 0.618 * position.y() + 2.414 * position.z()))
                .dice()
                .nextDouble();
    }

    /**
     * The vertex's displacement from its rest position. It is a constant plus three sine waves, each with a whole number of
     * periods in the timeline, so that an animation loops.
     *
     * @param position the vertex's rest position, in world space
     * @param wind the wind vector, from {@link Scene#wind}
     */
    public Vec3 offset(Vec3 position, Vec3 wind, Moment moment) {
        Vec3[] terms = terms(position, wind);
        double[] weights = weights(moment, wind, Vec3.ZERO);
        Vec3 sum = Vec3.ZERO;
        for (int term = 0; term < terms.length; term++) {
            sum = sum.along(terms[term], weights[term]);
        }
        return sum;
    }

    /**
     * The parts of the {@link #offset} that do not depend on the time, as morph targets hold them: the constant, and then the coefficients of
     * the sine and the cosine of each wave.
     */
    public Vec3[] terms(Vec3 position, Vec3 wind) {
        Vec3 lean = wind.times(LEAN * height * bend);
        Vec3 axis = new Vec3(FastMath.sin(TAU * leafPhase), 0.4, FastMath.cos(2 * TAU * leafPhase)).unitOr(Vec3.Y);
        Vec3[] amplitudes = {
            lean.times(0.5), lean.times(0.25), axis.cross(arm).times(Math.min(0.6, 0.22 * flutter * wind.length()))
        };
        double[] phases = {travel(position, wind), travel(position, wind) + limbPhase, leafPhase};
        Vec3[] terms = new Vec3[1 + 2 * HERTZ.length];
        terms[0] = lean.times(0.5);
        for (int wave = 0; wave < HERTZ.length; wave++) {
            terms[1 + 2 * wave] = amplitudes[wave].times(FastMath.cos(TAU * phases[wave]));
            terms[2 + 2 * wave] = amplitudes[wave].times(FastMath.sin(TAU * phases[wave]));
        }
        return terms;
    }

    /**
     * The factor on each of the {@link #terms} at a moment, from -1 to 1. It is the same for all vertices.
     *
     * @param moved how far the plant stands from where its terms were worked out, since gusts travel
     */
    public static double[] weights(Moment moment, Vec3 wind, Vec3 moved) {
        double[] shifts = {travel(moved, wind), travel(moved, wind), 0};
        double[] weights = new double[1 + 2 * HERTZ.length];
        weights[0] = 1;
        for (int wave = 0; wave < HERTZ.length; wave++) {
            double cycles = Math.max(1, Math.floor(HERTZ[wave] * moment.duration() + 0.499));
            double angle = TAU * (cycles * moment.seconds() / moment.duration() + shifts[wave]);
            weights[1 + 2 * wave] = FastMath.sin(angle);
            weights[2 + 2 * wave] = FastMath.cos(angle);
        }
        return weights;
    }

    private static double travel(Vec3 position, Vec3 wind) {
        return -position.dot(wind.unitOr(Vec3.ZERO)) / GUST_LENGTH;
    }
}
