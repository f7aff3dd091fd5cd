package frond.api.geometry;

import frond.api.Context;
import frond.api.Limit;
import frond.api.PlainContext;
import frond.api.value.Color;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The instances of one mesh, each with a transform and a tint. */
public final class Instances {
    /** A single instance with the identity transform and no tint. */
    public static final Instances ONCE =
            builder(new PlainContext()).add(Transform.NONE, Color.WHITE).build(true);

    private static final int CELLS = 13;

    /** The Java object overhead of one instance list, which is most of the memory in a scene of many small parts. */
    private static final int BYTES_OF_A_PART = 1024;

    private final Cells cells;
    private final Attributes attributes;
    private final Column.Colors tints;
    private final boolean once;

    private Instances(Cells cells, Attributes attributes, boolean once) {
        this.once = once;
        this.cells = cells;
        this.attributes = attributes;
        tints = attributes.get(Attributes.COLOR, Column.Colors.class).orElseThrow();
    }

    /** Starts an empty list of instances. */
    public static Builder builder(Context context) {
        return new Builder(context);
    }

    /** The number of instances. */
    public int count() {
        return cells.size() / CELLS;
    }

    /** Whether this is {@link #ONCE} or a transformed copy of it, meaning that the mesh was not instanced on points. */
    public boolean isOnce() {
        return once;
    }

    /** The transform of an instance. */
    public Transform transform(int instance) {
        int cell = instance * CELLS;
        return new Transform(
                cells.vec3At(cell), cells.vec3At(cell + 3), cells.vec3At(cell + 6), cells.vec3At(cell + 9));
    }

    /** The colour by which an instance multiplies the mesh's vertex colours. */
    public Color tint(int instance) {
        return tints.at(instance);
    }

    /** The wind frame of the plant that an instance is attached to. Empty if there is none, or if the bend weight at the instance's origin is 0. */
    public Optional<WindFrame> siteFrame(int instance) {
        return attributes
                .windFrame(instance)
                .filter(frame -> frame.bend(transform(instance).origin()) > 0);
    }

    /** The instances' tints, as {@link Attributes#COLOR}, and all inherited and stored columns. */
    public Attributes attributes() {
        return attributes;
    }

    /** These instances with columns added or replaced. The transforms are shared, not copied. */
    public Instances withAttributes(Attributes others) {
        return new Instances(cells, attributes.given(others), once);
    }

    /** The instances whose indices pass {@code wanted}, with their attributes. */
    public Instances only(IntPredicate wanted, Context context) {
        int[] kept = IntStream.range(0, count()).filter(wanted).toArray();
        if (kept.length == count()) {
            return this;
        }
        Builder some = builder(context).expect(kept.length);
        Arrays.stream(kept).forEach(instance -> some.add(transform(instance), tint(instance)));
        return some.build()
                .withAttributes(
                        attributes.without(Attributes.COLOR).gathered(kept.length, place -> kept[place], context));
    }

    /** A copy in which each instance has the transform that {@code places} returns for its index. Attributes are kept. */
    public Instances moved(IntFunction<Transform> places, Context context) {
        Builder all = builder(context).expect(count());
        IntStream.range(0, count()).forEach(instance -> all.add(places.apply(instance), tint(instance)));
        return all.build(once).withAttributes(attributes.without(Attributes.COLOR));
    }

    /** A copy with {@code transform} applied to every instance and wind frame. Attributes are kept. */
    public Instances transformed(Transform transform, Context context) {
        return new TransformEdit(transform, context).edit(this);
    }

    /**
     * Bakes the instances into one mesh, with a transformed and tinted copy of {@code mesh} for each. Each vertex gets the
     * stored attributes of its instance; where names clash, the vertex's own attributes win.
     */
    public Mesh bake(Mesh mesh, Context context) {
        Mesh framed = mesh.withOwnWindFrame();
        Mesh.Builder baked = Mesh.builder(mesh.topology(), mesh.material(), context)
                .expect((long) mesh.vertexCount() * count(), (long) mesh.triangleCount() * count());
        for (int instance = 0; instance < count(); instance++) {
            Transform transform = transform(instance);
            baked.add(framed, vertex -> transform, tint(instance), vertex -> true);
        }
        Mesh whole = baked.build();
        int each = Math.max(1, whole.vertexCount() / Math.max(1, count()));
        return whole.withAttributes(attributes
                .stored()
                .gathered(whole.vertexCount(), vertex -> vertex / each, context)
                .with(whole.attributes())
                .with(framesOfCopies(whole.vertexCount() == 0 ? 0 : each, whole.attributes())));
    }

    /** Wind frames for {@code each} elements per instance: the instance's site frame, or else the element's own frame, transformed. */
    private WindFrames framesOfCopies(int each, Attributes inner) {
        WindFrames.Builder frames = new WindFrames.Builder();
        for (int instance = 0; instance < count(); instance++) {
            Optional<WindFrame> site = siteFrame(instance);
            Transform place = transform(instance);
            for (int element = 0; element < (site.isPresent() ? Math.min(1, each) : each); element++) {
                frames.from(
                        instance * each + element,
                        site.isPresent() ? site : inner.windFrame(element).map(own -> own.moved(place)));
            }
        }
        return frames.build();
    }

    /**
     * Flattens nested instancing: a copy of every {@code inner} instance for each of these outer instances. A copy has the product
     * of both tints, its outer instance's attributes, and its inner instance's stored attributes, which win where names clash.
     */
    public Instances times(Instances inner, Context context) {
        if (inner.equals(ONCE) || equals(ONCE)) {
            return inner.equals(ONCE) ? this : inner;
        }
        Builder all = builder(context).expect((long) count() * inner.count());
        for (int outer = 0; outer < count(); outer++) {
            Transform place = transform(outer);
            for (int copy = 0; copy < inner.count(); copy++) {
                all.add(place.times(inner.transform(copy)), tint(outer).times(inner.tint(copy)));
            }
        }
        int total = count() * inner.count();
        Attributes own = once ? inner.attributes.without(Attributes.COLOR) : inner.attributes.stored();
        return all.build(once && inner.once)
                .withAttributes(attributes
                        .without(Attributes.COLOR)
                        .gathered(total, copy -> copy / inner.count(), context)
                        .with(own.gathered(total, copy -> copy % inner.count(), context))
                        .with(framesOfCopies(inner.count(), inner.attributes)));
    }

    /** The size of the instances in bytes. */
    public long bytes() {
        return cells.bytes() + attributes.bytes();
    }

    /** Collects instances, on one thread. */
    public static final class Builder {
        private final Cells cells;

        private Builder(Context context) {
            context.reserve(BYTES_OF_A_PART);
            cells = new Cells(context);
        }

        /** Preallocates for this total number of instances, or throws at once if it exceeds the limit. */
        public Builder expect(long instances) {
            Limit.INSTANCES.check((double) instances);
            cells.expect(instances * CELLS);
            return this;
        }

        /** Adds an instance. */
        public Builder add(Transform transform, Color tint) {
            int count = cells.size() / CELLS + 1;
            Limit.INSTANCES.check(count);
            cells.addVec3(transform.x());
            cells.addVec3(transform.y());
            cells.addVec3(transform.z());
            cells.addVec3(transform.origin());
            cells.addInt(tint.rgb());
            return this;
        }

        /** Finishes the instances. The builder cannot be used again. */
        public Instances build() {
            return build(false);
        }

        private Instances build(boolean once) {
            return new Instances(
                    cells.finish(),
                    Attributes.none(cells.size() / CELLS).withView(Attributes.COLOR, cells.colors(CELLS, 12)),
                    once);
        }
    }
}
