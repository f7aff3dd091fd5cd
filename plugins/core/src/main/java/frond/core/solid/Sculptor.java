package frond.core.solid;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Geometry;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.scene.JoinedMesh;
import frond.core.skeleton.Stumps;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Adds geometry to a grid, in cells.
 *
 * @param least the least radius, in cells
 */
record Sculptor(DistanceGrid grid, double cell, double least, Context context) {
    private static final int BATCH = 256;

    void add(Geometry geometry) {
        if (geometry instanceof Skeleton skeleton) {
            add(skeleton);
        } else if (geometry instanceof Mesh mesh) {
            add(mesh);
        } else if (geometry instanceof Scene scene) {
            for (Part part : scene.parts()) {
                if (part.source().orElse(null) instanceof Skeleton skeleton) {
                    add(skeleton);
                } else {
                    add(part.baked(context));
                }
            }
        } else {
            throw new NodeException(
                    "geometry", "It fuses skeletons, meshes and scenes. Give points a shape with Instance first.");
        }
    }

    private void add(Skeleton skeleton) {
        IntPredicate stumps = Stumps.in(skeleton);
        inBatches(skeleton.vertexCount(), from -> {
            int branch = skeleton.branchOf(from);
            if (from + 1 < skeleton.end(branch)) {
                Vec3 start = skeleton.position(from).times(1 / cell);
                Vec3 end = skeleton.position(from + 1).times(1 / cell);
                double first = Math.max(least, skeleton.radius(from) / cell);
                double second = Math.max(least, skeleton.radius(from + 1) / cell);
                DistanceGrid.Shape shape = new Capsule(start, end.minus(start), first, second);
                if (skeleton.parent(branch) == Skeleton.ROOT
                        && skeleton.position(skeleton.start(branch)).y() == 0
                        && Math.min(start.y(), end.y()) >= 0
                        && skeleton.direction(skeleton.start(branch)).y() > 0.2) {
                    shape = cut(shape, Vec3.ZERO, Vec3.Y.times(-1));
                }
                int last = skeleton.end(branch) - 1;
                Vec3 tip = skeleton.position(last).times(1 / cell);
                if (stumps.test(branch) && tip.minus(end).length() < second) {
                    shape = cut(shape, tip, skeleton.direction(last));
                }
                grid.add(
                        shape,
                        grown(Bounds.around(2, side -> side == 0 ? start : end), Math.max(first, second)),
                        skeleton.color(from));
            }
        });
    }

    /** A trunk stands flat on the ground, and a sawn end is flat. */
    private static DistanceGrid.Shape cut(DistanceGrid.Shape shape, Vec3 place, Vec3 outward) {
        return (x, y, z) ->
                Math.max(shape.distance(x, y, z), new Vec3(x, y, z).minus(place).dot(outward));
    }

    /** Each triangle becomes a slab of the least thickness. It is first moved inward, so that the outside of whatever is thick enough stays where it is. */
    private void add(Mesh mesh) {
        Column.Vectors cores = new Inset(mesh, least * cell, context).positions();
        Optional<Image> mask =
                mesh.material().surface().image(Surface.Layer.COLOR).filter(Image::isCutOut);
        Color tint = JoinedMesh.meanColor(mesh.material());
        context.reserve(24L * mesh.triangleCount());
        IntStream.Builder all = IntStream.builder();
        mesh.forEachTriangle((a, b, c) -> all.add(a).add(b).add(c));
        int[] corners = all.build().toArray();
        inBatches(corners.length / 3, triangle -> {
            IntFunction<Vec3> corner =
                    place -> cores.at(corners[3 * triangle + place]).times(1 / cell);
            Color color = mesh.color(corners[3 * triangle]).times(tint);
            IntFunction<Corner> whole = place -> new Corner(
                    corner.apply(place),
                    new Vec3(mesh.u(corners[3 * triangle + place]), mesh.v(corners[3 * triangle + place]), 0));
            addOpaque(whole.apply(0), whole.apply(1), whole.apply(2), mask, color);
        });
    }

    private record Corner(Vec3 place, Vec3 uv) {
        Corner halfwayTo(Corner other) {
            return new Corner(place.mix(other.place, 0.5), uv.mix(other.uv, 0.5));
        }

        double distanceTo(Corner other) {
            return place.minus(other.place).length();
        }
    }

