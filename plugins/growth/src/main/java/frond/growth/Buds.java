package frond.growth;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.PointGrid;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A tree that grows a segment at a time, anywhere, and is sorted into branches only when it is done. */
final class Buds {
    private static final int BYTES_PER_BUD = 200;
    private static final int BUDS_PER_RESERVE = 4096;
    private static final double PIPE_EXPONENT = 2.3;

    private static final class Bud {
        final Vec3 position;
        final int parent;
        int children;
        /** How many tips it carries, and the child that carries most of them. */
        double tips;

        int heir = Skeleton.ROOT;
        int branch;
        int place;
        int level;
        double age;

        Bud(Vec3 position, int parent) {
            this.position = position;
            this.parent = parent;
        }
    }

    private final Context context;
    private final List<Bud> all = new ArrayList<>();

    private final PointGrid grid;

    /** Takes an empty grid to find its buds by. */
    Buds(PointGrid grid, Context context) {
        this.grid = grid;
        this.context = context;
    }

    int add(Vec3 position, int parent) {
        if (all.size() % BUDS_PER_RESERVE == 0) {
            Limit.SEGMENTS.check(all.size());
            context.reserve((long) BYTES_PER_BUD * BUDS_PER_RESERVE);
            context.checkpoint();
        }
        if (parent != Skeleton.ROOT) {
            all.get(parent).children++;
        }
        grid.add(all.size(), position);
        all.add(new Bud(position, parent));
        return all.size() - 1;
    }

    int count() {
        return all.size();
    }

    Vec3 position(int bud) {
        return all.get(bud).position;
    }

    int children(int bud) {
        return all.get(bud).children;
    }

    /** Searches ever wider, until looking at every bud is quicker. */
    int nearest(Vec3 place) {
        List<Integer> near = new ArrayList<>();
        for (int reaches = 1; near.isEmpty() && 27L * reaches * reaches * reaches < all.size(); reaches *= 2) {
            grid.forEachNear(place, reaches, (bud, squared) -> near.add(bud));
        }
        return (near.isEmpty() ? IntStream.range(0, all.size()).boxed() : near.stream())
                .min(Comparator.comparingDouble(
                        bud -> position(bud).minus(place).length()))
                .orElseThrow();
    }

    /** At each fork the child with the most tips continues the branch, and the others start the next level. */
    Skeleton skeleton(double radius, Color color, Context context) {
        for (int index = all.size() - 1; index >= 0; index--) {
            Bud bud = all.get(index);
            bud.tips = Math.max(1, bud.tips);
            if (index > 0) {
                Bud parent = all.get(bud.parent);
                parent.tips += bud.tips;
                parent.heir =
                        parent.heir == Skeleton.ROOT || bud.tips >= all.get(parent.heir).tips ? index : parent.heir;
            }
        }
        ToDoubleFunction<Bud> thickness = bud -> radius * StrictMath.pow(bud.tips / all.get(0).tips, 1 / PIPE_EXPONENT);
        Skeleton.Builder wood = Skeleton.builder(context).expect(all.size());
        wood.vertex(wood.branch(0, Skeleton.ROOT, 0), position(0), radius, color, 0);
        for (int index = 1; index < all.size(); index++) {
            Bud bud = all.get(index);
            Bud parent = all.get(bud.parent);
            bud.age = parent.age + bud.position.minus(parent.position).length();
            bud.level = parent.level + (parent.heir == index ? 0 : 1);
            bud.branch = parent.heir == index ? parent.branch : wood.branch(bud.level, parent.branch, parent.place);
            if (parent.heir != index) {
                wood.vertex(bud.branch, parent.position, thickness.applyAsDouble(bud), color, parent.age);
            }
            bud.place = wood.vertex(bud.branch, bud.position, thickness.applyAsDouble(bud), color, bud.age);
        }
        return wood.build();
    }
}
