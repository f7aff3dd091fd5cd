package frond.flames;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.geometry.PointStream;
import frond.api.value.Seed;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "flame",
        category = "Flames",
        keepsPlaces = true,
        keywords = "apophysis flam3 jwildfire sheep",
        doc = "A fractal flame: a walker goes through one weighted, bent map after another.")
public record Flame(
        @In(doc = "Flame Transforms and Symmetries. A Map counts as a transform that bends nothing.")
        List<FlameTransform> transforms,

        @In(doc = "Bends each point as it is drawn, like a lens. The walker goes on from where it was.")
        Optional<FlameTransform> finalTransform,

        @In(
                value = "0",
                softMin = 0,
                softMax = 360,
                card = true,
                unit = Unit.DEGREES,
                doc = "Turns each transform's map about its own corner. From 0 to 360 is a seamless loop.")
        double spin,

        @In(value = "false", doc = "Whether the palette is taken in 256 steps, as many flame files have it.")
        boolean stepped,

        @In(value = "1", doc = "Decides the choices. It changes the grain, not the figure.")
        Seed seed,

        @In(
                value = "",
                doc = "Attributes of a flame file that Frond does not draw. They are exported again as they are.")
        String undrawn)
        implements Node<PointStream> {
    public static final int MOST_TRANSFORMS = 1000;

    @Override
    public FlameStream evaluate(Context context) {
        List<FlameTransform> active = withoutBypassed();
        if (active.isEmpty() || active.size() > MOST_TRANSFORMS) {
            throw new NodeException(
                    "transforms",
                    active.isEmpty()
                            ? "A flame needs a transform, and this one has none."
                            : active.size() + " transforms pass the limit of 1,000 in a flame.");
        }
        return FlameStream.of(new Flame(active, finalTransform, spin, stepped, seed, undrawn), context);
    }

    /** A bypassed transform leaves the list, and its entry leaves every xaos. */
    private List<FlameTransform> withoutBypassed() {
        int[] kept = IntStream.range(0, transforms.size())
                .filter(index -> !transforms.get(index).equals(FlameTransform.BYPASSED))
                .toArray();
        return IntStream.of(kept)
                .mapToObj(transforms::get)
                .map(transform -> transform.withXaos(IntStream.of(kept)
                        .takeWhile(index -> index < transform.xaos().size())
                        .mapToObj(transform.xaos()::get)
                        .toList()))
                .toList();
    }

    /** Its transforms as they are drawn. */
    public List<FlameTransform> spun() {
        return transforms.stream().map(transform -> transform.spun(spin)).toList();
    }
}
