package frond.core.skeleton;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

@Info(
        id = "cut-limb",
        category = "Skeleton",
        keywords = "prune saw pollard",
        keepsPlaces = true,
        doc = "Saws limbs off, with all that grows on them. Select it, and click on the wood in the picture.")
public record CutLimb(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(handle = Handle.PICK, unit = Unit.METRES, doc = "Where the cuts are.")
        List<Vec3> places,

        @In(value = "false", card = true, doc = "Whether the whole limb goes, and no stump is left.")
        boolean whole,

        @In(
                value = "0.25",
                min = 0,
                softMax = 2,
                unit = Unit.METRES,
                doc = "How far the wood may move away from a place, as you change the plant, and still be meant.")
        double reach)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        Map<Integer, Double> cuts = new HashMap<>();
        places.forEach(place -> PickedWood.at(place, reach, skeleton, context)
                .ifPresent(wood -> cuts.merge(wood.branch(), whole ? -1 : wood.place(), Math::min)));
        IntToDoubleFunction left = branch -> cuts.getOrDefault(branch, Double.POSITIVE_INFINITY);
        return SkeletonCopy.cut(
                cuts.values().stream().allMatch(place -> place < 0)
                        ? skeleton
                        : Tips.withStumps(skeleton, left, context),
                context,
                left);
    }
}
