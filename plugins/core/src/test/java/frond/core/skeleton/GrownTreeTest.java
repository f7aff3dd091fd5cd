package frond.core.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.field.NumberField;
import frond.api.geometry.Arrangement;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Hit;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.SpatialIndex;
import frond.api.geometry.WoodPlace;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.growth.years.Years;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** This plugin's nodes on a skeleton that Years has grown. */
class GrownTreeTest {
    private static final Context CONTEXT = new PlainContext();

    private static Skeleton grown(Optional<ElementSet> start, double years) {
        return new Years(start, years, List.of(), List.of(), List.of(), Color.WHITE, new Seed(1)).evaluate(CONTEXT);
    }

    private static Points leaves(Skeleton tree) {
        return new LeafSites(
                        tree,
                        new NumberField.Constant(0.08),
                        0.5,
                        0,
                        Arrangement.SPIRAL,
                        3,
                        55,
                        0.1,
                        0.7,
                        Optional.empty(),
                        0.4,
                        new Seed(1))
                .evaluate(CONTEXT);
    }

    private static DoubleStream values(ElementSet set, String attribute) {
        return IntStream.range(0, set.attributes().count())
                .mapToDouble(set.attributes().asNumbers().get(attribute)::at);
    }

    private static long newWoodNear(Skeleton tree, Vec3 place) {
        double[] born = values(tree, "born").toArray();
        return IntStream.range(0, born.length)
                .filter(vertex ->
                        born[vertex] > 15 && tree.position(vertex).minus(place).length() < 0.7)
                .count();
    }

    @Test
    void leavesGoOnYoungLivingWoodAndKnowTheirLight() {
        Skeleton tree = grown(Optional.empty(), 35);
        Points leaves = leaves(tree);

        assertThat(values(tree, "dead").sum()).isGreaterThan(100);
        assertThat(values(leaves, "dead")).hasSizeGreaterThan(5000).containsOnly(0.0);
        assertThat(values(leaves, "radius").max().orElseThrow()).isLessThan(0.012);
        assertThat(values(leaves, "born").average().orElseThrow()).isGreaterThan(28);
        assertThat(values(leaves, "light").min().orElseThrow()).isLessThan(0.25);
        assertThat(values(leaves, "light").max().orElseThrow()).isBetween(0.8, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 20.5, 21})
    void aMomentLaterEachLeafIsWhereItWas(double years) {
        Points before = leaves(grown(Optional.empty(), years - 0.0005));
        Points after = leaves(grown(Optional.empty(), years + 0.0005));
        SpatialIndex index = new SpatialIndex(before, CONTEXT);

        assertThat(after.count()).isGreaterThan(1000);
        for (int leaf = 0; leaf < after.count(); leaf++) {
            if (after.scale(leaf).x() > 0.15) {
                Hit earlier = index.nearestHit(after.position(leaf), 0.003).orElseThrow();
                assertThat(before.scale(earlier.element()).x())
                        .isCloseTo(after.scale(leaf).x(), within(0.15));
            }
        }
    }

    @Test
    void aTreeAnswersACutWithShootsBehindIt() {
        Skeleton young = grown(Optional.empty(), 15);
        Vec3 place = IntStream.range(0, young.end(0))
                .mapToObj(young::position)
                .filter(position -> position.y() > 1.5)
                .findFirst()
                .orElseThrow();
        Skeleton cut = new CutLimb(young, List.of(WoodPlace.at(place)), false, 0.25, 0).evaluate(CONTEXT);
        Skeleton answer = grown(Optional.of(cut), 3);

        assertThat(cut.bounds().max().y()).isLessThan(young.bounds().max().y() - 1.5);
        assertThat(newWoodNear(answer, place)).isGreaterThan(15 + newWoodNear(grown(Optional.of(young), 3), place));
        assertThat(values(answer, ".vigor").max().orElseThrow())
                .as("faster than an uncut leader")
                .isGreaterThan(1.1);
    }
}
