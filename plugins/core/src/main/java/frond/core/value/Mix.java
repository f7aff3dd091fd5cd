package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Mixable;
import frond.api.Node;

@Info(
        id = "mix",
        category = "Values",
        keywords = "blend morph interpolate lerp tween crossfade",
        doc =
                "Blends two numbers, vectors, colours, gradients, curves, maps, cameras, tones, flames or IFSs. Two glows morph with their palettes and tones.")
public record Mix<T>(
        @In(doc = "The result at a share of 0.") T a,
        @In(doc = "The result at a share of 1.") T b,

        @In(value = "0.5", softMin = 0, softMax = 1, card = true, doc = "How far the result is from A to B.")
        double share)
        implements Node<T> {
    @Override
    public T evaluate(Context context) {
        return Mixable.between(a, b, share, context);
    }
}
