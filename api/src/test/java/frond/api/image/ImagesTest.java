package frond.api.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private final Context context = new PlainContext();

    /** One texel in four is solid red. */
    private Image dots() {
        return Image.builder(64, 64, context)
                .fill((x, y) -> x % 2 == 0 && y % 2 == 0 ? 0xffff0000 : 0)
                .build();
    }

    private Mesh square(Material material, double z, Color color) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, material, context);
        for (int corner = 0; corner < 4; corner++) {
            mesh.vertex(new Vec3(corner & 1, corner >> 1, z), Vec3.Z, corner & 1, corner >> 1, color);
        }
        mesh.triangle(0, 1, 3);
        mesh.triangle(0, 3, 2);
        return mesh.build();
    }

    private Raster drawn(double side, Mesh... meshes) {
        Raster raster = new Raster(40, 40, Transform.of(Vec3.ZERO, Rotation.NONE, Vec3.ONE.times(side)), context);
        for (Mesh mesh : meshes) {
            raster.draw(mesh, Transform.NONE, Color.WHITE, new int[] {0, 1, 3, 0, 3, 2}, 0, 6);
        }
        return raster;
    }

    private static double covered(Raster raster) {
        return IntStream.range(0, 1600)
                .mapToDouble(pixel -> raster.coverage(pixel % 40, pixel / 40))
                .sum();
    }

    @Test
    void holesTakeTheColourAroundThemAndSmallerCopiesKeepTheCoverage() {
        assertThat(dots().texel(1, 1)).isEqualTo(0x00ff0000);
        assertThat(dots().coverage()).isCloseTo(0.25, within(0.005));
        assertThat(dots().meanColor()).isEqualTo(new Color(0xff0000));
        assertThat(dots()).isEqualTo(dots());
    }

    @Test
    void vRunsUpwardAndTheImageRepeats() {
        Image image = Image.builder(2, 2, context)
                .fill((x, y) -> 0xff000000 | 2 * y + x)
                .build();
        assertThat(List.of(image.at(0.1, 0.9), image.at(0.9, 0.1), image.at(-0.1, 3.9)))
                .containsExactly(0xff000000, 0xff000003, 0xff000001);
        assertThat(image.isCutOut()).isFalse();
    }

    @Test
    void aRasterCoversTheAreaOfWhatIsDrawnAndKeepsTheNearest() {
        Raster raster = drawn(
                30.5, square(Material.PLAIN, 1, new Color(0x00ff00)), square(Material.PLAIN, 0, new Color(0x0000ff)));
        assertThat(covered(raster)).isEqualTo(30.5 * 30.5);
        assertThat(raster.color(3, 20)).isEqualTo(new Color(0x00ff00));
        assertThat(raster.depth(3, 20)).isEqualTo(30.5);
        assertThat(raster.normal(3, 20).z()).isGreaterThan(0.999);
    }

    @ParameterizedTest
    @ValueSource(doubles = {32, 9})
    void aCutOutCoversAsMuchFromAfarAsFromCloseBy(double side) {
        Raster raster = drawn(
                side, square(Material.LEAF.with(Surface.PLAIN.with(Surface.Layer.COLOR, dots())), 0, Color.WHITE));
        assertThat(covered(raster) / side / side).isCloseTo(0.25, within(0.03));
    }

    @Test
    void anImageReplacesAMeshsColoursUnlessItIsTintedAndLaterTintsStay() {
        Surface surface = Surface.PLAIN.with(Surface.Layer.COLOR, dots());
        Color brown = new Color(0x804000);
        Mesh white = square(Material.PLAIN.with(surface), 0, brown);
        assertThat(white.color(0)).isEqualTo(Color.WHITE);
        assertThat(square(Material.PLAIN, 0, brown)
                        .withMaterial(white.material())
                        .color(0))
                .isEqualTo(Color.WHITE);
        assertThat(square(Material.PLAIN.with(surface.withTinting(true)), 0, brown)
                        .color(0))
                .isEqualTo(brown);
        Mesh tinted = new Part(
                        white,
                        Instances.builder(context).add(Transform.NONE, brown).build())
                .baked(context);
        assertThat(tinted.withMaterial(tinted.material().withWind(1, 1)).color(0))
                .isEqualTo(brown);
    }

    @Test
    void objectsNestAsDeepAsAGraphIsLong() {
        Scene scene = Scene.of(square(Material.PLAIN, 0, Color.WHITE));
        for (int depth = 0; depth < 10_000; depth++) {
            scene = Scene.EMPTY.withItems(
                    List.of(new SceneObject("a", List.of(scene), Instances.ONCE, false, context)));
        }
        assertThat(scene.everyPart()).hasSize(1);
    }
}
