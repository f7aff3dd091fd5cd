package frond.growth.years;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.geometry.Skeleton;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's species against measurements of real trees, whose sources docs/years.md lists. */
class RealTreesTest {
    private static final Species OAK = Grown.library("english-oak");
    private static final List<Grown> OPEN_OAK = Grown.atAges(Grown.years(Optional.empty(), 0, OAK), 2, 8, 60, 110);

    private static double exponent(double fromX, double fromY, double toX, double toY) {
        return Math.log(toY / fromY) / Math.log(toX / fromX);
    }

    private static int[] innerStems(Grown stand, double reach) {
        return stand.stems()
                .filter(stem -> Math.max(
                                Math.abs(stand.foot(stem).x()),
                                Math.abs(stand.foot(stem).z()))
                        < reach)
                .toArray();
    }

    @Test
    void anOaksCrownInTheOpenIsAbout22StemsWide() {
        for (Grown oak : OPEN_OAK.subList(2, 4)) {
            assertThat(oak.width()).isCloseTo(0.95 + 22 * oak.diameter(0), withinPercentage(25));
        }
        assertThat(OPEN_OAK.get(3).width()).isGreaterThan(OPEN_OAK.get(3).height(0));
        assertThat(OPEN_OAK.get(3).crownBase(0)).isLessThan(0.3);
    }

    @Test
    void heightGrowsFasterThanTheStemOnlyInYouth() {
        double[] exponents = IntStream.range(0, 3)
                .mapToDouble(age -> exponent(
                        OPEN_OAK.get(age).diameter(0),
                        OPEN_OAK.get(age).height(0),
                        OPEN_OAK.get(age + 1).diameter(0),
                        OPEN_OAK.get(age + 1).height(0)))
                .toArray();

        assertThat(exponents[0]).isGreaterThan(1);
        assertThat(exponents[1]).isBetween(0.5, 0.75);
        assertThat(exponents[2]).isBetween(0.35, exponents[1]);
    }

    @Test
    void theLimbsOfAForkShareItsWoodWithAnExponentNearTwo() {
        Skeleton oak = OPEN_OAK.get(2).skeleton();
        double[] exponents = IntStream.range(1, oak.branchCount())
                .filter(limb -> oak.radius(oak.start(limb)) > Math.max(0.015, 0.5 * oak.radius(oak.joint(limb))))
                .mapToDouble(limb -> {
                    double whole = oak.radius(oak.joint(limb));
                    double first = oak.radius(oak.joint(limb) + 1) / whole;
                    double second = oak.radius(oak.start(limb)) / whole;
                    return DoubleStream.iterate(1, n -> n < 5, n -> n + 0.01)
                            .filter(n -> Math.pow(first, n) + Math.pow(second, n) <= 1)
                            .findFirst()
                            .orElse(5);
                })
                .sorted()
                .toArray();

        assertThat(exponents).hasSizeGreaterThan(30);
        assertThat(exponents[exponents.length / 2]).isBetween(1.8, 2.3);
    }

    @Test
    void aStandThinsItselfAsRealOnesDo() {
        List<Grown> stand = Grown.atAges(Grown.years(Grown.plot(10, 1.8), 0, OAK), 32, 72);
        int[] young = innerStems(stand.get(0), 7.2);
        int[] old = innerStems(stand.get(1), 7.2);
        double thinning = exponent(
                IntStream.of(young)
                        .mapToDouble(stand.get(0)::diameter)
                        .average()
                        .orElseThrow(),
                young.length,
                IntStream.of(old).mapToDouble(stand.get(1)::diameter).average().orElseThrow(),
                old.length);

        assertThat(thinning).isBetween(-1.8, -1.4);
    }

    @Test
    void anOakInAStandHasABareStemWithStubsAndOneAtTheEdgeHasASkirt() {
        Grown stand = Grown.of(Grown.years(Grown.plot(6, 3.5), 50, OAK));
        int[] inner = innerStems(stand, 7);
        Skeleton wood = stand.skeleton();

        assertThat(IntStream.of(inner).mapToDouble(stand::crownBase).average().orElseThrow())
                .isBetween(0.5, 0.6);
        assertThat(stand.stems()
                        .filter(stem -> !IntStream.of(inner).boxed().toList().contains(stem))
                        .mapToDouble(stand::crownBase)
                        .average()
                        .orElseThrow())
                .isLessThan(0.4);
        assertThat(IntStream.range(0, wood.branchCount())
                        .filter(branch -> wood.level(branch) == 1
                                && stand.at("dead", wood.start(branch)) == 1
                                && wood.length(branch) < 0.6))
                .hasSizeGreaterThan(25);
    }

    @ParameterizedTest
    @CsvSource({
        "beech, 0.8, 1.3, 0, 0.3",
        "silver-birch, 0.3, 0.6, 0.1, 0.4",
        "scots-pine, 0.35, 0.7, 0.4, 0.7",
        "norway-spruce, 0.3, 0.55, 0, 0.15",
        "lombardy-poplar, 0.1, 0.25, 0, 0.2"
    })
    void eachSpeciesHasItsProportions(
            String name, double narrowest, double widest, double lowestCrown, double highestCrown) {
        Species species = Grown.library(name);
        Grown tree = Grown.of(Grown.years(Optional.empty(), Math.rint(1.4 * species.maturity()), species));

        assertThat(tree.height(0)).isCloseTo(species.height(), withinPercentage(22));
        assertThat(tree.width() / tree.height(0)).isBetween(narrowest, widest);
        assertThat(tree.crownBase(0)).isBetween(lowestCrown, highestCrown);
    }
}
