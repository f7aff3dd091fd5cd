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

/** The places at which one mesh is drawn: a transform and a tint each. */
public final class Instances {
    /** One instance that leaves the mesh as it is. */
    public static final Instances ONCE =
            builder(new PlainContext()).add(Transform.NONE, Color.WHITE).build(true);

    private static final int CELLS = 13;

    /** The objects around the cells, which are most of the memory in a scene of many small parts. */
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

    /** Starts with no instance. */
    public static Builder builder(Context context) {
        return new Builder(context);
    }

    /** How many there are. */
    public int count() {
        return cells.size() / CELLS;
    }

    /** Whether this is {@link #ONCE}, perhaps moved: a mesh that stands alone, and was not put at points. */
    public boolean isOnce() {
        return once;
    }

    /** Where an instance puts the mesh. */
    public Transform transform(int instance) {
        int cell = instance * CELLS;
        return new Transform(
                cells.vec3At(cell), cells.vec3At(cell + 3), cells.vec3At(cell + 6), cells.vec3At(cell + 9));
    }

    /** What an instance multiplies the mesh's colours by. */
    public Color tint(int instance) {
        return tints.at(instance);
    }

    /** The wind frame of the plant that an instance stands on, unless that plant does not bend at the instance's site. */
    public Optional<WindFrame> siteFrame(int instance) {
        return attributes
                .windFrame(instance)
                .filter(frame -> frame.bend(transform(instance).origin()) > 0);
    }

    /** Their tints, as {@link Attributes#COLOR}, and all inherited and stored columns. */
    public Attributes attributes() {
        return attributes;
    }

    /** The same instances, not copied, with these columns added or replaced. */
    public Instances withAttributes(Attributes others) {
        return new Instances(cells, attributes.given(others), once);
    }

    /** The instances that are kept, with their attributes. */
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

    /** The same instances, with their attributes, each at another place. */
    public Instances moved(IntFunction<Transform> places, Context context) {
        Builder all = builder(context).expect(count());
        IntStream.range(0, count()).forEach(instance -> all.add(places.apply(instance), tint(instance)));
        return all.build(once).withAttributes(attributes.without(Attributes.COLOR));
    }

    /** The same instances, with their attributes and wind frames, after a transform. */
    public Instances transformed(Transform transform, Context context) {
        return new TransformEdit(transform, context).edit(this);
    }

    /**
     * One mesh that holds a copy of {@code mesh} for each instance, moved and tinted. Its vertices have the stored attributes of
     * their instances and, over those, their own.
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

    /** The wind frames of this many elements at each instance: that of the instance's site, or else the element's own, moved there. */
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
     * Each of {@code inner} at each of these instances. A copy has the product of both tints, the attributes of its outer instance
     * and, over those, the stored attributes of its inner instance.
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

    /** How much memory they hold. */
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

        /** Makes room for this many instances in all, or refuses at once if they are too many. */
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

        /** Finishes the set. The builder cannot be used again. */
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
