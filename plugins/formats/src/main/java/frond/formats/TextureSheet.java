package frond.formats;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A mesh has one material. Where a file's faces have different textures, this lays those side by side in one image. */
final class TextureSheet {
    private static final int LARGEST_SIDE = 4096;

    /** The share of a cell at each edge that no face uses, so that a filter does not reach the next. */
    private static final double MARGIN = 0.02;

    private final List<Surface> surfaces;
    private final Map<Surface, Bounds> ranges;
    private final int grid;

    /** Takes the texture coordinates that the faces of each surface span. */
    TextureSheet(Map<Surface, Bounds> ranges) {
        this.ranges = ranges;
        surfaces = List.copyOf(ranges.keySet());
        grid = (int) Math.ceil(Math.sqrt(surfaces.size()));
    }

    Vec3 place(Surface surface, Vec3 uv) {
        int cell = surfaces.indexOf(surface);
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
        int side = (int) Math.max(1, Math.min(LARGEST_SIDE / (double) grid, Math.max(64, wanted)));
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
                                if (cell >= images.size() || images.get(cell).isEmpty()) {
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
