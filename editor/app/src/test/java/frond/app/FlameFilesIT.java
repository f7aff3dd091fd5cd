package frond.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlameFilesIT extends Renders {
    private static final int WIDTH = 192;
    private static final int HEIGHT = 144;
    private static final int BLOCK = 16;

    /** Takes further attributes of the flame and of its second xform, and further tags. Single quotes stand for double ones. */
    private static String flame(String head, String second, String tags) {
        return """
            <flame size='192 144' quality='200' temporal_samples='1' scale='40' center='0.1 0.2' rotate='20' %s>
            <xform weight='1' linear='0.7' swirl='0.2' coefs='.6 .3 -.3 .6 .4 .1' post='1 0 .2 1 0 0'/>
            <xform weight='2' spherical='0.6' coefs='.9 -.4 .4 .8 -.5 .3' %s/>
            <xform weight='.5' color='.4' julian='1' julian_power='3' coefs='.8 0 0 .8 .2 -.4'/>
            %s
            <color index='20' rgb='255 0 0'/><color index='120' rgb='250 250 40'/><color index='200' rgb='0 90 255'/>
            </flame>
            """.formatted(head, second, tags).replace('\'', '"');
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("a.flame"), text);
    }

    private BufferedImage byFlam3(Path flame) throws IOException {
        Path picture = folder.resolve("flam3.png");
        need("flam3-render");
        read(
                "env",
                "in=" + flame,
                "out=" + picture,
                "verbose=0",
                "nthreads=1",
                "isaac_seed=1",
                "seed=1",
                "flam3-render");
        return ImageIO.read(picture.toFile());
    }

    private static double[] blocks(BufferedImage image) {
        double[] sums = new double[3 * (WIDTH / BLOCK) * (HEIGHT / BLOCK)];
        List<Color> pixels = pixels(image);
        for (int pixel = 0; pixel < pixels.size(); pixel++) {
            int block = 3 * (pixel / WIDTH / BLOCK * (WIDTH / BLOCK) + pixel % WIDTH / BLOCK);
            sums[block] += pixels.get(pixel).red();
            sums[block + 1] += pixels.get(pixel).green();
            sums[block + 2] += pixels.get(pixel).blue();
        }
        return sums;
    }

    /** Two runs of flam3 itself differ by up to 2%. */
    private static void assertAlike(BufferedImage own, BufferedImage flam3) {
        double[] expected = blocks(flam3);
        double[] actual = blocks(own);

        assertThat(IntStream.range(0, actual.length)
                                .mapToDouble(block -> Math.abs(actual[block] - expected[block]))
                                .sum()
                        / DoubleStream.of(expected).sum())
                .isLessThan(0.025);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        gamma='3' vibrancy='0.4' gamma_threshold='0.2' background='.1 .1 .3' | opacity='0.6' symmetry='0.7' | <symmetry kind='-3'/>
        supersample='2' filter='1.2' filter_shape='mitchell' highlight_power='0.5' brightness='30' | chaos='1 0.2' | <xform weight='.3' var1='3'/>
        supersample='4' estimator_radius='11' estimator_curve='0.6' palette_mode='linear' | color='0.8' | <finalxform eyefish='1' color='1' color_speed='.3' opacity='0.6'/>
        """)
    void aFileLooksAsFlam3DrawsItAndSoDoesItsExport(String head, String second, String tags) throws IOException {
        Path file = file(flame(head, second, tags));
        BufferedImage own = picture(file, "--size", "192x144", "--set", "glow.samples=200");

        assertAlike(own, byFlam3(file));
        assertAlike(own, byFlam3(export(file, "b.flame", "--size", "192x144", "--set", "glow.samples=200")));
    }

    @Test
    void aFlameOfNodesIsExportedWithItsMirrorSpinAndExposure() throws IOException {
        String[] options = {"--size", "192x144", "--set", "glow.samples=200", "--set", "glow.exposure=1", "--time", "2"
        };

        assertAlike(picture("example:phoenix", options), byFlam3(export("example:phoenix", "b.flame", options)));
    }

    @Test
    void historyABrokenLaterLayerAndAnUnsetSoloChangeNothing() throws IOException {
        List<Color> plain = pixels(picture(file(flame("", "", "")), "--size", "32x24"));
        String other = flame(
                        "soloxform='-1' notes='see <flame 2>'",
                        "",
                        "<edit><edit/><xform weight='9' linear='1'/></edit>")
                .replace("</flame>", "</layer><layer></layer></flame>");

        assertThat(pixels(picture(file(other), "--size", "32x24"))).isEqualTo(plain);
    }

    @Test
    void aFlameIsTheSameOnAnyNumberOfThreads() throws IOException {
        Path file = file(flame("", "", ""));

        assertThat(pixels(picture(file, "--size", "128x96", "--threads", "1")))
                .isEqualTo(pixels(picture(file, "--size", "128x96", "--threads", "5")));
    }

    @Test
    void whatIsNotDrawnIsNamedInOneWarningAndExportedAgain() throws IOException {
        Built.Result result = render(
                file(flame(
                        "cam_pitch='0.5' cam_yaw='0'",
                        "crackle='1' crackle_cellsize='2' name='a' flatten='1' unused='0,0E0' curl_c1='2' animate='true' bubble#1#='0.1'",
                        "")),
                "b.flame");

        assertThat(result.err()).hasLineCount(1).contains("cam_pitch, crackle.");
        assertThat(folder.resolve("b.flame"))
                .content(UTF_8)
                .contains("cam_pitch=\"0.5\"", "crackle=\"1\" crackle_cellsize=\"2\"", "bubble=\"0.1\"");
    }

    @Test
    void aCollectionOffersItsEntriesAndABrokenOneSpoilsNoOther() throws IOException {
        String cut = flame("name='cut'", "", "").substring(0, 200);
        Path file = Files.write(
                folder.resolve("a.flam3"),
                ("<Flames><!-- <flame> -->" + flame("name='caf\u00e9 &amp; co'", "", "") + cut + flame("", "", "")
                                + flame("name='cut'", "", "").replace("flame", "FLAME"))
                        .getBytes(ISO_8859_1));

        assertThat(Built.call("import", file, "--list").out().lines())
                .containsExactly("caf\uFFFD & co", "cut", "Flame 3", "cut (4)");
        assertThat(render(file, "b.flame", "--entry", "cut (4)").status()).isZero();
        assertThat(render(file, "b.flame", "--entry", "cut").err()).contains("cut short");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <flame></flame>                                                                    | no xform
        <flame><xform linear='1'/></flame>                                                 | weights are 0
        <flame><xform weight='1' linear='1' chaos='0'/></flame>                            | xaos
        <flame><xform weight='1' julian='1' julian_power='0'/></flame>                     | not a number
        <flame><xform weight='1' linear='1' coefs='0 0 0 0 99 99'/></flame>                | No point
        <flame><xform weight='1' linear='1' coefs='1 0 0'/></flame>                        | needs 6 numbers
        <flame><xform weight='one' linear='1'/></flame>                                    | "one", which is not a number
        <flame scale='0'><xform weight='1' linear='1'/></flame>                            | no view
        <flame><xform weight='1' linear='1'/><palette>12345</palette></flame>              | hexadecimal
        <flame><xform weight='1' lin                                                       | cut short
        <!DOCTYPE a [<!ENTITY b SYSTEM 'c'>]><flame name='&b;'><xform weight='1'/></flame> | DOCTYPE
        words                                                                              | no <flame>
        """)
    void badInputGetsAPlainMessage(String text, String words) throws IOException {
        Built.needOffscreenGl();

        assertThat(render(file(text), "a.png", "--size", "16x16").err())
                .contains(words)
                .doesNotContain("Exception");
    }

    @Test
    @EnabledIfSystemProperty(named = "frond.corpus", matches = ".+")
    void everyFlameOfTheCorpusOpensAndEvaluates() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("frond.corpus"), "flames"))) {
            assertThat(files.filter(file -> !file.toString().endsWith(".md")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    Built.call("import", file, "--list").out().lines())
                            .isNotEmpty()
                            .allSatisfy(entry -> assertThat(Built.call("inspect", file, "--entry", entry)
                                            .status())
                                    .isZero()));
        }
    }

    private static final Path BROUGHT = Path.of("src/test/resources/brought/flames");

    /** Reduces both pictures to 8x6 mean colours that sum to 1, and gives half their summed difference. */
    private static double difference(BufferedImage first, BufferedImage second) {
        double[][] sums = new double[2][8 * 6 * 3];
        for (int side = 0; side < 2; side++) {
            List<Color> pixels = pixels(side == 0 ? first : second);
            for (int pixel = 0; pixel < pixels.size(); pixel++) {
                int block = 3 * (pixel / 256 / 32 * 8 + pixel % 256 / 32);
                sums[side][block] += pixels.get(pixel).red();
                sums[side][block + 1] += pixels.get(pixel).green();
                sums[side][block + 2] += pixels.get(pixel).blue();
            }
        }
        double[] totals = {
            DoubleStream.of(sums[0]).sum(), DoubleStream.of(sums[1]).sum()
        };
        return IntStream.range(0, sums[0].length)
                        .mapToDouble(index -> Math.abs(sums[0][index] / totals[0] - sums[1][index] / totals[1]))
                        .sum()
                / 2;
    }

    private void assertAsJWildfireDraws(Path flame, Path reference) throws IOException {
        Built.needOffscreenGl();
        assertThat(render(flame, "a.png", "--size", "256x192", "--set", "glow.samples=60")
                        .err())
                .isEmpty();
        BufferedImage own = ImageIO.read(folder.resolve("a.png").toFile());
        BufferedImage theirs = ImageIO.read(reference.toFile());
        assertThat(difference(own, theirs)).isLessThan(0.08);
        assertThat(brightness(own) / brightness(theirs)).isBetween(0.85, 1.15);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "jwf-background",
                "jwf-balance",
                "jwf-cam-pos",
                "jwf-elliptic",
                "jwf-final-colour",
                "jwf-priority"
            })
    void aFileOfJWildfireLooksAsItDoesThere(String name) throws IOException {
        assertAsJWildfireDraws(BROUGHT.resolve(name + ".flame"), BROUGHT.resolve(name + ".jwildfire.png"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"002", "005", "017", "026", "038", "081", "121", "139", "206"})
    @EnabledIfSystemProperty(named = "frond.corpus", matches = ".+")
    void jwildfiresOwnExamplesAreAlikeOrSayWhyNot(String number) throws IOException {
        Path flame = Path.of(System.getProperty("frond.corpus"), "jwildfire", "example" + number + ".flame");
        if (number.equals("206")) {
            assertThat(Built.call("inspect", flame).err())
                    .contains("the motion curve xyRotateCurve", "motion_blur_length");
        } else {
            assertAsJWildfireDraws(flame, flame.resolveSibling("example" + number + ".jpg"));
        }
    }

    @ParameterizedTest
    @CsvSource({"colour-above-one, 4", "colour-above-one, 50", "between-entries, 4"})
    void coloursAndGammasBeyondTheUsualAreAsFlam3DrawsThem(String name, String gamma) throws IOException {
        Path file = file(Files.readString(BROUGHT.resolve(name + ".flame"))
                .replaceFirst("size=\"[^\"]*\"", "size=\"192 144\" temporal_samples=\"1\"")
                .replaceFirst("quality=\"\\d+\"", "quality=\"200\"")
                .replace("gamma=\"4\"", "gamma=\"" + gamma + "\""));
        assertAlike(picture(file, "--size", "192x144", "--set", "glow.samples=200"), byFlam3(file));
    }

    @Test
    void inkIsExportedAsBlackOnWhite() throws IOException {
        assertThat(export(BROUGHT.resolve("flame-ink.frond"), "b.flame"))
                .content()
                .contains("background=\"1.0 1.0 1.0\"", "index=\"255\" rgb=\"0 0 0\"")
                .doesNotContain("255 255 255");
    }

    @Test
    void whatOnlyJWildfireDrawsComesBackFromAnExportAndIsNamed() throws IOException {
        Path file = file(flame(
                "version='JWildfire'", "elliptic='.2' swirl='.1' swirl_fx_priority='1'", "<finalxform linear='1'/>"));
        assertThat(render(file, "b.flame", "--size", "192x144").err()).contains("elliptic_mode", "before or after");
        assertThat(folder.resolve("b.flame")).content().contains("color_type=\"DIFFUSION\"");
        assertAlike(picture(folder.resolve("b.flame"), "--size", "192x144"), picture(file, "--size", "192x144"));
    }

    @Test
    void aSmallerCopyOfAFlameHasTheSameTone() throws IOException {
        Path graph = folder.resolve("a.frond");
        Built.call("import", file(flame("", "", "")), "-o", graph);
        BufferedImage whole = picture(graph, "--size", "192x144");
        Built.call(
                "import",
                file(flame("", "", "")
                        .replace("scale=\"40\" center=\"0.1 0.2\"", "scale=\"400\" center=\"0.01 0.02\"")),
                "--set",
                "view.scale=0.1",
                "-o",
                graph);
        assertAlike(picture(graph, "--size", "192x144"), whole);
        assertAlike(byFlam3(export(graph, "b.flame", "--size", "192x144")), whole);
    }
}
