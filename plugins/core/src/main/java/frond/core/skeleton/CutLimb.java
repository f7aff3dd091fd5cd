package frond.core.skeleton;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WoodPlace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

@Info(
        id = "cut-limb",
        category = "Skeleton",
        keywords = "prune saw pollard",
        keepsPlaces = true,
        doc = "Saws or breaks limbs off, with all that grows on them. Select it, and click on the wood in the picture.")
public record CutLimb(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(handle = Handle.PICK, unit = Unit.METRES, doc = "Where the cuts are.")
        List<WoodPlace> places,

        @In(value = "false", card = true, doc = "Whether the whole limb goes, and no stump is left.")
        boolean whole,

        @In(
                value = "0.25",
                min = 0,
                softMax = 2,
                unit = Unit.METRES,
                doc = "If a limb is gone, how near to its place another must be to be meant instead.")
        double reach,

        @In(
                value = "0",
                min = 0,
                max = 20,
                softMax = 6,
                card = true,
                when = "whole=false",
                doc = "Breaks the limbs, and leaves splinters that are this many radii long. At 0 they are sawn.")
        double splinters)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        Map<Integer, Double> cuts = new HashMap<>();
        places.forEach(place -> place.find(skeleton, reach, context)
                .ifPresent(wood -> cuts.merge(wood.branch(), whole ? -1 : wood.place(), Math::min)));
        if (whole && cuts.keySet().stream().anyMatch(branch -> skeleton.parent(branch) == Skeleton.ROOT)) {
            context.warn("A cut is on a trunk, so that whole tree is gone. Turn off Whole to leave a stump.");
        }
        IntToDoubleFunction left = branch -> cuts.getOrDefault(branch, Double.POSITIVE_INFINITY);
        return SkeletonCopy.cut(
                cuts.values().stream().allMatch(place -> place < 0)
                        ? skeleton
                        : Stumps.marked(skeleton, left, splinters, context),
                context,
                left);
    }
}
