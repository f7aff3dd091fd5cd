package frond.lsystem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.lsystem.turtle.Turtle;
import java.util.List;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurtleTest {
    private static Turtle.Drawing draw(String axiom, String rules) {
        return Lsys.of("axiom: " + axiom + "\n" + rules).drawing(1);
    }

    @Test
    void bracketsMakeBranchesWithParentsLevelsAndAges() {
        Skeleton skeleton = draw("F[+F[-F]F]F[[F]]fF", "").skeleton();
        IntFunction<List<Number>> describe = branch -> List.of(
                skeleton.level(branch),
                skeleton.parent(branch),
                skeleton.end(branch) - skeleton.start(branch),
                skeleton.age(skeleton.start(branch)));

        assertThat(IntStream.range(0, skeleton.branchCount()).mapToObj(describe))
                .containsExactly(
                        List.of(0, -1, 3, 0.0),
                        List.of(1, 0, 3, 1.0),
                        List.of(2, 1, 2, 2.0),
                        List.of(2, 0, 2, 2.0),
                        List.of(0, -1, 2, 3.0));
        assertThat(skeleton.position(skeleton.joint(2))
                        .minus(new Vec3(-1, 1, 0))
                        .length())
                .isLessThan(1e-6);
    }

    @Test
    void widthStepAndColourAreSavedByBrackets() {
        Skeleton skeleton = draw("[!(4)\"(2)'(1)F]!'F", "").skeleton();
        assertThat(List.of(
                        skeleton.radius(1),
                        skeleton.position(1).y(),
                        skeleton.radius(3),
                        skeleton.position(3).y()))
                .containsExactly((double) 0.2f, 2.0, (double) 0.035f, 1.0);
        assertThat(List.of(skeleton.color(1), skeleton.color(3))).containsExactly(Color.WHITE, new Color(0x333333));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "{f+f+f+f}; 1",
                "{ff+ff+ff+ff}; 4",
                "{ff+f+f-f+f+ff}; 3",
                "{fff+fff+f+ff-f-ff+f+fff}; 7",
                "&(30){[.][f.][f+f.]}; 0.5"
            })
    void aPolygonIsFilledExactlyOnceEvenIfItIsConcave(String axiom, double area) {
        Mesh mesh = draw(axiom, "").polygons();
        DoubleAdder sum = new DoubleAdder();
        mesh.forEachTriangle((a, b, c) -> {
            double signed = mesh.position(b)
                            .minus(mesh.position(a))
                            .cross(mesh.position(c).minus(mesh.position(a)))
                            .dot(mesh.normal(a))
                    / 2;
            assertThat(signed).isGreaterThan(1e-3);
            sum.add(signed);
        });
        assertThat(sum.sum()).isCloseTo(area, within(1e-5));
    }

    @Test
    void anOrganHasTheTurtlesPlaceAndHeadingItsSizeAndItsKind() {
        Points organs = draw("F+A(2)", "interpretation:\nA(x) -> B(x+1)\nB(x) -> ~(x, 1)")
                .organs();
        assertThat(organs.position(0)).isEqualTo(Vec3.Y);
        assertThat(organs.rotation(0).apply(Vec3.Y).x()).isCloseTo(-1, within(1e-6));
        assertThat(organs.scale(0).x()).isEqualTo(3);
        assertThat(organs.variant(0)).isEqualTo(1);
    }

    @Test
    void aWeightedInterpretationMayLeaveASymbolAsItIs() {
        assertThat(draw("F".repeat(2000), "interpretation:\nF -> F : 0.6\nF -> f : 0.4")
                        .skeleton()
                        .segmentCount())
                .isBetween(1120, 1280);
    }

    @Test
    void endlessInterpretationNamesItsLine() {
        assertThatThrownBy(() -> draw("A", "interpretation:\nA -> AA")).hasMessageContainingAll("line 3", "never ends");
    }

    @Test
    void nothingIsDrawnBehindACutAndAnEmptyDrawingSaysWhy() {
        assertThat(draw("F[F%F[F]]F", "").skeleton().segmentCount()).isEqualTo(3);
        Lsys empty = Lsys.of("axiom: X");
        PlainContext context = new PlainContext();
        empty.draw(empty.word(1), 1, context);
        assertThat(context.warnings()).singleElement().asString().contains("no F");
    }

    @Test
    void aMillionNestedBracketsNeedNoStack() {
        Skeleton skeleton = Lsys.of("generations: 20\naxiom: X\nX -> " + "[".repeat(50_000) + "FX" + "]".repeat(50_000))
                .drawing(1)
                .skeleton();
        assertThat(skeleton.level(skeleton.branchCount() - 1)).isEqualTo(1_000_000);
    }
}
