package frond.api.image;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Objects;
import java.util.Optional;

/**
 * A software rasteriser with a z-buffer, which gives the same image on any machine. It looks along -Z, applies no lighting,
 * and keeps the colour, normal and depth of the nearest surface at each sample. It is not thread-safe.
 */
public final class Raster {

    private static final int EMPTY = 0;
    private static final int MOST_SAMPLES = 8;

    private final int samples;
    private final Optional<Vec3> eye;
    private final char[] marks;
    private final int columns;
    private final int rows;
    private final Transform toSamples;
    private final float[] depths;
    private final int[] colors;
    private final int[] normals;

    /** The corners of the current triangle: x and y in samples, then z. */
    private final double[] corners = new double[9];

    private final Shading shading;
    private char mark;

    /**
     * Starts an empty image, with four samples per pixel and an orthographic projection.
     *
     * @param toPixels transforms world space to pixels from the lower left corner, with z toward the viewer. It must scale uniformly and not mirror.
     */
    public Raster(int width, int height, Transform toPixels, Context context) {
        this(width, height, 2, toPixels, Optional.empty(), context);
    }

    /**
     * Starts an empty image, with 1 to 8 samples along each side of a pixel.
     *
     * @param eye its position in pixels, for a perspective in which the plane z = 0 keeps its size. Triangles that reach behind it are skipped.
     */
    public Raster(int width, int height, int samples, Transform toPixels, Optional<Vec3> eye, Context context) {
        Limit.TEXELS.check(Math.max(width, height));
        Objects.checkIndex(samples - 1, MOST_SAMPLES);
        this.samples = samples;
        shading = new Shading(samples == 1);
        this.eye = eye.map(place -> place.times(samples));
        columns = samples * width;
        rows = samples * height;
        context.reserve(14L * columns * rows);
        toSamples =
                Transform.of(Vec3.ZERO, Rotation.NONE, Vec3.ONE.times(samples)).times(toPixels);
        depths = new float[columns * rows];
        colors = new int[depths.length];
        normals = new int[depths.length];
        marks = new char[depths.length];
    }

    /** Projects a position to pixel coordinates, with its {@link #depth} as z. The result is NaN behind the eye. */
    public Vec3 place(Vec3 position) {
        return seen(toSamples.apply(position)).times(1.0 / samples);
    }

    private Vec3 seen(Vec3 position) {
        if (eye.isEmpty()) {
            return position;
        }
        Vec3 from = eye.get();
        double nearness = position.z() < 0.999 * from.z() ? from.z() / (from.z() - position.z()) : Double.NaN;
        return new Vec3(
                from.x() + nearness * (position.x() - from.x()),
                from.y() + nearness * (position.y() - from.y()),
                nearness * position.z());
    }

    /** Sets the mark: an ID from 0 to 65,535 that is stored in each sample drawn from now on. */
    public void setMark(int other) {
        mark = (char) Objects.checkIndex(other, 1 << Character.SIZE);
    }

    /** The mark stored in a pixel's first sample. */
    public int markAt(int x, int y) {
        return marks[first(x, y)];
    }

    /**
     * Draws some triangles of one instance of a mesh.
     *
     * @param vertices vertex indices, three per triangle. The entries from {@code from} up to {@code to} are drawn.
     */
    public void draw(Mesh mesh, Transform place, Color tint, int[] vertices, int from, int to) {
        Transform map = toSamples.times(place);
        shading.use(mesh, map, tint);
        for (int first = from; first < to; first += 3) {
            for (int corner = 0; corner < 3; corner++) {
                Vec3 position = seen(map.apply(mesh.position(vertices[first + corner])));
                corners[3 * corner] = position.x();
                corners[3 * corner + 1] = position.y();
                corners[3 * corner + 2] = position.z();
            }
            fill(vertices, first);
        }
    }

    /** The fraction of a pixel's samples that are covered. Pixels count from the lower left. */
    public double coverage(int x, int y) {
        int count = 0;
        for (int row = first(x, y), end = row + samples * columns; row < end; row += columns) {
            for (int index = row; index < row + samples; index++) {
                count += colors[index] >>> 31;
            }
        }
        return count / (double) (samples * samples);
    }

