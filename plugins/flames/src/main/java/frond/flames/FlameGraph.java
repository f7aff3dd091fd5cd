package frond.flames;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.io.Blueprint;
import frond.flames.variation.Replacing;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws up the nodes that make a flame. */
public final class FlameGraph {
    private final Map<String, Blueprint.Item> nodes = new HashMap<>();

    /** Adds a node, and gives a wire from it. */
    public Object add(String id, Blueprint.Item node) {
        nodes.put(id, node);
        return Blueprint.wire(id);
    }

    public Map<String, Blueprint.Item> nodes() {
        return nodes;
    }

    /**
     * Adds a Flame and all that it is made of.
     *
     * @param prefix starts each id
     * @param more the Flame's further inputs
     */
    public Object addFlame(
            String prefix, List<FlamePart> parts, Optional<FlameTransform> last, Map<String, Object> more) {
        Map<String, Object> inputs = new HashMap<>(more);
        inputs.put(
                "transforms",
                IntStream.range(0, parts.size())
                        .mapToObj(index -> parts.get(index) instanceof Symmetry symmetry
                                ? add(
                                        prefix + "symmetry" + (index + 1),
                                        new Blueprint.Item(
                                                "flames/symmetry",
                                                Map.of("turns", symmetry.turns(), "mirror", symmetry.mirror())))
                                : addTransform(
                                        prefix + "transform" + (index + 1), "Transform " + (index + 1), (FlameTransform)
                                                parts.get(index)))
                        .toList());
        last.ifPresent(transform -> inputs.put("finalTransform", addTransform(prefix + "final", "Final", transform)));
        return add(prefix + "flame", new Blueprint.Item("flames/flame", inputs));
    }

    /** Takes a transform whose variations are standard or undrawn. */
    public Object addTransform(String id, String label, FlameTransform transform) {
        Map<String, Object> inputs = new HashMap<>(Map.of(
                "map",
                add(id + "-map", transform.map().asNode(false).withLabel(label + ": map")),
                "variations",
                addVariations(id, transform.bends().summed()),
                "before",
                addVariations(id, adding(transform.bends().before())),
                "after",
                addVariations(id, adding(transform.bends().after())),
                "preVariations",
                addVariations(id, replacing(transform.bends().before())),
                "postVariations",
                addVariations(id, replacing(transform.bends().after())),
                "colorSpeed",
                transform.colorSpeed(),
                "opacity",
                transform.opacity(),
                "xaos",
                transform.xaos(),
                "spins",
                transform.spins()));
        if (!transform.post().equals(Transform.NONE)) {
            inputs.put(
                    "post",
                    add(
                            id + "-post",
                            new AffineMap(transform.post()).asNode(false).withLabel(label + ": post")));
        }
        return add(id, new Blueprint.Item("flames/transform", inputs).withLabel(label));
    }

    private static List<Variation> adding(List<Variation> all) {
        return all.stream()
                .filter(variation -> !(variation instanceof Replacing))
                .toList();
    }

    private static List<Variation> replacing(List<Variation> all) {
        return all.stream()
                .flatMap(
                        variation -> variation instanceof Replacing form ? Stream.of(form.variation()) : Stream.empty())
                .toList();
    }

    private List<Object> addVariations(String transformId, List<Variation> variations) {
        List<Object> wires = new ArrayList<>();
        for (Variation variation : variations) {
            String id = transformId + "-"
                    + (variation instanceof StandardVariation standard
                            ? standard.name().replace('_', '-')
                            : "undrawn");
            String free = id;
            for (int number = wires.size(); nodes.containsKey(free); number++) {
                free = id + "-" + number;
            }
            wires.add(add(
                    free,
                    variation instanceof StandardVariation standard
                            ? standard.node()
                            : new Blueprint.Item(
                                    "flames/undrawn", Map.of("attributes", ((Undrawn) variation).attributes()))));
        }
        return wires;
    }
}
