package frond.render.pass;

import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.stream.DoubleStream;

/**
 * How much of the sky each place in and around a scene can see, on a coarse grid. It is what makes the inside of a crown
 * dark and the ground beneath it dim. Leaves are far smaller than a cell, so they are taken as a fog that thickens with
 * their area, and light is swept through that fog from many sides.
 */
final class SkyVisibility {
    /** About what making one costs, in the units of a {@link FrameJob}. */
    static final double COST = 40_000;

    private static final int MOST_CELLS = 110_000;
    private static final int MOST_SAMPLES = 120_000;
    private static final int MOST_SAMPLES_PER_TRIANGLE = 64;
    /** A leaf that faces any way shows half its area, and lets some light through. */
    private static final double SHADE_PER_AREA = 0.4;

    final Vec3 corner;
    final double cell;
    final int[] size;

    private final Scene scene;

    SkyVisibility(Scene scene) {
        this.scene = scene;
        Bounds bounds = scene.bounds();
        double margin = Math.max(
                1e-9, Math.max(0.3 * bounds.size().y(), 0.05 * bounds.size().length()));
        Vec3 extent = bounds.size().plus(new Vec3(2 * margin, 0.5 * margin, 2 * margin));
        cell = Math.cbrt(extent.x() * extent.y() * extent.z() / MOST_CELLS);
        corner = bounds.min().minus(new Vec3(margin, 0, margin));
        size = DoubleStream.of(extent.x(), extent.y(), extent.z())
                .mapToInt(side -> (int) Math.ceil(side / cell))
                .toArray();
    }

    /** A byte for each cell, x fastest and z slowest. */
    byte[] measure() {
        float[] clear = areas();
        for (int index = 0; index < clear.length; index++) {
            clear[index] = clear[index] == 0 ? 1 : (float) Math.exp(-SHADE_PER_AREA * clear[index] / (cell * cell));
        }
        float[] seen = new float[clear.length];
        float[] beam = new float[clear.length];
        int beams = 0;
        for (int side = 0; side < 18; side++) {
            int[] toSky = {side % 3 - 1, side / 9, side / 3 % 3 - 1};
            // Straight up, four slopes and four level diagonals.
            if (Math.abs(toSky[0]) + toSky[1] + Math.abs(toSky[2]) == 2 || side == 13) {
                sweep(toSky, clear, beam, seen);
                beams++;
            }
        }
        byte[] bytes = new byte[seen.length];
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] = (byte) Math.round(255 * seen[index] / beams);
        }
        return bytes;
    }

    /** Cells are visited from the sky's side, so the light that reaches each one's neighbour is already known. */
    private void sweep(int[] toSky, float[] clear, float[] beam, float[] seen) {
        int stride = toSky[0] + size[0] * (toSky[1] + size[1] * toSky[2]);
        for (int k = 0; k < size[2]; k++) {
            int z = toSky[2] > 0 ? size[2] - 1 - k : k;
            for (int y = size[1] - 1; y >= 0; y--) {
                for (int i = 0; i < size[0]; i++) {
                    int x = toSky[0] > 0 ? size[0] - 1 - i : i;
                    int index = x + size[0] * (y + size[1] * z);
                    beam[index] = isInside(x + toSky[0], y + toSky[1], z + toSky[2])
                            ? beam[index + stride] * clear[index + stride]
                            : 1;
                    seen[index] += beam[index];
                }
            }
        }
    }

    /** The area of surface in each cell, from a sample of the triangles of all instances. */
    private float[] areas() {
        float[] areas = new float[size[0] * size[1] * size[2]];
        Dice dice = new Seed(1).dice();
        double perTriangle = Math.min(MOST_SAMPLES_PER_TRIANGLE, MOST_SAMPLES / (double) scene.triangleCount());
        for (Part part : scene.parts().stream().filter(FrameUniforms::isSurface).toList()) {
            Mesh mesh = part.mesh();
            int step = mesh.topology() == Mesh.Topology.TRIANGLES ? 3 : 1;
            int samples = (int) Math.ceil(
                    perTriangle * mesh.triangleCount() * part.instances().count());
            double weight = (double) mesh.indexCount() / step * part.instances().count() / samples;
            for (int sample = 0; sample < samples; sample++) {
                int last = step * dice.nextInt(mesh.indexCount() / step) + step - 1;
                int first = firstOfTriangle(mesh, last);
                Transform transform = part.instances()
                        .transform((int) ((long) sample * part.instances().count() / samples));
                if (first >= 0) {
                    Vec3 a = transform.apply(mesh.position(mesh.index(first)));
                    Vec3 b =
                            transform.apply(mesh.position(mesh.index(last - 1))).minus(a);
                    Vec3 c = transform.apply(mesh.position(mesh.index(last))).minus(a);
                    double away = Math.sqrt(dice.nextDouble());
                    double across = dice.nextDouble();
                    double second = away * across;
                    double third = away * (1 - across);
                    if (isSolid(mesh, new int[] {first, last - 1, last}, new double[] {1 - away, second, third})) {
                        add(
                                areas,
                                a.along(b, second).along(c, third),
                                weight * b.cross(c).length() / 2);
                    }
                }
            }
        }
        return areas;
    }

    /** Whether a blend of the vertices at three places among the indices is no hole. */
    private static boolean isSolid(Mesh mesh, int[] places, double[] shares) {
        Surface surface = mesh.material().surface();
        if (!surface.isCutOut()) {
            return true;
        }
        double u = 0;
        double v = 0;
        for (int corner = 0; corner < 3; corner++) {
            u += shares[corner] * mesh.u(mesh.index(places[corner]));
            v += shares[corner] * mesh.v(mesh.index(places[corner]));
        }
        return surface.image(Surface.Layer.COLOR).orElseThrow().at(u, v) >>> 24 >= 128;
    }

    /** The place of the first index of the triangle that ends at {@code last}, or -1 if none does. */
    private static int firstOfTriangle(Mesh mesh, int last) {
        if (mesh.topology() == Mesh.Topology.TRIANGLES) {
            return last - 2;
        }
        int hub = last;
        while (hub >= 0 && mesh.index(hub) != Mesh.RESTART && last - hub < MOST_SAMPLES_PER_TRIANGLE) {
            hub--;
        }
        return last - hub > 2 ? hub + 1 : -1;
    }

    private void add(float[] areas, Vec3 place, double area) {
        Vec3 scaled = place.minus(corner).times(1 / cell);
        int x = (int) scaled.x();
        int y = (int) scaled.y();
        int z = (int) scaled.z();
        if (isInside(x, y, z)) {
            areas[x + size[0] * (y + size[1] * z)] += (float) area;
        }
    }

    private boolean isInside(int x, int y, int z) {
        return x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
    }
}
