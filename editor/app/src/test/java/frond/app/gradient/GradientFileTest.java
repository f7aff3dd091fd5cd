package frond.app.gradient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradientFileTest {
    @TempDir
    Path folder;

    private Gradient read(String name, String text) throws IOException {
        return first(Files.writeString(folder.resolve(name), text.replace("|", "\r\n")));
    }

    private static Gradient first(Path file) {
        return GradientFile.entries(file).values().iterator().next().get();
    }

    /** Each colour is worked out by hand from the blending functions of GIMP's file format. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        0 0.25 1 0 0 0 1 1 1 1 1 0 0         ; 0.25 ; #808080
        0 0,5 1 0 0 0 1 1 1 1 1 0 0 0 0      ; 0.2  ; #333333
        0 0.25 1 0 0 0 1 1 1 1 1 1 0         ; 0.64 ; #cccccc
        0 0.5 1 0 0 0 1 1 1 1 1 2 0          ; 0.3333 ; #404040
        0 0.5 1 0 0 0 1 1 1 1 1 3 0          ; 0.4  ; #cccccc
        0 0.5 1 0 0 0 1 1 1 1 1 4 0          ; 0.6  ; #333333
        0 0.5 1 0 0 0 1 1 1 1 1 5 0          ; 0.55 ; #ffffff
        0 0.5 1 1 0 0 1 0 0 1 1 0 1          ; 0.5  ; #00ff00
        0 0.5 1 1 0 0 1 0 0 1 1 0 2          ; 0.25 ; #ff0080
        """)
    void aGimpSegmentBlendsAsItSays(String segment, double place, String color) throws IOException {
        Color read = read("a.ggr", "GIMP Gradient|Name: é|1|" + segment + "|").at(place);

        assertThat(read.linear().minus(Literals.COLOR.parse(color).linear()).length())
                .isLessThan(0.03);
    }

    @Test
    void aMapKeepsOnlyTheStopsThatMatter() throws IOException {
        assertThat(read("A.MAP", "\uFEFF  0 0 0  black||100\t0\t0|200 0 0 ; red|200,100,0|200 200 0|\u001a")
                        .stops())
                .containsExactly(
                        new Gradient.Stop(0, Color.BLACK),
                        new Gradient.Stop(0.5, new Color(0xc80000)),
                        new Gradient.Stop(1, new Color(0xc8c800)));
    }

    @Test
    void anImageGivesItsMiddleRow() throws IOException {
        BufferedImage grey = new BufferedImage(2, 3, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setPixels(0, 1, 2, 1, new int[] {0x40, 0xc0});
        ImageIO.write(grey, "png", folder.resolve("a.png").toFile());

        assertThat(first(folder.resolve("a.png"))).isEqualTo(Gradient.of(new Color(0x404040), new Color(0xc0c0c0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        a.ggr ; GIMP Palette                               ; does not start with
        a.ggr ; GIMP Gradient|2|0 0.5 1 0 0 0 1 1 1 1 1 0 0 ; cut short
        a.ggr ; GIMP Gradient|1|0 0.5 1 0 0                ; Line 3
        a.map ; 0 0 0|1 2 300                              ; Line 2
        a.map ; |                                          ; no colours
        a.png ; words                                      ; neither
        """)
    void aBadFileGetsAPlainMessage(String name, String text, String words) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, words);
    }

    @Test
    void thePresetsComeInGroupsAndAllDiffer() {
        assertThat(GradientPresets.all()).containsOnlyKeys("Glows", "Foliage", "Inks");
        assertThat(GradientPresets.all().values().stream().flatMap(group -> group.values().stream()))
                .hasSize(34)
                .doesNotHaveDuplicates();
    }

    @Test
    void anUltraFractalFileHasNamedGradientsThatWrapAround(@TempDir Path files) throws IOException {
        Map<String, Supplier<Gradient>> entries = GradientFile.entries(
                Files.writeString(
                        files.resolve("a.ugr"),
                        "sky {\r\ngradient:\r\n title=\"sky\" smooth=no\r\n index=0 color=255\r\n index=200 color=16711680\r\n}\r\nlawn {\ngradient:\n index=-10 color=65280\n}"));
        assertThat(entries).containsOnlyKeys("sky", "lawn");
        Gradient sky = entries.get("sky").get();
        assertThat(List.of(sky.at(0), sky.at(1), entries.get("lawn").get().at(0.3)))
                .map(Color::toString)
                .containsExactly("#ff0000", "#ff0000", "#00ff00");
        assertThat(sky.at(0.5).blue()).isGreaterThan(0.99);
    }
}
