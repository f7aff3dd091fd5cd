package frond.api.scene;

import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;

/**
 * How the wind moves one vertex of a part. This is the only definition of the wind: the preview's vertex shader is tested against
 * {@link #offset}, and glTF files hold these weights.
 *
 * @param bend the weight from the {@link WindFrame}, times the material's bend
 * @param height of the plant, in the scene's metres
 * @param limbPhase from 0 to 1
 * @param flutter the material's
 * @param arm from the vertex's anchor to the vertex, in the scene's axes
 * @param leafPhase from 0 to 1, random for each anchor of each instance
 */
public record Sway(double bend, double height, double limbPhase, double flutter, Vec3 arm, double leafPhase) {
    private static final double TAU = 2 * Math.PI;

    /** The mean lean of a plant's top in a fresh breeze is half of this share of its height. */
    private static final double LEAN = 0.025;

    /** The distance between two gusts, in metres. */
    private static final double GUST_LENGTH = 40;

    /** An instance that stands on a bending plant moves as its site does. Any other bends about its own foot. */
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

    /** A number from 0 to 1 that is a hash of a position. */
    public static double randomPhase(Vec3 position) {
        return new Seed(Double.doubleToLongBits(position.x() + 0.618 * position.y() + 2.414 * position.z()))
                .dice()
                .nextDouble();
    }

    /**
     * How far the vertex is moved from where it rests. It is a constant plus three sine waves, each of which fits the timeline a
     * whole number of times, so that a film loops.
     *
     * @param position where the vertex rests in the scene
     * @param wind as {@link Scene#wind} gives it
     */
    public Vec3 offset(Vec3 position, Vec3 wind, Moment moment) {
        double travel = -position.dot(wind.unitOr(Vec3.ZERO)) / GUST_LENGTH;
        double gust = 0.5 + 0.5 * wave(0.2, travel, moment) + 0.25 * wave(0.5, travel + limbPhase, moment);
        Vec3 axis = new Vec3(StrictMath.sin(TAU * leafPhase), 0.4, StrictMath.cos(2 * TAU * leafPhase)).unitOr(Vec3.Y);
        double flap = Math.min(0.6, 0.22 * flutter * wind.length()) * wave(1.1, leafPhase, moment);
        return wind.times(LEAN * height * bend * gust).along(axis.cross(arm), flap);
    }

    private static double wave(double hertz, double phase, Moment moment) {
        double cycles = Math.max(1, Math.floor(hertz * moment.duration() + 0.499));
        return StrictMath.sin(TAU * (cycles * moment.seconds() / moment.duration() + phase));
    }
}
