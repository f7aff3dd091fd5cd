package frond.render.pass;

import static com.jogamp.opengl.GL.GL_MAX_TEXTURE_SIZE;

import com.jogamp.opengl.GL3;
import frond.api.geometry.Material;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Part;
import frond.api.value.Vec3;
import frond.render.gl.GlNames;
import frond.render.gl.GlPool;
import frond.render.gl.Program;
import frond.render.gl.Texture;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The images that the driver holds, and how a material reaches the shaders. */
final class GpuMaterials {
    private static final double COST_PER_TEXEL = 0.004;

    private record Key(Image image, boolean srgb) {
        Key(Surface.Layer layer, Image image) {
            this(image, layer == Surface.Layer.COLOR);
        }
    }

    /** A texture is made and filled only once it is drawn, in slices that a newer frame may take over. */
    private final class Held {
        final Image image;
        final boolean srgb;

        @Nullable
        Texture texture;

        boolean filled;

        Held(Key key) {
            int most = GlNames.limit(gl, GL_MAX_TEXTURE_SIZE);
            image = Texture.levels(key.image()).stream()
                    .filter(level -> Math.max(level.width(), level.height()) <= most)
                    .findFirst()
                    .orElseThrow();
            srgb = key.srgb();
        }

        Texture texture() {
            texture = texture == null ? new Texture(gl, image, srgb) : texture;
            return texture;
        }
    }

    private final GL3 gl;
    private final GlPool<Key, Held> images =
            new GlPool<>(held -> Optional.ofNullable(held.texture).ifPresent(Texture::dispose));

    GpuMaterials(GL3 gl) {
        this.gl = gl;
    }

    /** What {@code surface.frag} must be compiled with. */
    static Stream<String> macros(Material material) {
        boolean mottled = material.noise() > 0;
        return Stream.of(
                        material.surface().images().keySet().stream().map(layer -> layer + "_IMAGE"),
                        Stream.of("TWO_SIDED").filter(any -> material.twoSided()),
                        Stream.of("MOTTLED").filter(any -> mottled),
                        Stream.of("STREAKED")
                                .filter(any -> mottled && material.surface().isStreaked()))
                .flatMap(some -> some);
    }

    /** Adds the sending of the images of the drawn parts, and lets go of those that none of the kept parts has. */
    void upload(Collection<Part> drawn, Collection<Part> kept, FrameJob job) {
        kept.stream().flatMap(GpuMaterials::keys).forEach(images::keep);
        images.sweep();
        for (Held held : drawn.stream()
                .flatMap(GpuMaterials::keys)
                .distinct()
                .map(this::held)
                .filter(each -> !each.filled)
                .toList()) {
            List<Image> levels = Texture.levels(held.image);
            IntStream.range(0, levels.size())
                    .forEach(level -> job.addRows(
                            levels.get(level).height(),
                            COST_PER_TEXEL * levels.get(level).width(),
                            (firstRow, rows) -> held.texture().upload(levels.get(level), level, firstRow, rows)));
            job.add(0, () -> held.filled = true);
        }
    }

    void set(Program program, Material material) {
        program.set(
                        "materialColor",
                        new Vec3(
                                material.color().red(),
                                material.color().green(),
                                material.color().blue()))
                .set("roughness", material.roughness())
                .set("mottling", material.noise())
                .set("bend", material.bend())
                .set("flutter", material.flutter())
                .set("translucency", material.twoSided() ? material.surface().translucency() : 0)
                .set("underside", material.surface().underside());
        material.surface()
                .images()
                .forEach((layer, image) -> program.set(
                        layer.name().toLowerCase(Locale.ROOT) + "Image",
                        held(new Key(layer, image)).texture()));
    }

    void dispose() {
        images.dispose();
    }

    private static Stream<Key> keys(Part part) {
        return part.mesh().material().surface().images().entrySet().stream()
                .map(layer -> new Key(layer.getKey(), layer.getValue()));
    }

    private Held held(Key key) {
        return images.get(key, () -> new Held(key));
    }
}
