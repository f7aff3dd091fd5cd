package frond.render.view;

import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Lens;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * The passes whose mean is a finished picture. Each has its own moment within the shutter, place on the lens and offset within the pixel. That gives
 * motion blur, depth of field, and enough samples for twigs that are thinner than a pixel.
 *
 * @param shutter if anything moves while it is open: the whole image's shot at a share of that time
 */
public record Passes(int count, Optional<DoubleFunction<Shot>> shutter) {
    public static final Passes ONE = new Passes(1, Optional.empty());

    /** With this many, the offsets alone smooth the edges, and each pass takes one sample a pixel. */
    private static final int FEWEST_TO_ANTIALIAS = 16;

    private static final int FOR_THIN_WOOD = 6;
    private static final int FOR_MOTION = 16;
    private static final int MOST_FOR_FOCUS = 64;
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    /** As many as the shot needs. Streams need none for depth of field, since each of their points takes its own place on the lens. */
    public static Passes of(Shot shot, Optional<DoubleFunction<Shot>> shutter) {
        Scene scene = shot.scene();
        boolean solid =
                !scene.parts().isEmpty() || scene.glows().stream().anyMatch(glow -> glow.points() instanceof Points);
        double blur = solid ? shot.projection().defocusPixels() : 0;
        int forFocus = blur > 0 ? (int) Math.max(FEWEST_TO_ANTIALIAS, Math.min(MOST_FOR_FOCUS, 6 * blur)) : 1;
        int count = Math.max(forFocus, shutter.isPresent() ? FOR_MOTION : 1);
        return new Passes(count == 1 && ThinWood.showsIn(shot) ? FOR_THIN_WOOD : count, shutter);
    }

    public boolean smoothsEdges() {
        return count >= FEWEST_TO_ANTIALIAS;
    }

    /** The whole image at a pass's moment, through the middle of the lens. */
    public Shot momentOf(Shot shot, int pass) {
        return shutter.map(open -> open.apply((pass + 0.5) / count)).orElse(shot);
    }

    /** What one pass draws of a shot, which may be a tile. */
    public Shot shotOf(Shot shot, int pass) {
        if (count == 1) {
            return shot;
        }
        Shot then = momentOf(shot, pass);
        Projection own = shot.projection();
        // Where each pass is antialiased, its samples are half a pixel apart, and the offsets fill the gaps between
        // those.
        double reach = (smoothsEdges() ? 1 : 0.5) / own.tile().wholeHeight();
        double right = reach * ((rank(pass, Math.sqrt(3)) + 0.5) / count - 0.5);
        double up = reach * ((0.5 + pass * GOLDEN) % 1 - 0.5);
        Camera camera = then.projection().camera();
        Camera moved = camera instanceof Camera.Orbit orbit
                ? onLens(orbit, rank(pass, Math.sqrt(2)), right, up)
                : Navigation.panned(camera, right, up);
        return new Shot(
                then.scene(),
                new Projection(moved, own.width(), own.height(), own.tile()),
                then.moment(),
                shot.finish(),
                shot.room().union(then.scene().bounds()),
                shot.wireframe());
    }

    /** The eye moves to a point of a sunflower spiral on the lens, and a lens shift keeps the plane of focus where it was. */
    private Camera onLens(Camera.Orbit orbit, int point, double right, double up) {
        Lens lens = orbit.lens();
        double radius = lens.aperture() / 2 * Math.sqrt((point + 0.5) / count);
        double angle = 2 * Math.PI * GOLDEN * point;
        Vec3 aside = new Vec3(StrictMath.cos(angle), StrictMath.sin(angle), 0).times(radius);
        double span = 2 * orbit.halfHeight() * orbit.focus();
        return new Camera.Orbit(
                orbit.target().plus(orbit.rotation().apply(aside)),
                orbit.distance(),
                orbit.yaw(),
                orbit.pitch(),
                orbit.fov(),
                new Lens(
                        lens.aperture(),
                        lens.focus(),
                        lens.shiftX() + right - aside.x() / span,
                        lens.shiftY() + up - aside.y() / span,
                        lens.exposure()));
    }

    /** A pass's place in a shuffled order, so that time, lens and offset do not go in step. */
    private int rank(int pass, double irrational) {
        return (int) IntStream.range(0, count)
                .filter(other -> other * irrational % 1 < pass * irrational % 1)
                .count();
    }
}
