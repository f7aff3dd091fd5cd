package frond.core.tube;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.GradientNoise;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;

/** Collects the bare wood of all stumps into one mesh, whose image shows growth rings. */
final class EndGrain {
    private static final int PIXELS = 256;
    private static final int YEARS = 14;

    /** How far the faces are lifted off those of the tube, in radii. */
    private static final double LIFT = 0.01;

    private final Context context;
    private final Mesh.Builder mesh;
    private final Attributes.Builder inherited;

    EndGrain(Context context) {
        this.context = context;
        mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, context);
        inherited = Attributes.builder(context);
    }

    void add(List<Spot> corners, double radius, Attributes table) {
        int last = 0;
        for (Spot spot : corners) {
            last = mesh.vertex(
                    spot.position().along(spot.normal(), LIFT * radius),
                    spot.normal(),
                    spot.u(),
                    spot.v(),
                    Color.WHITE);
            inherited.add(table, spot.vertex());
        }
        mesh.triangle(last - 2, last - 1, last);
    }

    /** It moves in the wind as the bark does. */
    Mesh build(Material bark, Color color) {
        Mesh faces = mesh.build().withAttributes(inherited.build());
        Material wood = Material.PLAIN.withName("end grain").withWind(bark.bend(), 0);
        return faces.withMaterial(
                faces.vertexCount() == 0 ? wood : wood.with(Surface.PLAIN.with(Surface.Layer.COLOR, rings(color))));
    }

    private Image rings(Color color) {
        GradientNoise noise = new GradientNoise(new Seed(1), 2);
        Color dark = color.times(new Color(0x9a7658));
        return Image.builder(PIXELS, PIXELS, context)
                .fill((x, y) -> {
                    Vec3 place = new Vec3(2.0 * x / PIXELS - 1.04, 2.0 * y / PIXELS - 1, 0);
                    double out = place.length() * (1 + 0.09 * noise.at(place.times(1.6)));
                    double year = YEARS * out + 0.9 * noise.at(Vec3.Z.times(5 * out)) + 2;
                    double late = year % 1 * (year % 1) * (year % 1);
                    double heart = Math.max(0, Math.min(1, (0.55 - out) * 6));
                    return 0xff000000
                            | color.mix(dark, Math.min(1, 0.55 * late + 0.35 * heart + (out < 0.025 ? 1 : 0)))
                                    .rgb();
                })
                .build();
    }
}
