package frond.flames.file;

import frond.api.value.Curve;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** JWildfire can key any number. It draws a still at the file's {@code frame}, where a curve overrides the attribute that it drives. */
final class MotionCurves {
    private static final String COUNT = "_point_count";
    private static final Pattern PART =
            Pattern.compile("(.*?)_(enabled|view_[xy]m(in|ax)|interpolation|selected_idx|locked|point_count|[xy]\\d+)");
    private static final Pattern COEFFICIENT = Pattern.compile("xy(Post)?Coeff([012])([01])Curve");

    /** The attributes of the curves whose names do not spell them. */
    private static final Map<String, String> ATTRIBUTES = Map.of(
            "colorSymmetry", "symmetry",
            "camZoom", "cam_zoom",
            "camRoll", "rotate",
            "camPitch", "cam_pitch",
            "camYaw", "cam_yaw",
            "camPosX", "cam_pos_x",
            "camPosY", "cam_pos_y",
            "pixelsPerUnit", "scale",
            "gammaThreshold", "gamma_threshold",
            "whiteLevel", "white_level");

    private MotionCurves() {}

    /** Writes each enabled curve's value into its tag, and takes all curves out. One that cannot be followed exactly is named. */
    static void apply(Tag tag, double frame, Omissions omissions) {
        Set<String> curves = tag.attributes().keySet().stream()
                .filter(attribute -> attribute.endsWith(COUNT))
                .map(attribute -> attribute.substring(0, attribute.length() - COUNT.length()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        for (String curve : curves) {
            List<Curve.Knot> keys = IntStream.range(
                            0, (int) Math.min(tag.attributes().size(), tag.number(curve + COUNT, 0)))
                    .mapToObj(
                            key -> new Curve.Knot(tag.number(curve + "_x" + key, 0), tag.number(curve + "_y" + key, 0)))
                    .toList();
            // The curves of the gradient editor and the colour mixer do not run over time.
            if (!tag.isOff(curve + "_enabled") && !keys.isEmpty() && !curve.matches("grad_edit_.*|mixer_.*")) {
                boolean followed = set(tag, curve, linear(keys, frame));
                if (!followed
                        || !isLinearAt(
                                frame, keys, tag.word(curve + "_interpolation").orElse("SPLINE"))) {
                    omissions.add("the motion curve " + curve);
                }
            }
        }
        for (String attribute : tag.attributes().keySet()) {
            Matcher part = PART.matcher(attribute);
            if (part.matches() && curves.contains(part.group(1))) {
                tag.markRead(attribute);
            }
        }
    }

    private static double linear(List<Curve.Knot> keys, double frame) {
        Curve.Knot before = keys.stream()
                .filter(key -> key.x() <= frame)
                .reduce((earlier, later) -> later)
                .orElse(keys.get(0));
        Curve.Knot after =
                keys.stream().filter(key -> key.x() >= frame).findFirst().orElse(before);
        return after.x() <= before.x()
                ? before.y()
                : before.y() + (after.y() - before.y()) * (frame - before.x()) / (after.x() - before.x());
    }

    /** Whether straight lines between the keys give the curve's value at this frame. */
    private static boolean isLinearAt(double frame, List<Curve.Knot> keys, String interpolation) {
        return interpolation.equals("LINEAR")
                || keys.size() < 3
                || keys.stream().allMatch(key -> key.x() >= frame)
                || keys.stream().allMatch(key -> key.x() <= frame)
                || (interpolation.equals("SPLINE") && keys.stream().anyMatch(key -> key.x() == frame));
    }

    /** Says whether it knows what the curve drives. */
    private static boolean set(Tag tag, String curve, double value) {
        Matcher coefficient = COEFFICIENT.matcher(curve);
        String name = curve.replaceFirst("(_amount)?Curve$", "");
        String attribute = ATTRIBUTES.getOrDefault(name, name);
        if (coefficient.matches()) {
            int index = 2 * Integer.parseInt(coefficient.group(2)) + Integer.parseInt(coefficient.group(3));
            setOne(tag, coefficient.group(1) == null ? "coefs" : "post", index, value, 1, 0, 0, 1, 0, 0);
        } else if (name.matches("centre[XY]")) {
            setOne(tag, "center", name.endsWith("X") ? 0 : 1, value, 0, 0);
        } else if (tag.attributes().containsKey(attribute) || name.equals("opacity")) {
            tag.attributes().put(attribute, Double.toString(value));
        } else {
            return value == (name.endsWith("Scale") ? 1 : 0);
        }
        return true;
    }

    private static void setOne(Tag tag, String attribute, int index, double value, double... absent) {
        double[] numbers = tag.numbers(attribute, absent);
        numbers[index] = value;
        tag.attributes()
                .put(
                        attribute,
                        DoubleStream.of(numbers).mapToObj(Double::toString).collect(Collectors.joining(" ")));
    }
}
