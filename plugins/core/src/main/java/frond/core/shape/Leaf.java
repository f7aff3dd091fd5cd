package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "leaf",
        category = "Shapes",
        keywords = "foliage petal needle",
        doc = "One leaf, as fans along a midrib. It grows up from the origin and faces the front.")
public record Leaf(
        @In(value = "oval", card = true, doc = "Its shape.") Outline outline,

        @In(
                value = "[[0, 0], [0.15, 0.8], [0.4, 1], [0.8, 0.4], [1, 0]]",
                when = "outline=curve",
                doc = "Its width from foot to tip, from 0 to 1.")
        Curve curve,

        @In(
                value = "0.12",
                min = 0.0001,
                max = 1e6,
                softMax = 1,
                unit = Unit.METRES,
                card = true,
                doc = "How long it is.")
        double length,

        @In(value = "0.6", min = 0.01, max = 10, softMax = 1.2, doc = "How wide it is, as a share of its length.")
        double width,

        @In(
                value = "18",
                min = -80,
                max = 80,
                unit = Unit.DEGREES,
                doc = "How steeply its halves rise from the midrib.")
        double fold,

        @In(value = "25", min = -120, max = 120, unit = Unit.DEGREES, doc = "How far it curls back from foot to tip.")
        double curl,

        @In(
                value = "3",
                min = 1,
                max = 64,
                softMax = 10,
                doc = "How many pieces, lobes or tufts it has. 1 is the fewest triangles, for a distant tree.")
        int detail,

        @In(value = "#44702a #5f8f32", card = true, doc = "Its colours, from foot to tip.")
        Gradient colors,

        @In(doc = "How it takes light and wind; like a leaf by default.")
        Optional<Material> material)
        implements Node<Mesh> {
    private static final int NEEDLES_PER_TUFT = 6;

    public enum Outline {
        OVAL,
        LOBED,
        LANCEOLATE,
        NEEDLES,
        CURVE
    }

    @Override
    public Mesh evaluate(Context context) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.FANS, material.orElse(Material.LEAF), context);
        if (outline == Outline.NEEDLES) {
            IntStream.range(0, NEEDLES_PER_TUFT * detail).forEach(needle -> needle(mesh, needle));
        } else {
            IntStream.range(0, 2 * detail).forEach(piece -> blade(mesh, piece / 2, piece % 2 == 0 ? 1 : -1));
        }
        return mesh.build();
    }

    /** One piece of one half. Each piece is a fan of its own, so that neither lobes nor curl can make fans overlap. */
    private void blade(Mesh.Builder mesh, int piece, int side) {
        double from = piece / (double) detail;
        double to = (piece + 1.0) / detail;
        double notch = outline == Outline.LOBED ? 0.5 : 1;
        List<Vec3> rim = new ArrayList<>();
        if (piece > 0 || (outline == Outline.CURVE && halfWidth(0) > 0)) {
            rim.add(new Vec3(notch * halfWidth(from), from, 0));
        }
        if (outline == Outline.LOBED || detail == 1) {
            double bulge = from + (outline == Outline.LOBED ? 0.65 : 0.42) * (to - from);
            rim.add(new Vec3(halfWidth(bulge), bulge, 0));
        }
        if (piece < detail - 1 || (outline == Outline.CURVE && halfWidth(1) > 0)) {
            rim.add(new Vec3(notch * halfWidth(to), to, 0));
        }
        rim.add(new Vec3(0, to, 0));
        if (side < 0) {
            Collections.reverse(rim);
        }
        rim.add(0, new Vec3(0, from, 0));
        mesh.fan(rim.stream().mapToInt(flat -> vertex(mesh, flat, side)).toArray());
    }

    /** Each outline is an arch whose widest place is moved: to the tip for an oak, to the foot for a willow. */
    private double halfWidth(double along) {
        if (outline == Outline.CURVE) {
            return width / 2 * Math.max(along > 0 && along < 1 ? 1e-3 : 0, curve.at(along));
        }
        double skew = switch (outline) {
            case LOBED -> 1.35;
            case LANCEOLATE -> 0.65;
            default -> 0.85;
        };
        return width
                / 2
                * StrictMath.pow(
                        StrictMath.sin(Math.PI * StrictMath.pow(along, skew)),
                        outline == Outline.LANCEOLATE ? 1.2 : 0.7);
    }

    private int vertex(Mesh.Builder mesh, Vec3 flat, int side) {
        Rotation turn = new Midrib(curl, flat.y()).heading().times(Rotation.about(Vec3.Y, -side * fold));
        Vec3 position = new Midrib(curl, flat.y()).place().along(turn.apply(Vec3.X), side * flat.x());
        return mesh.vertex(
                position.times(length),
                turn.apply(Vec3.Z),
                0.5 + side * flat.x() / width,
                flat.y(),
                colors.at(flat.y()));
    }

    /** Needles stand all round the midrib, and each is one thin triangle. */
    private void needle(Mesh.Builder mesh, int needle) {
        double along = 0.7 * needle / (NEEDLES_PER_TUFT * detail);
        Rotation bud =
                Arrangement.bud(new Midrib(curl, along).heading(), Arrangement.SPIRAL.roll(needle, 1), 58 - 45 * along);
        Vec3 foot = new Midrib(curl, along).place();
        Vec3 across = bud.apply(Vec3.Z).times(width * 0.1 / Math.sqrt(detail));
        Vec3 normal = bud.apply(Vec3.X);
        mesh.fan(
                mesh.vertex(foot.along(bud.apply(Vec3.Y), 0.7 * width).times(length), normal, 0.5, 1, colors.at(1)),
                mesh.vertex(foot.plus(across).times(length), normal, 1, 0, colors.at(along)),
                mesh.vertex(foot.minus(across).times(length), normal, 0, 0, colors.at(along)));
    }
}
