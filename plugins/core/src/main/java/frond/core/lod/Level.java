package frond.core.lod;

import frond.api.Context;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * One level of detail that is to be made of an object.
 *
 * @param pixels the most that a side of level 0's image has
 */
record Level(Scene object, String name, int number, int budget, int pixels) {
    /** With fewer triangles, a billboard looks better than a few clusters do. */
    static final int FEWEST_FOR_CLUSTERS = 64;

    /** A card is a whole bough's leaves, and moves far less than one of them. */
    private static final double FLUTTER = 0.25;

    /** How deep in a crown its shade is darkest, as a share of its size. */
    private static final double SHADE_DEPTH = 0.3;

    private static final int SMALLEST_IMAGE = 512;

    Scene make(Plant plant, Context context, DoubleConsumer progress) {
        if (object.triangleCount() <= budget) {
            return Scene.EMPTY.withParts(object.parts().stream()
                    .filter(part -> part.mesh().triangleCount() > 0)
                    .map(part -> new Part(part.baked(context), Instances.ONCE))
                    .toList());
        }
        Wood wood =
                budget < FEWEST_FOR_CLUSTERS && plant.shells.size() > 1 ? Wood.NONE : Wood.of(plant, budget, context);
        List<Piece> rest = plant.pieces.stream()
                .filter(piece -> !wood.shells().get(piece.shellNumber()))
                .toList();
        List<Mesh> meshes = new ArrayList<>(wood.meshes());
        if (!rest.isEmpty()) {
            int cards = (budget - wood.triangles()) / 2;
            boolean billboard = budget < FEWEST_FOR_CLUSTERS || cards < 2 * Cluster.MOST_CARDS;
            Material material = CardBaker.materialOf((name.isEmpty() ? "" : name + " ") + "cards " + number, rest);
            meshes.add(new CardBaker(
                            billboard ? billboard(plant, rest) : Cluster.cards(rest, cards, context),
                            Math.max(pixels >> number, Math.min(pixels, SMALLEST_IMAGE)),
                            SHADE_DEPTH * object.bounds().size().length(),
                            CardBaker.Quality.COARSE,
                            context)
                    .bake(
                            material.withWind(material.bend(), billboard ? 0 : FLUTTER * material.flutter()),
                            CardPlane::middle,
                            progress));
        }
        return Scene.merge(meshes.stream().map(Scene::of).toList());
    }

    /**
     * Upright cards that cross at the foot, so that each shows the trunk where it stands. Each has only a share of the leaves, since
     * one looks through all the cards at once. None lies level, which would show from the side as a plate.
     */
    private static List<CardPlane> billboard(Plant plant, List<Piece> pieces) {
        Spread all = new Spread(pieces.get(0).middle());
        pieces.forEach(piece -> all.add(piece.middle(), piece.area()));
        Vec3 axis = plant.foot()
                .map(foot -> new Vec3(foot.x(), all.mean().y(), foot.z()))
                .filter(above -> above.minus(all.mean()).length() < Math.sqrt(2 * all.variance()))
                .orElse(all.mean());
        List<CardPlane> cards = CardPlane.upright(pieces, axis, Lod.BILLBOARD / 2);
        return IntStream.range(0, cards.size())
                .mapToObj(card -> cards.get(card)
                        .showing(pieces.stream()
                                .filter(piece ->
                                        piece.shell().large() || shows(card, piece.shellNumber(), cards.size()))
                                .toList()))
                .toList();
    }

    /** Every leaf is on one card, and every third also on a second, which makes up for the thinner edges of the crown. */
    private static boolean shows(int card, int shell, int cards) {
        return shell % cards == card || (shell % 3 == 0 && (shell + 1) % cards == card);
    }
}
