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
        keywords = "petal",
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

        @In(
                value = "0",
                min = -720,
                max = 720,
                softMin = -180,
                softMax = 180,
                unit = Unit.DEGREES,
                doc = "How far it turns about its middle from foot to tip.")
        double twist,

        @In(
                value = "0",
                min = 0,
                max = 1,
                softMax = 0.3,
                doc = "How high the waves in its edges are, as a share of its width.")
        double ruffle,

        @In(value = "3", min = 1, max = 20, softMax = 8, when = "ruffle!=0", doc = "How many waves each edge has.")
        int waves,

        @In(
                value = "1",
                min = 1,
                max = 64,
                softMax = 6,
                doc = "How many pieces it has from foot to tip. A twist or a ruffle adds as many as it needs.")
        int detail,

        @In(
                value = "1",
                min = 1,
                max = 8,
                doc = "How many such sheets cross along its middle, as for a spray of needles.")
        int sheets)
        implements Node<Mesh> {
    private static final int ROWS_IN_A_WAVE = 6;
    private static final double MOST_TWIST_IN_A_ROW = 15;

    @Override
    public Mesh evaluate(Context context) {
        double width = material.surface()
                .image(Surface.Layer.COLOR)
                .map(image -> image.width() / (double) image.height())
                .orElse(1.0);
        int rows = Math.max(detail, Math.max(ruffle == 0 ? 0 : ROWS_IN_A_WAVE * waves, (int)
                Math.ceil(Math.abs(twist) / MOST_TWIST_IN_A_ROW)));
        int columns = ruffle > 0 ? 6 : fold == 0 && twist == 0 ? 1 : 2;
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material, context);
        for (int sheet = 0; sheet < sheets; sheet++) {
            for (int row = 0; row <= rows; row++) {
                for (int column = 0; column <= columns; column++) {
                    double u = column / (double) columns;
                    double v = row / (double) rows;
                    int vertex = mesh.vertex(
                            place(sheet, u, v, width).times(length), normal(sheet, u, v, width), u, v, Color.WHITE);
                    if (row > 0 && column > 0) {
                        mesh.triangle(vertex - columns - 2, vertex - columns - 1, vertex);
                        mesh.triangle(vertex - columns - 2, vertex, vertex - 1);
                    }
                }
            }
        }
        return mesh.build();
    }

    private Rotation turn(int sheet, double u, double v) {
        return new Midrib(curl, v)
                .heading()
                .times(Rotation.about(Vec3.Y, 180.0 * sheet / sheets + twist * v))
                .times(Rotation.about(Vec3.Y, (1 - 2 * u) * fold));
    }

    /** The waves grow toward the edges and the tip, and those of the two edges are out of step. */
    private Vec3 place(int sheet, double u, double v, double width) {
        Rotation turn = turn(sheet, u, v);
        double wave = ruffle
                * width
                * (2 * u - 1)
                * (2 * u - 1)
                * (0.3 + 0.7 * v)
                * StrictMath.sin(2 * Math.PI * waves * v + 2.2 * u);
        return new Midrib(curl, v)
                .place()
                .along(turn.apply(Vec3.X), (u - 0.5) * width)
                .along(turn.apply(Vec3.Z), wave);
    }

    /** The fold's normal, tilted by how steeply the twist and the waves lift the sheet along its length. */
    private Vec3 normal(int sheet, double u, double v, double width) {
        Rotation turn = turn(sheet, u, v);
        double step = 1e-4;
        double rise = twist == 0 && ruffle == 0
                ? 0
                : place(sheet, u, v + step, width)
                                .minus(place(sheet, u, v - step, width))
                                .dot(turn.apply(Vec3.Z))
                        / (2 * step);
        return turn.apply(new Vec3(0, -rise, 1).unitOr(Vec3.Z));
    }
}
