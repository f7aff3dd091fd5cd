package frond.flames.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.api.PlainContext;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.flames.Flame;
import frond.flames.FlameTransform;
import frond.flames.variation.Variations;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FlameExporterTest {
    @Test
    void eachVariationThatFlam3LacksIsWrittenAndNamed() throws IOException {
        Tag xform = new Tag("xform", 1, Tag.attributesIn("weight='1' linear='1' log='1' murl='0.5' post_crop='1'"), "");
        FlameTransform transform =
                new XformReader(Dialect.FLAM3, new Omissions(Variations.STANDARD)).read(xform, 0, false);
        PlainContext context = new PlainContext();
        Glow glow = new Glow(
                new Flame(List.of(transform), Optional.empty(), 0, false, new Seed(1), "").evaluate(context),
                Optional.empty(),
                Color.BLACK,
                1,
                0,
                1);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Map<String, Object> answers = Map.of(
                "scene",
                Scene.of(glow),
                "camera",
                new Camera.Flat(0, 0, 2),
                "width",
                8,
                "height",
                8,
                "baseName",
                "a",
                "open",
                file);
        Exporter.Request request = (Exporter.Request) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Exporter.Request.class},
                (proxy, method, arguments) -> answers.get(method.getName()));

        new FlameExporter().export(request, context);

        assertThat(file.toString(UTF_8)).contains("murl=\"0.5\"", "post_crop_left=\"-1.0\"");
        assertThat(context.warnings())
                .filteredOn(warning -> warning.contains("lacks"))
                .containsExactly(
                        "flam3 lacks the variation murl, so its picture will differ.",
                        "flam3 lacks the variation crop, so its picture will differ.");
    }
}
