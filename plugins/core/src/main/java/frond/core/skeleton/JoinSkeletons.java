package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WoodSpot;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

@Info(
        id = "join-skeletons",
        category = "Skeleton",
        keepsPlaces = true,
        keywords = "merge graft combine",
        doc =
                "Makes one skeleton of several. A stem that starts on the wood of an earlier skeleton becomes a limb of that wood.")
public record JoinSkeletons(
        @In(doc = "The skeletons, the stock first.") List<Skeleton> skeletons,

        @In(
                value = "0.05",
                min = 0,
                softMax = 1,
                unit = Unit.METRES,
                doc = "How near to the bark of an earlier skeleton a stem must start to be grafted onto it.")
        double reach)
        implements Node<Skeleton> {
    /** Root numbers of later skeletons start at multiples of this, so that they stay the same when an earlier one gains stems. */
    private static final int NUMBERS_EACH = 10_000;

    @Override
    public Skeleton evaluate(Context context) {
        Skeleton.Builder all = Skeleton.builder(context)
                .expect(skeletons.stream().mapToDouble(Skeleton::segmentCount).sum());
        boolean oriented = skeletons.stream()
                .anyMatch(each -> each.vertexCount() > 0 && each.rotation(0).isPresent());
        boolean timed = skeletons.stream().anyMatch(each -> Foliage.of(each).isPresent());
        List<Part> parts = new ArrayList<>();
        for (Skeleton each : skeletons) {
            int first = parts.isEmpty() ? 0 : parts.get(parts.size() - 1).end();
            Part part = new Part(
                    timed && Foliage.of(each).isEmpty() ? withSegmentIds(each, context) : each,
                    first,
                    new int[each.branchCount()],
                    new double[each.branchCount()]);
            for (int branch = 0; branch < each.branchCount(); branch++) {
                start(all, part, branch, parts, context);
                for (int index = each.start(branch); index < each.end(branch); index++) {
                    Skeleton.Vertex own = part.wood.vertex(index);
                    all.vertex(
                            first + branch,
                            new Skeleton.Vertex(
                                    own.position(),
                                    own.radius(),
                                    own.color(),
                                    own.age() + part.later[branch],
                                    oriented && own.rotation().isEmpty()
                                            ? Optional.of(Rotation.between(Vec3.Y, each.direction(index)))
                                            : own.rotation(),
                                    own.row()));
                }
            }
            parts.add(part);
        }
        return all.build();
    }

    /** One skeleton in the result: the index of its first branch, and how much deeper and later each branch is for being grafted. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Part(Skeleton wood, int first, int[] deeper, double[] later) {
        int end() {
            return first + wood.branchCount();
        }
    }

    private void start(Skeleton.Builder all, Part part, int branch, List<Part> earlier, Context context) {
        Skeleton wood = part.wood;
        int parent = wood.parent(branch);
        if (parent != Skeleton.ROOT) {
            part.deeper[branch] = part.deeper[parent];
            part.later[branch] = part.later[parent];
            all.branch(
                    wood.level(branch) + part.deeper[branch],
                    part.first + parent,
                    wood.joint(branch) - wood.start(parent),
                    wood.number(branch));
            return;
        }
        Vec3 foot = wood.position(wood.start(branch));
        int number = earlier.size() * NUMBERS_EACH + wood.number(branch);
        for (Part stock : earlier) {
            context.checkpoint();
            // Two stems that stand in one place are both trunks.
            Optional<WoodSpot> graft = WoodSpot.nearest(stock.wood, foot, any -> true)
                    .filter(spot -> spot.gapTo(foot) <= reach
                            && (stock.wood.parent(spot.branch()) != Skeleton.ROOT
                                    || spot.vertex().age() - stock.wood.age(stock.wood.start(spot.branch()))
                                            > spot.vertex().radius()));
            if (graft.isPresent()) {
                WoodSpot spot = graft.get();
                part.deeper[branch] =
                        stock.wood.level(spot.branch()) + stock.deeper[spot.branch()] + 1 - wood.level(branch);
                part.later[branch] = spot.vertex().age() + stock.later[spot.branch()] - wood.age(wood.start(branch));
                all.branch(
                        wood.level(branch) + part.deeper[branch],
                        stock.first + spot.branch(),
                        spot.joint(),
                        -number - 1);
                return;
            }
        }
        all.branch(wood.level(branch), Skeleton.ROOT, 0, number);
    }

    /** Beside a tree that Years has grown, other wood needs these too, or it would bear no leaves. */
    private static Skeleton withSegmentIds(Skeleton skeleton, Context context) {
        return skeleton.withAttributes(Attributes.none(skeleton.vertexCount())
                .with(Skeleton.SEGMENT_ID, (Column.Numbers) vertex -> -1 - vertex, context)
                .with(Skeleton.FOLIAGE, (Column.Numbers) vertex -> 1, context));
    }
}
