package frond.render.view;

import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Estimates, from a sample of its triangles, whether a picture shows bare wood that is thinner than a pixel. */
final class ThinWood {
    private static final int SAMPLES = 256;
    private static final int MOST_PARTS = 64;

    /** Foliage hides the twigs if it has this many times their area. */
    private static final double HIDING = 4;

    /** The area of a part in the picture, in pixels, and how much of that is in long triangles that are thinner than a pixel. */
    private record Cover(Part part, double area, double thin) {
        boolean isFoliage() {
            return part.mesh().material().twoSided();
        }

        double height() {
            return part.bounds().size().y();
        }
    }

    private ThinWood() {}

    static boolean showsIn(Shot shot) {
        Projection whole = shot.projection().whole();
        List<Cover> covers = shot.scene().parts().stream()
                .filter(part -> part.mesh().triangleCount() > 0)
                .sorted(Comparator.comparingDouble(part -> -triangles(part)))
                .limit(MOST_PARTS)
                .map(part -> cover(part, whole))
                .toList();
        List<Cover> wood = covers.stream()
                .filter(cover -> !cover.isFoliage() && cover.thin() > 0.1 * cover.area())
                .toList();
        double thin = wood.stream().mapToDouble(Cover::thin).sum();
        double tallest = wood.stream().mapToDouble(Cover::height).max().orElse(0);
        // Grass under a bare tree hides none of it.
        double foliage = covers.stream()
                .filter(cover -> cover.isFoliage() && cover.height() > 0.3 * tallest)
                .mapToDouble(Cover::area)
                .sum();
        return thin > 1e-3 * whole.pixels() && foliage < HIDING * thin;
    }

    private static double triangles(Part part) {
        return (double) part.mesh().triangleCount() * part.instances().count();
    }

    private static Cover cover(Part part, Projection whole) {
        Mesh mesh = part.mesh();
        Dice dice = new Seed(0).dice();
        // A prime stride does not fall in step with the rings of a tube.
        int stride = mesh.triangleCount() < 2 * SAMPLES
                ? 1
                : BigInteger.valueOf(mesh.triangleCount() / SAMPLES)
                        .nextProbablePrime()
                        .intValue();
        List<int[]> sample = new ArrayList<>();
        int[] seen = {0};
        mesh.forEachTriangle((a, b, c) -> {
            if (seen[0]++ % stride == 0) {
                sample.add(new int[] {a, b, c});
            }
        });
        double area = 0;
        double thin = 0;
        for (int count = 0; count < SAMPLES; count++) {
            Transform place =
                    part.instances().transform(dice.nextInt(part.instances().count()));
            int[] corners = sample.get(dice.nextInt(sample.size()));
            Vec3 first = place.apply(mesh.position(corners[0]));
            Vec3 side = place.apply(mesh.position(corners[1])).minus(first);
            Vec3 other = place.apply(mesh.position(corners[2])).minus(first);
            double scale = whole.camera()
                    .project(first)
                    .filter(spot -> Math.abs(spot.x()) < whole.aspect() / 2 && Math.abs(spot.y()) < 0.5)
                    .map(spot -> whole.height() / spot.z())
                    .orElse(0.0);
            double own = scale * scale * side.cross(other).length() / 2;
            double length = scale * Math.max(side.length(), other.length());
            double width = 2 * own / length;
            area += own;
            thin += width < 0.5 && length > 3 * width ? own : 0;
        }
        return new Cover(part, area * triangles(part) / SAMPLES, thin * triangles(part) / SAMPLES);
    }
}
