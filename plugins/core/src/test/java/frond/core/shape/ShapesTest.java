package frond.core.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.core.Meshes;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapesTest {
    private final Context context = new PlainContext();

    @ParameterizedTest
    @CsvSource({"1, 12", "0, 4", "0.5, 7"})
    void aCylinderIsAClosedFrustum(double top, double volumeOverPi) {
        Mesh mesh = new Cylinder(2, 3, top, 256, Color.WHITE, Optional.empty()).evaluate(context);
        Meshes.assertSound(mesh);
        assertThat(Meshes.assertClosed(mesh)).isCloseTo(Math.PI * volumeOverPi, withinPercentage(0.1));
    }

    @Test
    void aSphereIsClosedAndRound() {
        Mesh mesh = new Sphere(2, 128, Color.WHITE, Optional.empty()).evaluate(context);
        assertThat(Meshes.assertSound(mesh)).isCloseTo(16 * Math.PI, withinPercentage(0.2));
        assertThat(Meshes.assertClosed(mesh)).isCloseTo(32 * Math.PI / 3, withinPercentage(0.2));
    }

    @ParameterizedTest
    @EnumSource(Leaf.Outline.class)
    void aLeafNeverOverlapsItselfHoweverItFoldsAndCurls(Leaf.Outline outline) {
        for (int detail : new int[] {1, 2, 9}) {
            Mesh flat = new Leaf(
                            outline,
                            new Curve(List.of(new Curve.Knot(0, 0), new Curve.Knot(0.5, 1), new Curve.Knot(1, 0))),
                            2,
                            0.5,
                            0,
                            0,
                            detail,
                            Gradient.of(Color.WHITE),
                            Optional.empty())
                    .evaluate(context);
            Mesh bent = new Leaf(
                            outline,
                            new Curve(List.of(new Curve.Knot(0, 0), new Curve.Knot(0.5, 1), new Curve.Knot(1, 0))),
                            2,
                            0.5,
                            40,
                            100,
                            detail,
                            Gradient.of(Color.WHITE),
                            Optional.empty())
                    .evaluate(context);
            // A folded blade's edges lie outside its midrib's curl, which stretches them.
            assertThat(Meshes.assertSound(bent) / Meshes.assertSound(flat)).isBetween(0.7, 1.6);
            assertThat(flat.bounds().max().y()).isBetween(1.5, 2.1);
        }
    }

    @Test
    void flatGroundIsADiscWithNoGapOrOverlap() {
        Mesh ground =
                new Ground(3, 0, 1, 20, Gradient.of(Color.WHITE), Optional.empty(), new Seed(1)).evaluate(context);
        assertThat(Meshes.assertSound(ground)).isCloseTo(60 * 9 * Math.sin(Math.PI / 60), within(1e-4));
    }

    @Test
    void aBlossomOpensUpward() {
        Mesh mesh = new Blossom(1, 5, 30, Gradient.of(Color.WHITE), Color.BLACK, Optional.empty()).evaluate(context);
        Meshes.assertSound(mesh);
        assertThat(mesh.bounds().max().y()).isBetween(0.5, 0.6);
    }
}
