package frond.flames;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.flames.variation.Replacing;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

@Info(
        id = "transform",
        title = "Flame Transform",
        category = "Flames",
        keepsPlaces = true,
        keywords = "xform",
        doc = "One step of a flame: its map, then the sum of its variations, then its post map.")
public record TransformNode(
        @In(card = true, doc = "Comes first, and gives the transform its weight (1 if it has none) and its colour.")
        Optional<AffineMap> map,

        @In(doc = "What each makes of the point is added up. With none, the point stays as the map left it.")
        List<Variation> variations,

        @In(doc = "Variations that run first, one after another. What each makes of the point is added to the point.")
        List<Variation> before,

        @In(doc = "Variations that run last, one after another. What each makes of the sum is added to the sum.")
        List<Variation> after,

        @In(
                label = "Pre",
                doc = "Variations that run first, and replace the point, as pre_spherical does in flame files.")
        List<Variation> preVariations,

        @In(label = "Post", doc = "Variations that run last, and replace the sum, as post_curl does in flame files.")
        List<Variation> postVariations,

        @In(label = "Post map", doc = "Maps the sum.") Optional<AffineMap> post,

        @In(value = "0.5", softMin = 0, softMax = 1, doc = "How far it draws the walker's colour toward its own.")
        double colorSpeed,

        @In(
                value = "1",
                min = 0,
                max = 1,
                mutates = false,
                doc = "How strongly its points show. For a final transform, how often it is applied.")
        double opacity,

        @In(
                min = 0,
                perSibling = true,
                linking = {"from.opacity=0", "to.colorSpeed=0"},
                doc =
                        "For each of the flame's transforms in turn, a factor on its chance to follow this one. Those left out are 1.")
        List<Double> xaos,

        @In(value = "true", doc = "Whether the flame's spin turns its map.")
        boolean spins)
        implements Node<FlameTransform> {
    @Override
    public FlameTransform evaluate(Context context) {
        if (!Stream.concat(map.stream(), post.stream()).allMatch(AffineMap::isFlat)) {
            context.warn(
                    "A flame has no depth, so a map's tilt only foreshortens it, and a move along Z does nothing.");
        }
        return new FlameTransform(
                map.orElse(new AffineMap(Transform.NONE)),
                new Bends(
                        Stream.concat(before.stream(), preVariations.stream().map(Replacing::new))
                                .toList(),
                        variations.isEmpty() ? List.of(Variations.of(Simple.LINEAR, 1)) : variations,
                        Stream.concat(after.stream(), postVariations.stream().map(Replacing::new))
                                .toList()),
                post.map(AffineMap::transform).orElse(Transform.NONE),
                colorSpeed,
                opacity,
                xaos,
                spins);
    }
}
