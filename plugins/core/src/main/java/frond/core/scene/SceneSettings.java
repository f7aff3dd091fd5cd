package frond.core.scene;

import frond.api.Context;
import frond.api.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The things of which a scene has only one. */
final class SceneSettings {
    private static final Map<String, Function<Scene, Optional<?>>> ALL =
            new TreeMap<>(Map.of("Sky", Scene::sky, "Sun", Scene::light, "Wind", Scene::wind, "Camera", Scene::camera));

    private SceneSettings() {}

    /** Warns of each setting of which these scenes have more different ones than are kept. */
    static void warnBeyond(int kept, List<Scene> scenes, String warning, Context context) {
        ALL.forEach((name, setting) -> {
            // A bare setting that comes first is meant to take the place of those that come with a picture.
            boolean overrides = scenes.stream()
                    .filter(scene -> setting.apply(scene).isPresent())
                    .limit(kept)
                    .anyMatch(SceneSettings::isBare);
            if (scenes.stream()
                            .filter(scene -> !overrides || isBare(scene))
                            .flatMap(scene -> setting.apply(scene).stream())
                            .distinct()
                            .count()
                    > kept) {
                context.warn(warning.replace("{}", name));
            }
        });
    }

    private static boolean isBare(Scene scene) {
        return scene.parts().isEmpty() && scene.glows().isEmpty();
    }
}
