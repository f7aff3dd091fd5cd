package frond.core.tube;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.Unit;
import frond.api.field.NumberField;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import java.util.Map;
import java.util.Optional;

@Info(
        id = "tubes",
        category = "Skeleton",
        keepsPlaces = true,
        version = 3,
        keywords = "wood mesh solid branch stem",
        doc = "Wraps every branch in a tube with a closed tip.")
public record Tubes(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(
                value = "8",
                min = 3,
                max = 64,
                softMax = 24,
                card = true,
                costly = true,
                doc = "Sides of the thickest branch. Thinner ones get fewer.")
        int sides,

        @In(value = "1", min = 0, softMax = 4, doc = "Multiplies every radius.")
        NumberField thickness,

        @In(card = true, doc = "How it takes light and wind; bark by default.")
        Optional<Material> material,

        @In(
                value = "0.8",
                min = 0,
                max = 1e6,
                softMax = 3,
                unit = Unit.METRES,
                doc =
                        "How much wood one repeat of the bark covers. At 0, one repeat goes round each branch, however thick.")
        double grain,

        @In(
                value = "1",
                min = 0,
                max = 4,
                softMax = 2,
                section = "Joints and roots",
                doc = "How widely a limb flares out into its parent. At 0 it is a plain pipe.")
        double collar,

        @In(
                value = "0",
                min = 0,
                max = 24,
                softMax = 9,
                doc = "How many roots run into the ground from a trunk that stands on it.")
        int roots,

        @In(
                value = "1.2",
                min = 0,
                max = 20,
                softMax = 3,
                when = "roots!=0",
                doc = "How far they reach, in radii of the trunk.")
        double rootReach,

        @In(
                value = "0",
                min = 0,
                max = 1,
                section = "Twist and ends",
                doc =
                        "How high the ridges are that run along the wood, as a share of its radius. They need 8 sides or more.")
        double ridges,

        @In(
                value = "0",
                softMin = -180,
                softMax = 180,
                unit = Unit.DEGREES,
                doc = "How far the bark and the ridges turn around the wood in each metre.")
        double twist,

        @In(
                value = "3",
                min = 0,
                max = 8,
                doc =
                        "How finely thick tips are rounded, and sawn or broken ends are modelled. At 0 every end is a cone.")
        int endDetail,

        @In(value = "#d9bb8c", when = "endDetail!=0", doc = "The colour of the bare wood at a sawn or broken end.")
        Color woodColor)
        implements Node<Tubes.Result> {
    /** The wood, and the faces of its sawn and broken ends with their growth rings, which need a material of their own. */
    @Outputs
    public record Result(Mesh mesh, Mesh ends) {}
    /** Pipes with none of what version 2 added. */
    public static Mesh plain(Skeleton skeleton, int sides, Context context) {
        return new Tubes(
                        skeleton,
                        sides,
                        new NumberField.Constant(1),
                        Optional.empty(),
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        Color.WHITE)
                .evaluate(context)
                .mesh();
    }

    public static void fromVersion2(Map<String, Object> inputs) {
        inputs.putIfAbsent("endDetail", 0);
    }

    public static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent("grain", 0);
        inputs.putIfAbsent("collar", 0);
    }

    @Override
    public Result evaluate(Context context) {
        if (skeleton.segmentCount() == 0) {
            context.warn("The skeleton has no segments, so there is nothing to wrap.");
        }
        return new TubeMesher(this, context).meshes(material.orElse(Material.BARK));
    }
}
