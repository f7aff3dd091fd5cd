package frond.core.scene;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointSource;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.image.Image;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.shape.Card;
import frond.core.shape.Sphere;
import frond.core.surface.MaterialNode;
import frond.core.tube.Tubes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How geometry looks when it is shown, or wired into a scene, with no set-up. */
public final class DefaultScenes {
    private static final int MOST_SEGMENTS_AS_TUBES = 300_000;
    private static final int MOST_POINTS_AS_BEADS = 20_000;
    private static final Color BEAD = new Color(0xf0a030);

    private DefaultScenes() {}

    /** A drawing is lines. What has depth is tubes, unless they would be too many to see or to draw. */
    public static Scene of(Skeleton skeleton, Context context) {
        if (!skeleton.bounds().isFlat() && skeleton.segmentCount() <= MOST_SEGMENTS_AS_TUBES) {
            Mesh tubes = Tubes.plain(skeleton, 8, context);
            return Scene.EMPTY.withParts(List.of(new Part(tubes, Instances.ONCE, Optional.of(skeleton))));
        }
        Mesh.Builder lines = Mesh.builder(Mesh.Topology.LINES, Material.PLAIN.withName("lines"), context)
                .expect(skeleton.vertexCount(), 0);
        for (int vertex = 0; vertex < skeleton.vertexCount(); vertex++) {
            lines.vertex(skeleton.position(vertex), Vec3.Z, skeleton.radius(vertex), 0, skeleton.color(vertex));
        }
        for (int branch = 0; branch < skeleton.branchCount(); branch++) {
            lines.line(IntStream.range(skeleton.start(branch), skeleton.end(branch))
                    .toArray());
        }
        return Scene.of(lines.build().withAttributes(skeleton.attributes().without(Attributes.COLOR)));
    }

    /** A few points are beads, which are dots if the points are flat. A cloud glows. */
    public static Scene of(Points points, Context context) {
        if (points.count() > MOST_POINTS_AS_BEADS) {
            return glow(points);
        }
        double extent = points.bounds().size().length();
        double radius = (extent > 0 ? extent : 1) * Math.min(0.012, 0.12 / Math.sqrt(points.count()));
        Vec3 scale = new Vec3(radius, radius, points.bounds().isFlat() ? radius * 1e-6 : radius);
        Instances.Builder beads = Instances.builder(context);
        for (int point = 0; point < points.count(); point++) {
            beads.add(
                    Transform.of(points.position(point), Rotation.NONE, scale),
                    points.hasColors() ? points.color(point) : BEAD);
        }
        Mesh bead = new Sphere(1, points.count() < 500 ? 20 : 6, Color.WHITE, Optional.empty()).evaluate(context);
        return Scene.EMPTY.withParts(List.of(new Part(
                bead,
                beads.build().withAttributes(points.attributes().without(Attributes.COLOR)),
                Optional.of(points))));
    }

    /** An image lies flat, a metre high. */
    public static Scene of(Image image, Context context) {
        return Scene.of(new Card(MaterialNode.of(image).withWind(0, 0), 1, 0, 0, 0, 0, 1, 1, 1).evaluate(context));
    }

    public static Scene glow(PointSource points) {
        return Scene.of(new Glow(points, Optional.of(GlowNode.hues()), Color.BLACK, 30, 0, 1, 0, GlowFinish.USUAL));
    }
}
