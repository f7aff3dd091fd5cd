package frond.growth.years;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.Value;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The state of {@link Years}: all its trees at the end of a year. */
record Stand(int year, List<Tree> trees, Surroundings surroundings) implements Value {
    Stand afterAYear(Context context) {
        Limit.SEGMENTS.check(
                trees.stream().mapToDouble(tree -> tree.wood().count).sum());
        Canopy canopy = new Canopy(this, context);
        Tree[] grown = new Tree[trees.size()];
        context.parallel(
                grown.length,
                index -> grown[index] =
                        new Season(trees.get(index), year, surroundings, context).grow(canopy.lightOf(index)));
        return new Stand(year + 1, List.of(grown), surroundings);
    }

    @Override
    public Facts facts() {
        return Facts.NONE;
    }

    @Override
    public long bytes() {
        return trees.stream().mapToLong(Tree::bytes).sum();
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, bytes());
        counter.accept(surroundings, surroundings.bytes());
    }
}
