package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A point set: positions in double precision, each with an optional orientation, scale, colour, age and variant. It can hold
 * leaf sites, scattered points, attractors or a point cloud.
 */
public final class Points implements PointSource, ElementSet {
    private static final int POSITION_CELLS = 6;
    private static final int POSE_CELLS = 7;

    private final Cells positions;
    private final Cells poses;
    private final long ownBytes;
    private final Attributes attributes;
    private final Column.Colors colors;
    private final Column.Numbers ages;
    private final Column.Numbers variants;
    private final int variantCount;
    private final Bounds bounds;

    private Points(
            Cells positions, Cells poses, long ownBytes, int variantCount, Bounds bounds, Attributes attributes) {
        this.positions = positions;
        this.poses = poses;
        this.ownBytes = ownBytes;
        this.variantCount = variantCount;
        this.bounds = bounds;
        this.attributes = attributes;
        colors = attributes.get(Attributes.COLOR, Column.Colors.class).orElse(point -> Color.WHITE);
        ages = attributes.get(Attributes.AGE, Column.Numbers.class).orElse(point -> 0);
        variants = attributes.get(Attributes.VARIANT, Column.Numbers.class).orElse(point -> 0);
    }

    /** Starts an empty set. */
    public static Builder builder(Context context) {
        return new Builder(context);
    }

    /** The number of points. */
    public int count() {
        return positions.size() / POSITION_CELLS;
    }

    /** The position of a point. */
    public Vec3 position(int point) {
        int cell = point * POSITION_CELLS;
        return new Vec3(positions.doubleAt(cell), positions.doubleAt(cell + 2), positions.doubleAt(cell + 4));
    }

    /** The rotation of an instance placed at a point; the identity by default. */
    public Rotation rotation(int point) {
        return point * POSE_CELLS < poses.size() ? poses.rotationAt(point * POSE_CELLS) : Rotation.NONE;
    }

    /** The scale, along its local axes, of an instance placed at a point; 1 by default. */
    public Vec3 scale(int point) {
        return point * POSE_CELLS < poses.size() ? poses.vec3At(point * POSE_CELLS + 4) : Vec3.ONE;
    }

    /** Whether any point was given an orientation and a scale. */
    public boolean hasPoses() {
        return poses.size() > 0;
    }

    /** Whether any point was given a colour. */
    public boolean hasColors() {
        return attributes.names().contains(Attributes.COLOR);
    }

    /** Whether any point was given an age. */
    public boolean hasAges() {
        return attributes.names().contains(Attributes.AGE);
    }

    /** The colour of a point; white by default. */
    public Color color(int point) {
        return colors.at(point);
    }

    /** The time at which a point appears during growth, on the scale of {@link Skeleton#age}; 0 by default. */
    public double age(int point) {
        return ages.at(point);
    }

    /** The highest variant of any point plus 1, or 0 if no point has a variant. */
    public int variantCount() {
        return variantCount;
    }

    /** The index that selects what is instanced at a point, such as a leaf or a flower, or selects a palette colour; 0 by default. */
    public int variant(int point) {
        return (int) variants.at(point);
    }

    /** The points whose indices pass {@code kept}, with their poses and attributes. */
    public Points only(IntPredicate kept, Context context) {
        if (IntStream.range(0, count()).allMatch(kept)) {
            return this;
        }
        Builder some = builder(context);
        IntStream.range(0, count())
                .filter(kept)
                .forEach(point -> some.add(position(point)).copy(this, point));
        return some.build();
    }

    @Override
    public Column.Vectors positions() {
        return positions.vectors(POSITION_CELLS, true);
    }

    @Override
    public Vec3 direction(int point) {
        return rotation(point).apply(Vec3.Y);
    }

    @Override
    public String elementsName() {
        return "points";
    }

    @Override
    public Points edited(ElementEdit edit, Context context) {
        return edit.edit(this);
    }

    @Override
    public void forEachPrimitive(Mesh.TriangleConsumer consumer) {
        IntStream.range(0, count()).forEach(point -> consumer.accept(point, point, point));
    }

    /** The points' colours, ages and variants, if they have any, and all inherited and stored columns. */
    @Override
    public Attributes attributes() {
        return attributes;
    }

    /** These points with columns added or replaced, sharing the positions and poses. A {@code variant} column in {@code others} is ignored. */
    public Points withAttributes(Attributes others) {
        return new Points(
                positions, poses, ownBytes, variantCount, bounds, attributes.given(others.without(Attributes.VARIANT)));
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("count", count()).with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return ownBytes + attributes.bytes();
    }

