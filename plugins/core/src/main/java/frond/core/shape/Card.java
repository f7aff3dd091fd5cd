package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;

@Info(
        id = "card",
        category = "Shapes",
        doc =
                "A sheet that carries an image, such as a Leaf Face or a photograph. It grows up from the origin and faces the front.")
public record Card(
        @In(doc = "What it shows. It is as wide as that image's shape makes it.")
        Material material,

        @In(
                value = "0.14",
                min = 0.0001,
                max = 1e6,
                softMax = 1,
                unit = Unit.METRES,
                card = true,
                doc = "How long it is.")
        double length,

        @In(
                value = "15",
                min = -80,
                max = 80,
                unit = Unit.DEGREES,
                doc = "How steeply its halves rise from the middle. At 0 it has half the triangles.")
        double fold,

        @In(value = "25", min = -120, max = 120, unit = Unit.DEGREES, doc = "How far it curls back from foot to tip.")
        double curl,

        @In(value = "1", min = 1, max = 64, softMax = 6, doc = "How many pieces it has from foot to tip.")
        int detail,

        @In(
                value = "1",
                min = 1,
                max = 8,
                doc = "How many such sheets cross along its middle, as for a spray of needles.")
        int sheets)
        implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        double width = material.surface()
                .image(Surface.Layer.COLOR)
                .map(image -> image.width() / (double) image.height())
                .orElse(1.0);
        int columns = fold == 0 ? 1 : 2;
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material, context);
        for (int sheet = 0; sheet < sheets; sheet++) {
            for (int row = 0; row <= detail; row++) {
                double v = row / (double) detail;
                Midrib midrib = new Midrib(curl, v);
                Rotation roll = midrib.heading().times(Rotation.about(Vec3.Y, 180.0 * sheet / sheets));
                for (int column = 0; column <= columns; column++) {
                    double u = column / (double) columns;
                    Rotation turn = roll.times(Rotation.about(Vec3.Y, (1 - 2 * u) * fold));
                    int vertex = mesh.vertex(
                            midrib.place()
                                    .along(turn.apply(Vec3.X), (u - 0.5) * width)
                                    .times(length),
                            turn.apply(Vec3.Z),
                            u,
                            v,
                            Color.WHITE);
                    if (row > 0 && column > 0) {
                        mesh.triangle(vertex - columns - 2, vertex - columns - 1, vertex);
                        mesh.triangle(vertex - columns - 2, vertex, vertex - 1);
                    }
                }
            }
        }
        return mesh.build();
    }
}
