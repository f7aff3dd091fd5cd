package frond.api.geometry;

import frond.api.Context;
import frond.api.Limit;
import frond.api.PlainContext;
import frond.api.value.Color;

/** The places at which one mesh is drawn: a transform and a tint each. */
public final class Instances {
    /** One instance that leaves the mesh as it is. */
    public static final Instances ONCE =
            builder(new PlainContext()).add(Transform.NONE, Color.WHITE).build();

    private static final int CELLS = 13;

    /** The objects around the cells, which are most of the memory in a scene of many small parts. */
    private static final int BYTES_OF_A_PART = 512;

    private final Column cells;

    private Instances(Column cells) {
        this.cells = cells;
    }

    /** Starts with no instance. */
    public static Builder builder(Context context) {
        return new Builder(context);
    }

    /** How many there are. */
    public int count() {
        return cells.size() / CELLS;
    }

    /** Where an instance puts the mesh. */
    public Transform transform(int instance) {
        int cell = instance * CELLS;
        return new Transform(
                cells.vec3At(cell), cells.vec3At(cell + 3), cells.vec3At(cell + 6), cells.vec3At(cell + 9));
    }

    /** What an instance multiplies the mesh's colours by. */
    public Color tint(int instance) {
        return new Color(cells.intAt(instance * CELLS + 12));
    }

    /** How much memory they hold. */
    public long bytes() {
        return cells.bytes();
    }

    /** Collects instances, on one thread. */
    public static final class Builder {
        private final Column cells;

        private Builder(Context context) {
            context.reserve(BYTES_OF_A_PART);
            cells = new Column(context);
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
            return new Instances(cells.finish());
        }
    }
}