    /** Collects points, on one thread: {@code builder.add(position).color(red)}. An unused attribute takes no memory. */
    public static final class Builder {
        private final Cells positions;
        private final Cells poses;
        private final Cells colors;
        private final Cells ages;
        private final Cells variants;
        private final Attributes.Builder inherited;
        private long expected;
        private int count;
        private int variantCount;

        private Builder(Context context) {
            positions = new Cells(context);
            poses = new Cells(context);
            colors = new Cells(context);
            ages = new Cells(context);
            variants = new Cells(context);
            inherited = new Attributes.Builder(Set.of(Attributes.COLOR, Attributes.AGE, Attributes.VARIANT), context);
        }

        /** Preallocates for this total number of points, or throws at once if it exceeds the limit. */
        public Builder expect(long points) {
            Limit.POINTS.check((double) points);
            positions.expect(points * POSITION_CELLS);
            inherited.expect(points);
            expected = points;
            return this;
        }

        /** Adds a point. */
        public Builder add(Vec3 position) {
            Limit.POINTS.check(++count);
            positions.addDouble(position.x());
            positions.addDouble(position.y());
            positions.addDouble(position.z());
            return this;
        }

        /** Gives the last point the attributes, except the colour, of the skeleton vertex that it grows on. Call this at most once per point. */
        public Builder on(Skeleton.Vertex wood) {
            wood.row().ifPresent(row -> inherited.padTo(count - 1).add(row));
            return age(wood.age());
        }

        /** Gives the last point all the attributes of a point of another set. Call this at most once per point. */
        public Builder like(Points other, int point) {
            inherited.padTo(count - 1).add(other.attributes, point);
            if (other.hasColors()) {
                color(other.color(point));
            }
            if (other.variantCount() > 0) {
                variant(other.variant(point));
            }
            return other.hasAges() ? age(other.age(point)) : this;
        }

        /** Does what {@link #like} does, and also copies the other point's orientation and scale. */
        public Builder copy(Points other, int point) {
            return other.hasPoses()
                    ? like(other, point).pose(other.rotation(point), other.scale(point))
                    : like(other, point);
        }

        /** Sets the last point's orientation and scale. Call this at most once per point. */
        public Builder pose(Rotation rotation, Vec3 scale) {
            poses.expect(expected * POSE_CELLS);
            while (poses.size() < count * POSE_CELLS) {
                boolean last = poses.size() == (count - 1) * POSE_CELLS;
                poses.addRotation(last ? rotation : Rotation.NONE);
                poses.addVec3(last ? scale : Vec3.ONE);
            }
            return this;
        }

        /** Sets the last point's colour. Call this at most once per point. */
        public Builder color(Color color) {
            colors.requireOpen();
            while (colors.size() < count) {
                colors.addInt((colors.size() == count - 1 ? color : Color.WHITE).rgb());
            }
            return this;
        }

        /** Sets the last point's age. Call this at most once per point. */
        public Builder age(double age) {
            ages.expect(expected);
            while (ages.size() < count) {
                ages.addFloat(ages.size() == count - 1 ? age : 0);
            }
            return this;
        }

        /** Sets the last point's variant, counted from 0. Call this at most once per point. */
        public Builder variant(int variant) {
            variants.requireOpen();
            variantCount = Math.max(variantCount, Objects.checkIndex(variant, Integer.MAX_VALUE) + 1);
            while (variants.size() < count) {
                variants.addInt(variants.size() == count - 1 ? variant : 0);
            }
            return this;
        }

        /** Finishes the set. The builder cannot be used again. */
        public Points build() {
            long bytes = Stream.of(positions, poses, colors, ages, variants)
                    .mapToLong(cells -> cells.finish().bytes())
                    .sum();
            Bounds bounds = Bounds.around(count, positions.vectors(POSITION_CELLS, true)::at);
            return new Points(
                    positions,
                    poses,
                    bytes,
                    variantCount,
                    bounds,
                    own(colors, ages, variants, count)
                            .with(inherited.padTo(count).build()));
        }

        /** This method is static so that the columns keep neither the builder nor its context alive. */
        private static Attributes own(Cells colors, Cells ages, Cells variants, int count) {
            Attributes own = Attributes.none(count);
            if (colors.size() > 0) {
                own = own.withView(Attributes.COLOR, (Column.Colors)
                        point -> point < colors.size() ? new Color(colors.intAt(point)) : Color.WHITE);
            }
            if (ages.size() > 0) {
                own = own.withView(
                        Attributes.AGE, (Column.Numbers) point -> point < ages.size() ? ages.floatAt(point) : 0);
            }
            if (variants.size() > 0) {
                own = own.withView(Attributes.VARIANT, (Column.Numbers)
                        point -> point < variants.size() ? variants.intAt(point) : 0);
            }
            return own;
        }
    }
}
