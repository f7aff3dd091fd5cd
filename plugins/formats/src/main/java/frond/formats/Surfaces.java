package frond.formats;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.io.Exporter;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** What the formats for meshes have in common. */
final class Surfaces {
    private Surfaces() {}

    /** The parts that have triangles. All else is named as left out, and a scene with none is refused. */
    static List<Part> required(Exporter.Request request, Context context) {
        return required(request.scene(), request, context);
    }

    /** The same for another scene than the request's. */
    static List<Part> required(Scene scene, Exporter.Request request, Context context) {
        List<Part> parts = in(scene);
        if (parts.isEmpty()) {
            throw new NodeException("There is no mesh to write. Wrap lines in Tubes, or write points to a .ply file.");
        }
        if (parts.stream().anyMatch(part -> part.source().orElse(null) instanceof Points)) {
            context.warn("Bare points are written as the beads that show them. A .ply file holds them as points.");
        }
        if (!scene.glows().isEmpty()) {
            context.warn("Glowing points are left out. A .ply file can hold finite ones.");
        }
        nameTheRest(scene, request, context);
        return parts;
    }

    static List<Part> in(Scene scene) {
        return scene.parts().stream()
                .filter(part -> part.mesh().triangleCount() > 0)
                .toList();
    }

    /** Names the lines and the surroundings, which none of these formats holds. */
    static void nameTheRest(Scene scene, Exporter.Request request, Context context) {
        if (in(scene).size() < scene.parts().size()) {
            context.warn("Lines are left out. Wrap their skeleton in Tubes.");
        }
        scene.camera().ifPresent(camera -> request.report("The camera is left out."));
        nameTheWeather(scene, request);
    }

    static void nameTheLevels(Exporter.Request request) {
        if (request.scene().objects().anyMatch(SceneObject::hasLevels)) {
            request.report("Only the finest level of detail is written. An export to .glb writes them all.");
        }
    }

    static void nameTheWeather(Scene scene, Exporter.Request request) {
        Map.of("sky", scene.sky(), "sun", scene.light(), "wind", scene.wind()).forEach((name, set) -> {
            if (set.isPresent()) {
                request.report(
                        name.equals("wind")
                                ? "Nothing sways in this file. A .glb with the option animate holds the wind."
                                : "The " + name + " is left out.");
            }
        });
    }

    /** Whether an attribute's name can stand in a file as it is. A plugin may have stored one that cannot. */
    static boolean isPortable(String name, Context context) {
        boolean portable = name.matches("(?!(n?[xyz]|red|green|blue)$)[a-z][a-z0-9_]*");
        if (!portable) {
            context.warn("The attribute \"" + name + "\" is left out, since the format cannot hold that name.");
        }
        return portable;
    }

    static Vec3 product(Vec3 a, Vec3 b) {
        return new Vec3(a.x() * b.x(), a.y() * b.y(), a.z() * b.z());
    }

    /** The colour that a vertex is drawn in, in sRGB, as OBJ and PLY have it. */
    static Color color(Mesh mesh, int vertex) {
        return mesh.color(vertex).times(mesh.material().color());
    }

    /** Visits each triangle, and hands on a failure to write it. */
    static void forEachTriangle(Mesh mesh, Context context, Corners corners) throws IOException {
        try {
            mesh.forEachTriangle((a, b, c) -> {
                context.checkpoint();
                try {
                    corners.write(a, b, c);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    interface Corners {
        void write(int a, int b, int c) throws IOException;
    }
}
