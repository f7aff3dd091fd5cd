package frond.formats;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A mesh has one material. Where a file's faces have different textures, this lays those side by side in one image. Mipmaps blend
 * the whole image in the end, so no part of it is left blank: faces with no texture share a few texels, and spare cells repeat a texture.
 */
final class TextureSheet {
    private static final int LARGEST_SIDE = 4096;

    /** The share of a cell at each edge that no face uses, so that a filter does not reach the next. */
    private static final double MARGIN = 0.02;

    /** The side of the blank square in the lower left corner, as a share of a cell. It lies within the margin. */
    private static final double BLANK = 0.012;

    /** With this side, the blank square has two texels. */
    private static final int SMALLEST_SIDE = 256;

    /** The surface in each cell. */
    private final List<Surface> surfaces;

    private final Map<Surface, Integer> cells = new HashMap<>();
    private final Map<Surface, Bounds> ranges;
    private final int grid;

    /** Takes the texture coordinates that the faces of each textured surface span, and the surface that covers most of the mesh. */
    private TextureSheet(Map<Surface, Bounds> ranges, Surface largest) {
        this.ranges = ranges;
        grid = (int) Math.ceil(Math.sqrt(ranges.size()));
        surfaces = Stream.concat(ranges.keySet().stream(), Stream.generate(() -> largest))
                .limit((long) grid * grid)
                .toList();
        ranges.keySet().forEach(surface -> cells.put(surface, cells.size()));
    }

    /** None if one surface serves all faces. */
    static Optional<TextureSheet> of(ObjTriangles triangles) {
        if (triangles.looks().stream()
                        .map(look -> look.surface().images())
                        .distinct()
                        .count()
                == 1) {
            return Optional.empty();
        }
        Map<Surface, Bounds> ranges = new LinkedHashMap<>();
        Map<Surface, Double> areas = new LinkedHashMap<>();
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            Surface surface = triangles.look(triangle).surface();
            int first = 3 * triangle;
            if (!surface.images().isEmpty()) {
                ranges.merge(
                        surface, Bounds.around(3, corner -> triangles.uvInFirstTile(first + corner)), Bounds::union);
                areas.merge(surface, triangles.area(triangle).length(), Double::sum);
            }
        }
        return areas.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(largest -> new TextureSheet(ranges, largest.getKey()));
    }

    /** All corners without a texture get one place, so they are always sampled from the finest mipmap. */
    Vec3 place(Surface surface, Vec3 uv) {
        Integer cell = cells.get(surface);
        if (cell == null) {
            return new Vec3(BLANK, BLANK, 0).times(0.5 / grid);
        }
        Vec3 within = uv.minus(range(surface).min());
        Vec3 size = range(surface).size();
        return new Vec3(cell % grid + within.x() / size.x(), Math.floorDiv(cell, grid) + within.y() / size.y(), 0)
                .times(1.0 / grid);
    }

    Surface surface(Context context) {
        double wanted = surfaces.stream()
                .flatMapToDouble(surface -> surface.images().values().stream()
                        .mapToDouble(image -> Math.max(
                                image.width() * range(surface).size().x(),
                                image.height() * range(surface).size().y())))
                .max()
                .orElse(0);
        int side = (int) Math.max(1, Math.min(LARGEST_SIDE / (double) grid, Math.max(SMALLEST_SIDE, wanted)));
        Surface sheet = Surface.PLAIN.withTinting(true);
        for (Surface.Layer layer : surfaces.stream()
                .flatMap(surface -> surface.images().keySet().stream())
                .distinct()
                .toList()) {
            int blank = layer == Surface.Layer.NORMALS ? Surface.texelOf(Vec3.Z) : -1;
            List<Bounds> spans = surfaces.stream().map(this::range).toList();
            List<Optional<Image>> images = surfaces.stream()
                    .map(surface -> surface.image(layer)
                            .map(image -> fitted(image, range(surface).size(), side)))
                    .toList();
            sheet = sheet.with(
                    layer,
                    Image.builder(grid * side, grid * side, context)
                            .fill((x, row) -> {
                                int y = grid * side - 1 - row;
                                int cell = y / side * grid + x / side;
                                if (Math.max(x, y) < BLANK * side
                                        || images.get(cell).isEmpty()) {
                                    return blank;
                                }
                                Bounds span = spans.get(cell);
                                return images.get(cell)
                                        .get()
                                        .at(
                                                span.min().x() + span.size().x() * (x % side + 0.5) / side,
                                                span.min().y() + span.size().y() * (y % side + 0.5) / side);
                            })
                            .build());
        }
        return sheet;
    }

    private Bounds range(Surface surface) {
        Bounds used = Objects.requireNonNull(ranges.get(surface));
        Vec3 margin = used.size().times(MARGIN).along(Vec3.ONE, 1e-6);
        return new Bounds(used.min().minus(margin), used.max().plus(margin));
    }

    private static Image fitted(Image image, Vec3 span, int side) {
        return Math.min(image.width() * span.x(), image.height() * span.y()) > 2 * side
                ? image.halved().map(half -> fitted(half, span, side)).orElse(image)
                : image;
    }
}
