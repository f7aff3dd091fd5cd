package frond.formats.plot;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Raster;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The meshes of a scene as the camera sees them: which is nearest at each pixel of a fine raster. It says what they hide. */
final class Solids {
    private static final double FINEST_MILLIMETRES = 0.12;
    private static final int MOST_PIXELS = 3200;

    /** A line that lies on a surface, or this many pixels below it, still shows. */
    private static final double SKIN = 2;

    final Raster raster;
    final int width;
    final int height;
    final double pixelsPerMillimetre;

    private final List<Part> parts;
    private final List<Material> materials;
    private final Transform toPixels;
    private final Vec3 corner;
    private final double pixelsPerUnit;
    private final double eye;
    private List<Color> pens = List.of();

    /** Takes the part of the view to draw, and how many millimetres its longer side will be. */
    Solids(List<Part> parts, PlotView view, Bounds area, double millimetres, Context context) {
        Limit.TRIANGLES.check(parts.stream()
                .mapToDouble(part ->
                        (double) part.mesh().triangleCount() * part.instances().count())
                .sum());
        this.parts = parts;
        materials = parts.stream()
                .map(part -> part.mesh().material())
                .distinct()
                .limit(Character.MAX_VALUE)
                .toList();
        double pixels = Math.min(MOST_PIXELS, Math.max(16, millimetres / FINEST_MILLIMETRES));
        pixelsPerMillimetre = pixels / millimetres;
        pixelsPerUnit = pixels / Math.max(area.size().x(), area.size().y());
        corner = area.min();
        width = (int) Math.max(1, area.size().x() * pixelsPerUnit);
        height = (int) Math.max(1, area.size().y() * pixelsPerUnit);
        eye = view.eye() * pixelsPerUnit;
        toPixels = Transform.of(corner.times(-pixelsPerUnit), Rotation.NONE, Vec3.ONE.times(pixelsPerUnit))
                .times(view.toCamera());
        raster = new Raster(
                width,
                height,
                1,
                toPixels,
                Optional.of(corner.times(-pixelsPerUnit).along(Vec3.Z, eye)).filter(Vec3::isFinite),
                context);
        drawOn(raster, context);
    }

    /** Bumps would be taken for creases, so they are left out. */
    void drawOn(Raster target, Context context) {
        Map<Material, Integer> numbers = IntStream.range(0, materials.size())
                .boxed()
                .collect(Collectors.toMap(materials::get, number -> number));
        for (Part part : parts) {
            Material material = part.mesh().material();
            Mesh mesh = part.mesh()
                    .withMaterial(material.with(material.surface()
                            .image(Surface.Layer.COLOR)
                            .map(image -> Surface.PLAIN.with(Surface.Layer.COLOR, image))
                            .orElse(Surface.PLAIN)));
            IntStream.Builder corners = IntStream.builder();
            mesh.forEachTriangle((a, b, c) -> corners.add(a).add(b).add(c));
            int[] vertices = corners.build().toArray();
            target.setMark(numbers.getOrDefault(material, 0));
            for (int instance = 0; instance < part.instances().count(); instance++) {
                context.checkpoint();
                target.draw(
                        mesh,
                        part.instances().transform(instance),
                        part.instances().tint(instance),
                        vertices,
                        0,
                        vertices.length);
            }
        }
    }

    Bounds bounds() {
        return parts.stream().map(Part::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** In pixels, toward the viewer. Beyond the raster it is that of its edge. */
    double depth(int x, int y) {
        return raster.depth(Math.max(0, Math.min(width - 1, x)), Math.max(0, Math.min(height - 1, y)));
    }

    boolean isCovered(int x, int y) {
        return depth(x, y) > Double.NEGATIVE_INFINITY;
    }

    /** Whether a leaf, or another thin sheet, covers a pixel. */
    boolean isSheet(int x, int y) {
        return materials.get(raster.markAt(x, y)).twoSided();
    }

    /** Takes a place in the scene. */
    boolean hide(Vec3 place) {
        Vec3 seen = raster.place(place);
        if (!(seen.x() >= 0 && seen.x() <= width && seen.y() >= 0 && seen.y() <= height)) {
            return false;
        }
        int x = (int) Math.floor(seen.x() - 0.5);
        int y = (int) Math.floor(seen.y() - 0.5);
        return Math.min(Math.min(depth(x, y), depth(x + 1, y)), Math.min(depth(x, y + 1), depth(x + 1, y + 1)))
                > seen.z() + SKIN;
    }

    /** From pixels to the view. */
    Vec3 inView(double x, double y) {
        return corner.along(new Vec3(x, y, 0), 1 / pixelsPerUnit);
    }

    double pixelsPerUnit() {
        return pixelsPerUnit;
    }

    Transform toScene() {
        return toPixels.inverse();
    }

    /** What covers a pixel, as {@link #toScene} takes it. */
    Vec3 unprojected(int x, int y) {
        double nearness = 1 + depth(x, y) / eye;
        Vec3 axis = corner.times(-pixelsPerUnit);
        return axis.along(new Vec3(x + 0.5, y + 0.5, depth(x, y)).minus(axis), 1 / nearness);
    }

    /** For each mark, a pen: the mean colour of what has it, dark enough for paper. */
    List<Color> pens() {
        if (pens.isEmpty()) {
            pens = meanColors();
        }
        return pens;
    }

    private List<Color> meanColors() {
        Vec3[] sums = new Vec3[materials.size()];
        int[] counts = new int[sums.length];
        Arrays.fill(sums, Vec3.ZERO);
        for (int y = 0; y < height; y += 2) {
            for (int x = y / 2 % 2; x < width; x += 2) {
                if (isCovered(x, y)) {
                    Color color = raster.color(x, y);
                    sums[raster.markAt(x, y)] =
                            sums[raster.markAt(x, y)].plus(new Vec3(color.red(), color.green(), color.blue()));
                    counts[raster.markAt(x, y)]++;
                }
            }
        }
        return IntStream.range(0, sums.length)
                .mapToObj(mark -> sums[mark].times(1.0 / Math.max(1, counts[mark])))
                .map(mean -> mean.times(Math.min(1, 0.3 / (mean.dot(new Vec3(0.3, 0.6, 0.1)) + 1e-9))))
                .map(dark -> Color.of(dark.x(), dark.y(), dark.z()))
                .toList();
    }
}
