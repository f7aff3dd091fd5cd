package frond.core.lod;

import frond.api.Context;
import frond.api.Draftable;
import frond.api.In;
import frond.api.Info;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.WindFrame;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "lod",
        title = "Levels of Detail",
        category = "Scene",
        keepsPlaces = true,
        keywords = "game lod simplify billboard decimate",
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
                doc = "How many levels. With more than one, the last is a billboard of four upright cards.")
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
        implements Draftable<Scene> {
    /** The triangles of four crossed cards, which is the least that a level can be. */
    static final int BILLBOARD = 8;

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
                index -> made[index] = new Level(object, own, wanted[index], budgets.get(wanted[index]), pixels)
                        .make(plant, context, share -> {
                            done[index] = share;
                            context.progress(Arrays.stream(done).average().orElse(0));
                        }));
        WindFrame frame = windFrame(only.orElse(0) == 0 ? made[0].bounds() : object.bounds());
        List<Scene> framed =
                Stream.of(made).map(level -> withWindFrame(level, frame)).toList();
        return object.withGlows(List.of())
                .withItems(List.of(new SceneObject(own, framed, Instances.ONCE, false, context)));
    }

    @Override
    public Scene draft(Context context) {
        return object;
    }

    /** All levels share one frame, so that they move alike. Its pivot is the lowest of those of the parts. */
    private WindFrame windFrame(Bounds bounds) {
        WindFrame lowest = object.parts().stream()
                .map(part -> part.instances()
                        .attributes()
                        .windFrame(0)
                        .orElseGet(() ->
                                part.mesh().windFrame(0).moved(part.instances().transform(0))))
                .min(Comparator.comparingDouble(frame -> frame.pivot().y()))
                .orElse(WindFrame.around(bounds));
        return lowest.withHeight(Math.max(0, bounds.max().y() - lowest.pivot().y()));
    }

    private static Scene withWindFrame(Scene level, WindFrame frame) {
        return level.withParts(level.parts().stream()
                .map(Part::mesh)
                .map(mesh -> mesh.material().bend() > 0
                        ? mesh.withAttributes(mesh.attributes().withWindFrame(frame))
                        : mesh)
                .map(mesh -> new Part(mesh, Instances.ONCE))
                .toList());
    }

    private List<Integer> budgets(Context context) {
        List<Integer> budgets = new ArrayList<>(List.of(triangles));
        for (long next = Math.min(triangles, object.triangleCount()) / 3;
                budgets.size() < levels - 1 && next >= Level.FEWEST_FOR_CLUSTERS;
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

    private static String nameOf(Scene scene) {
        return scene.objects()
                .map(SceneObject::name)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse("");
    }
}
