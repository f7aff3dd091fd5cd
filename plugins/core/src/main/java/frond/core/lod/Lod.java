package frond.core.lod;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

@Info(
        id = "lod",
        title = "Levels of Detail",
        category = "Scene",
        keepsPlaces = true,
        doc =
                "Makes any plant light enough for a game. Its thick wood is simplified, and its leaves and twigs are painted onto cards.")
public record Lod(
        @In(doc = "The plant, or any other object.") Scene object,

        @In(
                value = "8000",
                min = Lod.BILLBOARD,
                softMin = 200,
                softMax = 30_000,
                card = true,
                doc = "The most that level 0 has. Each further level has about a third of the last.")
        int triangles,

        @In(
                value = "4",
                min = 1,
                max = 12,
                softMax = 6,
                card = true,
                doc = "How many levels. With more than one, the last is a billboard of three crossed cards.")
        int levels,

        @In(
                value = "2048",
                min = 64,
                max = 8192,
                softMax = 4096,
                costly = true,
                doc = "The most that a side of level 0's image has. Each further level's has half.")
        int pixels,

        @In(value = "", doc = "What exported files call it. By default it keeps the object's name.")
        String name,

        @In(min = 0, max = 11, softMax = 5, doc = "Gives this level alone, to look at it or to export it.")
        Optional<Integer> only)
        implements Node<Scene> {
    /** The triangles of three crossed cards, which is the least that a level can be. */
    static final int BILLBOARD = 2 * Cluster.MOST_CARDS;

    /** A card is a whole bough's leaves, and moves far less than one of them. */
    private static final double FLUTTER = 0.25;

    /** How deep in a crown its shade is darkest, as a share of its size. */
    private static final double SHADE_DEPTH = 0.3;

    private static final int SMALLEST_IMAGE = 512;

    @Override
    public Scene evaluate(Context context) {
        Plant plant = new Plant(object, context);
        List<Integer> budgets = budgets(context);
        if (only.isPresent() && only.get() >= budgets.size()) {
            throw new NodeException(
                    "only", "There is no level " + only.get() + ". The last is " + (budgets.size() - 1) + ".");
        }
        String own = name.isBlank() ? nameOf(object) : name.strip();
        int[] wanted = IntStream.range(0, budgets.size())
                .filter(level -> level == only.orElse(level))
                .toArray();
        double[] done = new double[wanted.length];
        Scene[] made = new Scene[wanted.length];
        context.parallel(
                wanted.length,
                index -> made[index] = level(plant, wanted[index], budgets.get(wanted[index]), own, context, share -> {
                    done[index] = share;
                    context.progress(Arrays.stream(done).average().orElse(0));
                }));
        return object.withGlows(List.of())
                .withItems(List.of(new SceneObject(own, List.of(made), Instances.ONCE, false, context)));
    }

    private List<Integer> budgets(Context context) {
        List<Integer> budgets = new ArrayList<>(List.of(triangles));
        for (long next = Math.min(triangles, object.triangleCount()) / 3;
                budgets.size() < levels - 1 && next >= 2 * BILLBOARD;
                next /= 3) {
            budgets.add((int) next);
        }
        if (levels > 1 && triangles > BILLBOARD) {
            budgets.add(BILLBOARD);
        }
        if (budgets.size() < levels) {
            context.warn("There are too few triangles for " + levels + " levels, so it has " + budgets.size() + ".");
        }
        return budgets;
    }

    private Scene level(Plant plant, int level, int budget, String own, Context context, DoubleConsumer progress) {
        if (object.triangleCount() <= budget) {
            return Scene.EMPTY.withParts(object.parts().stream()
                    .filter(part -> part.mesh().triangleCount() > 0)
                    .map(part -> new Part(part.baked(context), Instances.ONCE))
                    .toList());
        }
        Wood wood = Wood.of(plant, budget, context);
        List<Piece> rest = plant.pieces.stream()
                .filter(piece -> !wood.shells().get(piece.shell()))
                .toList();
        List<Mesh> meshes = new ArrayList<>(wood.meshes());
        if (!rest.isEmpty()) {
            int cards = (budget - wood.triangles()) / 2;
            boolean billboard = cards < 2 * Cluster.MOST_CARDS;
            Material material = CardBaker.materialOf((own.isEmpty() ? "" : own + " ") + "cards " + level, rest);
            meshes.add(new CardBaker(
                            billboard ? billboard(rest) : Cluster.cards(rest, cards, context),
                            Math.max(pixels >> level, Math.min(pixels, SMALLEST_IMAGE)),
                            SHADE_DEPTH * object.bounds().size().length(),
                            context)
                    .bake(
                            material.withWind(material.bend(), billboard ? 0 : FLUTTER * material.flutter()),
                            CardPlane::middle,
                            progress));
        }
        return Scene.merge(meshes.stream().map(Scene::of).toList());
    }

    /** The cards cross at the foot, so that each shows the trunk where it stands. */
    private static List<CardPlane> billboard(List<Piece> pieces) {
        Spread all = new Spread(pieces.get(0).middle());
        pieces.forEach(piece -> all.add(piece.middle(), piece.area()));
        Vec3 foot = pieces.stream()
                .map(Piece::middle)
                .min(Comparator.comparingDouble(Vec3::y))
                .orElseThrow();
        Vec3 aside =
                new Vec3(foot.x() - all.mean().x(), 0, foot.z() - all.mean().z());
        return CardPlane.upright(
                pieces, all.mean().along(aside, aside.dot(aside) < all.variance() / 2 ? 1 : 0), Cluster.MOST_CARDS);
    }

    private static String nameOf(Scene scene) {
        return scene.objects()
                .map(SceneObject::name)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse("");
    }
}
