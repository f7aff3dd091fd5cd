package frond.core.surface;

import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Vec3;

/** A colour and a height for each texel of a generated surface, and the images that they give. */
final class Relief {
    /** What is painted at one place. Its height is in widths of the image. */
    record Spot(int texel, double height) {}

    /** Takes u from the left and v from the bottom, each from 0 to 1. */
    interface Painter {
        Spot at(double u, double v);
    }

    private Relief() {}

    static Painted paint(Material material, int width, int height, Painter painter, Context context) {
        Image.Builder colors = Image.builder(width, height, context);
        context.reserve((long) Float.BYTES * width * height);
        float[] heights = new float[width * height];
        Image image = colors.fill((x, y) -> {
                    Spot spot = painter.at((x + 0.5) / width, 1 - (y + 0.5) / height);
                    heights[y * width + x] = (float) (spot.height() * width);
                    return spot.texel();
                })
                .build();
        Image normals = Image.builder(width, height, context)
                .fill((x, y) -> Surface.texelOf(new Vec3(
                                heights[y * width + (x + width - 1) % width] - heights[y * width + (x + 1) % width],
                                heights[(y + 1) % height * width + x] - heights[(y + height - 1) % height * width + x],
                                2)
                        .unitOr(Vec3.Z)))
                .build();
        return new Painted(
                material.with(
                        material.surface().with(Surface.Layer.COLOR, image).with(Surface.Layer.NORMALS, normals)),
                image,
                normals);
    }
}
