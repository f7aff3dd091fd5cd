package frond.flames.variation;

import static java.util.Objects.requireNonNull;

import frond.api.Info;
import frond.api.io.Blueprint;
import java.lang.reflect.RecordComponent;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The standard variations, by the names that flame files have for them and their parameters. */
public final class Variations {
    /** The nodes of those that have parameters. */
    public static final List<Class<? extends Record>> WITH_PARAMETERS = List.of(
            Blob.class,
            Pdj.class,
            Fan2.class,
            Rings2.class,
            Perspective.class,
            Julian.class,
            Juliascope.class,
            RadialBlur.class,
            Pie.class,
            Ngon.class,
            Curl.class,
            Rectangles.class,
            Disc2.class,
            SuperShape.class,
            Flower.class,
            Conic.class,
            Parabola.class,
            Bent2.class,
            Bipolar.class,
            CellVariation.class,
            Cpow.class,
            CurveVariation.class,
            Escher.class,
            Lazysusan.class,
            Modulus.class,
            Oscilloscope.class,
            Popcorn2.class,
            Separation.class,
            SplitVariation.class,
            Splits.class,
            Stripes.class,
            Wedge.class,
            WedgeJulia.class,
            WedgeSph.class,
            Whorl.class,
            Waves2.class,
            Auger.class,
            Flux.class,
            Mobius.class,
            Julia3D.class,
            Curl3D.class,
            Sineblur.class,
            EpispiralWf.class,
            Bwraps7.class,
            Hypertile1.class,
            Elliptic.class,
            Log.class);

    /** The parameters that are not 0 where a file leaves them out. A new node starts from other values, which show what it does. */
    private static final Map<String, Double> ABSENT = Stream.of(
                    ("blob_high=1 blob_waves=1 julian_power=1 julian_dist=1 juliascope_power=1 juliascope_dist=1 pie_slices=6"
                                    + " pie_thickness=0.5 ngon_sides=5 ngon_power=3 ngon_circle=1 ngon_corners=2 curl_c1=1 rectangles_x=1 rectangles_y=1"
                                    + " super_shape_n1=1 super_shape_n2=1 super_shape_n3=1 conic_eccentricity=1 bent2_x=1 bent2_y=1 cell_size=1 cpow_r=1"
                                    + " cpow_power=1 curve_xlength=1 curve_ylength=1 oscilloscope_separation=1 oscilloscope_frequency=3.141592653589793"
                                    + " oscilloscope_amplitude=1 wedge_count=1 wedge_julia_count=1 wedge_julia_power=1 wedge_sph_count=1 auger_freq=1"
                                    + " auger_weight=0.5 auger_scale=1 sineblur_power=1 epispiral_wf_waves=4 bwraps7_cellsize=1 bwraps7_gain=2"
                                    + " hypertile1_p=3 hypertile1_q=7 log_base=2.718281828459045")
                            .split(" "))
            .map(setting -> setting.split("=", 2))
            .collect(Collectors.toUnmodifiableMap(sides -> sides[0], sides -> Double.valueOf(sides[1])));

    /** The parameters that other programs have added to flam3's variations. flam3 draws as if they were left out. */
    private static final Pattern ADDED = Pattern.compile("elliptic_mode|log_base|fan2_swapped|splits_.shear");

    private static final Map<String, Simple> SIMPLE = Stream.of(Simple.values())
            .collect(Collectors.toUnmodifiableMap(simple -> inFiles(simple.name()), simple -> simple));
    private static final Map<String, Class<? extends Record>> RECORDS =
            WITH_PARAMETERS.stream().collect(Collectors.toUnmodifiableMap(type -> inFiles(id(type)), type -> type));

    private static final Set<String> PARAMETERS = RECORDS.entrySet().stream()
            .flatMap(named -> Stream.of(named.getValue().getRecordComponents())
                    .skip(1)
                    .map(parameter -> attribute(named.getKey(), parameter)))
            .collect(Collectors.toUnmodifiableSet());

    private Variations() {}

    public static boolean has(String name) {
        return SIMPLE.containsKey(name) || RECORDS.containsKey(name);
    }

