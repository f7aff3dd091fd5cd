package frond.core.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.core.Meshes;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void aBlossomOpensUpward() {
        Mesh mesh = new Blossom(1, 5, 30, Gradient.of(Color.WHITE), Color.BLACK, Optional.empty()).evaluate(context);
        Meshes.assertSound(mesh);
        assertThat(mesh.bounds().max().y()).isBetween(0.5, 0.6);
    }
}