    /** A triangle with holes is halved down to the size of a cell, and a piece stays if any of its image is opaque. So a leaf keeps its outline and its stalk. */
    private void addOpaque(Corner a, Corner b, Corner c, Optional<Image> mask, Color color) {
        if (mask.isPresent() && a.distanceTo(b) < Math.max(b.distanceTo(c), c.distanceTo(a))) {
            addOpaque(b, c, a, mask, color);
        } else if (mask.isPresent() && a.distanceTo(b) > 1) {
            context.checkpoint();
            addOpaque(a, a.halfwayTo(b), c, mask, color);
            addOpaque(a.halfwayTo(b), b, c, mask, color);
        } else if (mask.isEmpty()
                || isOpaque(mask.get(), a.halfwayTo(b).uv, a.uv.minus(b.uv).length())) {
            grid.add(
                    Slab.of(a.place, b.place, c.place, least),
                    grown(Bounds.around(3, List.of(a.place, b.place, c.place)::get), least),
                    color);
        }
    }

    /** Looks in the mipmap whose texels are about as large as a span of texture coordinates. */
    private static boolean isOpaque(Image image, Vec3 uv, double span) {
        return (image.halved().isPresent() && span * Math.max(image.width(), image.height()) > 2)
                ? isOpaque(image.halved().get(), uv, span)
                : image.at(uv.x(), uv.y()) >>> 24 > 0;
    }

    private void inBatches(int count, IntConsumer body) {
        context.parallel((count + BATCH - 1) / BATCH, batch -> {
            context.checkpoint();
            IntStream.range(batch * BATCH, Math.min(count, (batch + 1) * BATCH)).forEach(body);
        });
    }

    private static Bounds grown(Bounds box, double radius) {
        return new Bounds(box.min().along(Vec3.ONE, -radius), box.max().along(Vec3.ONE, radius));
    }

    /** The hull of two spheres. */
    private static final class Capsule implements DistanceGrid.Shape {
        private final Vec3 start;
        private final Vec3 heading;
        private final double length;
        private final double radius;
        private final double taper;

        /** How far along the axis the nearest sphere is shifted, for each cell of distance from the axis. */
        private final double shift;

        Capsule(Vec3 start, Vec3 way, double first, double second) {
            boolean swallowed = Math.abs(second - first) >= way.length();
            this.start = swallowed && second > first ? start.plus(way) : start;
            heading = way.unitOr(Vec3.Y);
            length = swallowed ? 0 : way.length();
            radius = swallowed ? Math.max(first, second) : first;
            taper = swallowed ? 0 : (second - first) / length;
            shift = taper / Math.sqrt(1 - taper * taper);
        }

        @Override
        public double distance(double x, double y, double z) {
            Vec3 way = new Vec3(x - start.x(), y - start.y(), z - start.z());
            double along = way.dot(heading);
            double aside = Math.max(0, way.dot(way) - along * along);
            double nearest = Math.max(0, Math.min(length, shift == 0 ? along : along + shift * Math.sqrt(aside)));
            return Math.sqrt(aside + (along - nearest) * (along - nearest)) - radius - taper * nearest;
        }
    }

    /** All that is within a radius of a triangle. */
    private record Slab(Edge first, Edge second, Edge third, Vec3 normal, double radius) implements DistanceGrid.Shape {
        /** {@code outward} lies in the triangle's plane. */
        private record Edge(Vec3 start, Vec3 way, Vec3 outward, double toShare) {
            static Edge of(Vec3 start, Vec3 end, Vec3 normal) {
                Vec3 way = end.minus(start);
                return new Edge(start, way, way.cross(normal), 1 / (way.dot(way) + 1e-30));
            }

            /** Infinite for a place on the triangle's side of it. */
            double squaredDistance(Vec3 place) {
                Vec3 offset = place.minus(start);
                if (offset.dot(outward) < 0) {
                    return Double.POSITIVE_INFINITY;
                }
                Vec3 gap = offset.along(way, -Math.max(0, Math.min(1, offset.dot(way) * toShare)));
                return gap.dot(gap);
            }
        }

        static Slab of(Vec3 a, Vec3 b, Vec3 c, double radius) {
            Vec3 area = b.minus(a).cross(c.minus(a));
            Vec3 normal = area.length() < 1e-9 ? Vec3.ZERO : area.unitOr(Vec3.ZERO);
            return new Slab(Edge.of(a, b, normal), Edge.of(b, c, normal), Edge.of(c, a, normal), normal, radius);
        }

        @Override
        public double distance(double x, double y, double z) {
            Vec3 place = new Vec3(x, y, z);
            double squared = Math.min(
                    first.squaredDistance(place),
                    Math.min(second.squaredDistance(place), third.squaredDistance(place)));
            return (squared < Double.POSITIVE_INFINITY
                            ? Math.sqrt(squared)
                            : Math.abs(place.minus(first.start).dot(normal)))
                    - radius;
        }
    }
}
