package frond.flames.file;

import frond.api.geometry.Transform;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows which attributes leave a still picture as it is, although no reader has a use for them. */
final class Harmless {
    /** These have no effect on a still through a level camera, or only trade noise against time. */
    private static final Pattern AT_ANY_VALUE = Pattern.compile(String.join(
            "|",
            // Credits and bookkeeping.
            "name|version|nick|url|notes|parents|brood|genebank|singularity|plugins|new_linear|angle|layer_name|meta_info_.*",
            "resolution_profile|quality_profile|grad_edit_.*|zbuffer_.*|transparency|bg_transparency",
            // Animation.
            "time|temporal_.*|interpolation.*|palette_interpolation|hsv_rgb_palette_blend|affine_interp.*|animate.*|motion_\\w+",
            "frame|frame_count|fps|rotations.*|seconds_per_rotation|.*rotate_xforms_cw|stagger|blend_seconds|linear_blend",
            // Sampling and denoising.
            "quality|batches|passes|sub_batch_size|fuse|.*oversample|sample_jittering|antialias_.*|low_density_brightness|estimator_.*",
            "enable_de|de_.*|filter_(type|kernel|sharpness|low_density)|(ai_post|post_optix)_denoiser.*|post_noise_filter.*",
            // Read only by a program, or in a case, that has already been dealt with.
            "contrast|hue|palette|background(_type|_[ul][lr]|_cc)?|var_color|material.*|mod_\\w+_speed|(Re|Im)_[A-D]|oscope_.*",
            // Depth.
            "cam_[xyz]focus|cam_zpos|cam_pos_z|new_dof|preserve_z|flatten"));

    /** Each of these attributes turns on a feature, whose settings the pattern matches. The settings do nothing by themselves. */
    private static final Map<String, Pattern> FEATURES = Map.ofEntries(
            feature("cam_dof", "cam_dof_.*|blur_curve"),
            feature("cam_zdimish", "cam_zdim.*"),
            feature("color_type", "targetcolor"),
            feature("gradient_map", "gradient_map_.*"),
            feature("mixer_mode", "mixer_.*"),
            feature("motion_blur_length", "motion_blur_.*"),
            feature("post_blur_radius", "post_blur_.*"),
            feature("post_symmetry_type", "post_symmetry_.*"),
            feature("shading_shading", "shading_.*"),
            feature("sld_render_enabled", "sld_render_.*|post_bokeh_.*"),
            feature("stereo3d_mode", "stereo3d_.*"),
            feature("wfield_type", "wfield_.*"));

    private static final Pattern AT_ONE =
            Pattern.compile("saturation|fg_opacity|rand_range|weight|density|visible|enabled");
    private static final Pattern AT_IDENTITY = Pattern.compile("(yz|zx)(Coefs|Post)");
    private static final Pattern TONE_CURVE = Pattern.compile("curves|(overall|red|green|blue)_curve");

    private Harmless() {}

    private static Map.Entry<String, Pattern> feature(String attribute, String settings) {
        return Map.entry(attribute, Pattern.compile(settings));
    }

    /** Any attribute that is not listed here is harmless only while it is off. */
    static boolean is(String attribute, Tag tag) {
        if (FEATURES.containsKey(attribute)) {
            return tag.isOff(attribute);
        }
        if (AT_ANY_VALUE.matcher(attribute).matches() || featureOf(attribute).isPresent()) {
            return true;
        }
        if (AT_ONE.matcher(attribute).matches()) {
            return tag.number(attribute, 1) == 1;
        }
        if (AT_IDENTITY.matcher(attribute).matches()) {
            return XformReader.affine(tag, attribute).equals(Transform.NONE);
        }
        if (TONE_CURVE.matcher(attribute).matches()) {
            return isDiagonal(tag.numbers(attribute), attribute.equals("curves") ? 3 : 2);
        }
        return tag.isOff(attribute);
    }

    /** The attribute that turns on the feature of which this is a setting. */
    static Optional<String> featureOf(String attribute) {
        return FEATURES.entrySet().stream()
                .filter(feature -> feature.getValue().matcher(attribute).matches())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Takes the control points of tone curves. Each is an x and a y, and in Apophysis also a weight. */
    private static boolean isDiagonal(List<Double> numbers, int perPoint) {
        return IntStream.iterate(0, first -> first + 1 < numbers.size(), first -> first + perPoint)
                .allMatch(first -> Math.abs(numbers.get(first) - numbers.get(first + 1)) < 1e-3);
    }
}
