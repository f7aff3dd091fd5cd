package frond.flames.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.io.Blueprint;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.flames.Flame;
import frond.flames.FlameTransform;
import frond.flames.variation.Variations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialectTest {
    private static final String JWILDFIRE = "version='JWildfire V9.00'";
    private static final String APOPHYSIS = "version='Apophysis 7x Version 15D'";

    @TempDir
    Path folder;

    private Blueprint read(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("a.flame"), text);
        FlameImporter importer = new FlameImporter("flame", Optional.empty());
        return importer.read(file, importer.entries(file).stream().findFirst());
    }

    private Blueprint read(String head, String xform, String tags) throws IOException {
        return read(
                "<flame size='100 100' %s><xform weight='1' linear='1' %s/>%s<color index='0' rgb='100 100 100'/></flame>"
                        .formatted(head, xform, tags));
    }

    private static Object input(Blueprint graph, String node, String port) {
        return graph.nodes().get(node).inputs().get(port);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        version='FLAM3-LNX-v3.1.1'                                | 9
        version='EMBER-WIN-1.0' estimator_radius='4'              | 4
        version='Apophysis 2.09'                                  | 0
        version='Apophysis 7x' estimator_radius='9' enable_de='0' | 0
        version='Apophysis 7x' estimator_radius='7' enable_de='1' | 7
        version='JWildfire V7.30' estimator_radius='9'            | 0
        """)
    void onlyAProgramThatEstimatesDensityIsSmoothed(String head, double radius) throws IOException {
        assertThat(input(read(head, "", ""), "glow", "smoothing")).isEqualTo(radius);
    }

    @Test
    void outsideFlam3OpacityIsTheShareOfPointsThatShow() throws IOException {
        // In flam3, an opacity of a half shows a tenth.
        assertThat((Double) input(read(APOPHYSIS, "opacity='0.1'", ""), "transform1", "opacity"))
                .isCloseTo(0.5, within(1e-12));
        assertThat(input(read("", "opacity='0.1'", ""), "transform1", "opacity"))
                .isEqualTo(0.1);
    }

    @Test
    void aFinalTransformThatIsOffIsKeptUnwired() throws IOException {
        Blueprint graph = read(APOPHYSIS, "", "<finalxform enabled='0' crackle='1'/>");
        assertThat(graph.nodes().get("flame").inputs()).doesNotContainKey("finalTransform");
        assertThat(graph.nodes().values()).extracting(Blueprint.Item::label).contains("Final, turned off");
        assertThat(graph.warnings()).isEmpty();
    }

    /** The values are worked out from each program's formula, at the point (0.6, 0.8). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Apophysis 7x   | log='1' log_base='1.5' coefs='0 0 0 0 1.5 0'                    | 1    | 0
        Apophysis 7x   | fan2='1' fan2_x='0' coefs='0 0 0 0 0.6 0.8'                     | 0.8  | 0.6
        Apophysis 2.09 | fan2='1' fan2_x='0' coefs='0 0 0 0 0.6 0.8'                     | 0.6  | 0.8
        JWildfire      | splits='2' splits_rshear='1' splits_dshear='3' coefs='0 0 0 0 1 -1' | -4   | 0
        JWildfire      | splits='2' splits_lshear='1' splits_ushear='3' coefs='0 0 0 0 -1 1' | 4    | 0
        JWildfire      | blur_zoom='1' blur_zoom_y='1' coefs='0 0 0 0 1 3'               | 1    | 3
        Apophysis 7x   | blur_zoom='1' blur_zoom_y='1' coefs='0 0 0 0 1 3'               | 1    | 1
        Apophysis 7x   | pre_circlecrop='1' pre_circlecrop_zero='0' linear='2' coefs='0 0 0 0 3 4' | 1.2 | 1.6
        Apophysis 7x   | pre_circlecrop='1' linear='2' post='1 0 0 1 1 0' coefs='0 0 0 0 3 4' | 1 | 0
        Apophysis 7x   | post_crop='2' linear='3' coefs='0 0 0 0 1 0.25'                 | 2    | 1.5
        JWildfire      | rings='5' coefs='0 0 0 0 0 1'                                   | 1    | 0
        """)
    void aVariationIsItsProgramsOwn(String version, String attributes, double x, double y) {
        Tag flame = new Tag("flame", 1, Map.of("version", version), "");
        FlameTransform transform = new XformReader(Dialect.of(flame), new Omissions(Variations.STANDARD))
                .read(new Tag("xform", 1, Tag.attributesIn("weight='1' " + attributes), ""), 0, false);
        Vec3 result = new Flame(List.of(transform), Optional.empty(), 0, false, new Seed(1), "")
                .evaluate(new PlainContext())
                .bounds()
                .center();
        assertThat(result.minus(new Vec3(x, y, 0)).length()).isLessThan(1e-4);
    }

    @Test
    void aStillIsDrawnAtTheFilesFrame() throws IOException {
        String curve =
                "weightCurve_enabled='%s' weightCurve_point_count='2' weightCurve_x0='1' weightCurve_y0='2' weightCurve_x1='11' weightCurve_y1='4'";
        Blueprint keyed = read(JWILDFIRE + " frame='6'", curve.formatted(true), "");
        assertThat(input(keyed, "transform1-map", "weight")).isEqualTo(3.0);
        assertThat(keyed.warnings()).isEmpty();
        assertThat(input(read(JWILDFIRE + " frame='6'", curve.formatted(false), ""), "transform1-map", "weight"))
                .isEqualTo(1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        curves='0 0 1 0 0.9 1 0.2 1 1 1 1 1'                |                                        | curves
        overall_curve='0 0 0.5 0.7 1 1'                     |                                        | overall_curve
        post_symmetry_type='Z_AXIS' post_symmetry_order='5' |                                        | post_symmetry_type
        sld_render_enabled='1' sld_render_ao_intensity='1'  |                                        | sld_render_enabled
        saturation='0'                                      |                                        | saturation
        next_years_feature='2'                              |                                        | next_years_feature
        background_ul='1 0 0' background_lr='0 0 1'         |                                        | the gradient in its background (its mean colour is used)
                                                            | yzCoefs='1 0 0.5 1 0 0'                | yzCoefs
                                                            | wfield_type='PERLIN' wfield_seed='1'   | wfield_type
                                                            | mod_gamma='0.4' mod_gamma_speed='1'    | mod_gamma
                                                            | color_type='TARGET' targetcolor='1 0 0' | color_type
                                                            | curl='1' curl_c3='2'                   | curl_c3
                                                            | crop='1' crop_zero='1'                 | the hiding of points by crop (they go to the origin)
                                                            | post_axis_symmetry_wf='1' post_axis_symmetry_wf_axis='2' post_axis_symmetry_wf_centre_z='1' | the Z axis of post_axis_symmetry_wf (the X axis is used)
                                                            | opacity='2'                            | opacity 2.0 (1.0 is used)
        """)
    void whatIsSetAndNotDrawnIsNamed(String head, String xform, String named) throws IOException {
        assertThat(read(JWILDFIRE + " " + Objects.toString(head, ""), Objects.toString(xform, ""), "")
                        .warnings())
                .singleElement()
                .asString()
                .contains("these: " + named + ". ");
    }

    @Test
    void aPointSymmetryIsAPostVariationOfANewFinalTransform() throws IOException {
        Blueprint plain = read(JWILDFIRE, "", "");
        Blueprint graph = read(
                JWILDFIRE + " post_symmetry_type='POINT' post_symmetry_order='4' post_symmetry_centre_y='2'", "", "");
        assertThat(graph.warnings()).isEmpty();
        assertThat(input(graph, "final", "postVariations"))
                .isEqualTo(List.of(Blueprint.wire("final-point-symmetry-wf")));
        assertThat(input(graph, "final", "colorSpeed")).isEqualTo(0.0);
        assertThat(graph.nodes().get("final-point-symmetry-wf").inputs())
                .isEqualTo(Map.of("amount", 1.0, "order", 4.0, "centreX", 0.0, "centreY", 2.0));
        assertThat((Double) input(graph, "glow", "exposure")).isCloseTo(2, within(1e-12));
        assertThat((Double) input(graph, "tone", "brightness"))
                .isCloseTo((Double) input(plain, "tone", "brightness") / 4, within(1e-12));
    }

    @Test
    void anAxisSymmetryComesAfterTheFinalTransformsOwnPostVariations() throws IOException {
        Blueprint graph = read(
                JWILDFIRE
                        + " post_symmetry_type='Y_AXIS' post_symmetry_distance='3' post_symmetry_rotation='10' post_symmetry_centre_x='1'",
                "",
                "<finalxform linear='1' post_curl='1'/>");
        assertThat(graph.warnings()).isEmpty();
        assertThat(input(graph, "final", "postVariations"))
                .isEqualTo(List.of(Blueprint.wire("final-curl"), Blueprint.wire("final-axis-symmetry-wf")));
        assertThat(graph.nodes().get("final-axis-symmetry-wf").inputs())
                .isEqualTo(Map.of("amount", 3.0, "axis", true, "centreX", 1.0, "centreY", 0.0, "rotation", 10.0));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"post='1 0 0 1 1 0'", "opacity='0.5'"})
    void aPostSymmetryThatCannotComeLastIsNamedAndKept(String attribute) throws IOException {
        Blueprint graph = read("post_symmetry_type='X_AXIS'", "", "<finalxform linear='1' " + attribute + "/>");
        assertThat(graph.warnings()).singleElement().asString().contains("these: post_symmetry_type. ");
        assertThat(input(graph, "flame", "undrawn")).asString().contains("X_AXIS");
        assertThat(graph.nodes()).doesNotContainKey("final-axis-symmetry-wf");
    }

    @Test
    void whatIsAtItsDefaultIsNot() throws IOException {
        assertThat(read(
                                "version='EMBER-WIN-1.0' sub_batch_size='10240' fuse='15' rand_range='1' k2='0' cam_zpos='2' cam_dof='0' cam_dof_area='0.5'"
                                        + " curves='0 0 1 0 0 1 1 1 1 1 1 1' overall_curve='0 0 0.25 0.25 1 1' post_symmetry_type='NONE' post_symmetry_order='3'",
                                "var_color='1' yzCoefs='1 0 0 1 0 0' mod_hue='0.0' mod_hue_speed='1' curl='1' curl_c3='0' zscale='1' julian_power='3'",
                                "")
                        .warnings())
                .isEmpty();
    }

    @Test
    void textFromAForumIsTheSameFlame() throws IOException {
        String plain =
                "<flame name=\"a\" size=\"8 8\"><xform weight=\"1\" linear=\"1\" coefs=\"0.5 0 0 0.5 -0.5 0\"/></flame>";
        String posted =
                "<flame name=”a” size=”8\u00A08″><xform weight=”1″ linear=1 coefs=”0.5 0 0 0.5 –0.5 0″/></flame>";
        assertThat(read(posted)).isEqualTo(read(plain));
    }
}