    /** Takes a name that it {@link #has}, and the value of each attribute that is given, such as {@code julian_power}. */
    public static StandardVariation of(String name, double amount, Function<String, Optional<Double>> attribute) {
        Class<? extends Record> type = RECORDS.get(name);
        if (type == null) {
            return new SimpleVariation(requireNonNull(SIMPLE.get(name)), amount);
        }
        Stream<Object> parameters = Stream.of(type.getRecordComponents())
                .skip(1)
                .map(parameter -> {
                    String key = attribute(name, parameter);
                    double value = attribute.apply(key).orElse(absent(key));
                    return parameter.getType() == boolean.class ? (Object) (value == 1) : (Object) value;
                });
        try {
            StandardVariation variation = (StandardVariation) type.getConstructors()[0].newInstance(
                    Stream.concat(Stream.of(amount), parameters).toArray());
            return SIMPLE.containsKey(name) && beyondFlam3(variation).isEmpty()
                    ? new SimpleVariation(SIMPLE.get(name), amount)
                    : variation;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name, e);
        }
    }

    private static double absent(String attribute) {
        return ABSENT.getOrDefault(attribute, 0.0);
    }

    /** The attributes of the parameters that it sets, but that flam3 does not read. */
    public static List<String> beyondFlam3(StandardVariation variation) {
        return attributes(variation).keySet().stream()
                .filter(ADDED.asMatchPredicate())
                .toList();
    }

    public static String name(StandardVariation variation) {
        return inFiles(
                variation instanceof SimpleVariation simple ? simple.kind().name() : id(variation.getClass()));
    }

    /** Whether two of it are surely the same as one with both amounts. */
    public static boolean addsUp(StandardVariation variation) {
        return variation instanceof SimpleVariation simple
                && EnumSet.of(Simple.LINEAR, Simple.SPHERICAL, Simple.BUBBLE).contains(simple.kind());
    }

    /** Its parameters, by the names of their attributes. Those that flam3 lacks are left out while they change nothing. */
    public static Map<String, Double> attributes(StandardVariation variation) {
        Map<String, Double> attributes = new LinkedHashMap<>();
        parameters(variation).forEach(parameter -> {
            String key = attribute(name(variation), parameter);
            double number = value(variation, parameter) instanceof Double given
                    ? given
                    : value(variation, parameter).equals(true) ? 1 : 0;
            // Files give e to a dozen digits or fewer.
            if (!ADDED.matcher(key).matches() || Math.abs(number - absent(key)) > 1e-5) {
                attributes.put(key, number);
            }
        });
        return attributes;
    }

    public static Blueprint.Item node(StandardVariation variation) {
        Map<String, Object> inputs = new HashMap<>(Map.of("amount", variation.amount()));
        parameters(variation).forEach(parameter -> inputs.put(parameter.getName(), value(variation, parameter)));
        if (variation instanceof SimpleVariation simple) {
            inputs.put("kind", simple.kind().name());
        }
        return new Blueprint.Item("flames/" + id(variation.getClass()), inputs);
    }

    private static Stream<RecordComponent> parameters(StandardVariation variation) {
        return variation instanceof SimpleVariation
                ? Stream.empty()
                : Stream.of(variation.getClass().getRecordComponents()).skip(1);
    }

    private static Object value(StandardVariation variation, RecordComponent parameter) {
        try {
            return parameter.getAccessor().invoke(variation);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(parameter.getName(), e);
        }
    }

    private static String id(Class<?> type) {
        return requireNonNull(type.getAnnotation(Info.class)).id();
    }

    private static String attribute(String name, RecordComponent parameter) {
        return name + "_" + parameter.getName().replaceAll("\\p{Lu}", "_$0").toLowerCase(Locale.ROOT);
    }

    private static String inFiles(String name) {
        return name.toLowerCase(Locale.ROOT).replace('-', '_').replace("3d", "3D");
    }

    /** Whether it is an attribute such as {@code julian_power}. */
    public static boolean isParameter(String attribute) {
        return PARAMETERS.contains(attribute);
    }
}