    /** The mean colour of a pixel's covered samples, including the material's tint and texture. */
    public Color color(int x, int y) {
        return new Color(mean(colors, x, y));
    }

    /** The mean unit normal of a pixel's covered samples, in the image's axes. A two-sided surface's normal is flipped to face the viewer. */
    public Vec3 normal(int x, int y) {
        int mean = mean(normals, x, y);
        return mean == 0 ? Vec3.Z : Surface.normalOf(mean).unitOr(Vec3.Z);
    }

    /** The z, in pixels, of a pixel's nearest sample; negative infinity if no sample is covered. */
    public double depth(int x, int y) {
        float nearest = Float.NEGATIVE_INFINITY;
        for (int row = first(x, y), end = row + samples * columns; row < end; row += columns) {
            for (int index = row; index < row + samples; index++) {
                nearest = colors[index] != EMPTY && depths[index] > nearest ? depths[index] : nearest;
            }
        }
        return nearest / samples;
    }

    /** The index of a pixel's first sample. */
    private int first(int x, int y) {
        return samples * (y * columns + x);
    }

    /** The mean of each channel over a pixel's covered samples, with the count of those samples in the top byte. */
    private int mean(int[] values, int x, int y) {
        int count = 0;
        int redAndBlue = 0;
        int green = 0;
        for (int row = first(x, y), end = row + samples * columns; row < end; row += columns) {
            for (int index = row; index < row + samples; index++) {
                int value = values[index];
                count += value >>> 31;
                redAndBlue += value & 0xff00ff;
                green += value >> 8 & 0xff;
            }
        }
        return count == 0
                ? 0
                : count << 24
                        | ((redAndBlue >> 16) / count) << 16
                        | (green / count) << 8
                        | (redAndBlue & 0xffff) / count;
    }

    /** Rasterises the current triangle. Most triangles of a plant cover no sample, so vertex attributes are read only once one is covered. */
    private void fill(int[] vertices, int first) {
        double x = corners[0];
        double y = corners[1];
        double firstX = corners[3] - x;
        double firstY = corners[4] - y;
        double secondX = corners[6] - x;
        double secondY = corners[7] - y;
        double area = firstX * secondY - secondX * firstY;
        int bottom = (int) Math.max(0, Math.ceil(y + Math.min(0, Math.min(firstY, secondY)) - 0.5));
        int top = (int) Math.min(rows - 1, Math.floor(y + Math.max(0, Math.max(firstY, secondY)) - 0.5));
        double scale = 1 / area;
        double firstSlope = firstX / firstY;
        double secondSlope = secondX / secondY;
        double thirdSlope = (secondX - firstX) / (secondY - firstY);
        boolean prepared = false;
        for (int row = bottom; row <= top && Math.abs(area) > 0; row++) {
            double up = row + 0.5 - y;
            // A scanline crosses two of the three edges.
            boolean crossesFirst = (up < 0) != (up < firstY);
            boolean crossesSecond = (up < 0) != (up < secondY);
            double onThird = firstX + (up - firstY) * thirdSlope;
            double one = crossesFirst ? up * firstSlope : onThird;
            double other = crossesSecond ? up * secondSlope : onThird;
            int right = (int) Math.min(columns, Math.ceil(x + Math.max(one, other) - 0.5));
            for (int column = (int) Math.max(0, Math.ceil(x + Math.min(one, other) - 0.5)); column < right; column++) {
                double across = column + 0.5 - x;
                double second = (across * secondY - secondX * up) * scale;
                double third = (firstX * up - across * firstY) * scale;
                int sample = row * columns + column;
                float depth =
                        (float) (corners[2] + second * (corners[5] - corners[2]) + third * (corners[8] - corners[2]));
                if (colors[sample] != EMPTY && depth <= depths[sample]) {
                    continue;
                }
                if (!prepared) {
                    shading.prepare(vertices, first, corners, area);
                    prepared = true;
                }
                if (shading.shade(second, third, sample)) {
                    depths[sample] = depth;
                    colors[sample] = shading.color();
                    normals[sample] = shading.normal();
                    marks[sample] = mark;
                }
            }
        }
    }
}
