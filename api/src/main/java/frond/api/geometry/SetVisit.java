package frond.api.geometry;

import java.util.function.BiConsumer;

/** An edit that changes nothing, and only reports the sets that it is given. */
record SetVisit(BiConsumer<ElementSet, Instances> visitor) implements ElementEdit {
    private <S extends ElementSet> S visit(S set) {
        visitor.accept(set, Instances.ONCE);
        return set;
    }

    @Override
    public Points edit(Points points) {
        return visit(points);
    }

    @Override
    public Skeleton edit(Skeleton skeleton) {
        return visit(skeleton);
    }

    @Override
    public Mesh edit(Mesh mesh) {
        return visit(mesh);
    }

    @Override
    public Instances edit(Instances instances) {
        return instances;
    }
}
