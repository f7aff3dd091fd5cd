package frond.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import frond.render.glow.Accumulation;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamFinishTest extends Studio {
    /** The square from (0, 0) to (10, 10), evenly filled, as 16 by 16 strata and with no batches. */
    private static PointStream square() {
        PointStream.Sampler pool = stream((index, dice) -> new Vec3(dice.nextDouble(), dice.nextDouble(), 0))
                .sampler(PointStream.View.everything(Vec3.ZERO));
        return new Cut(pool);
    }

    private record Cut(PointStream.Sampler pool) implements PointStream {
        @Override
        public Bounds bounds() {
            return new Bounds(Vec3.ZERO, new Vec3(10, 10, 0));
        }

        @Override
        public int colors() {
            return 1;
        }

        @Override
        public Sampler sampler(View view) {
            throw new AssertionError("Strata come first.");
        }

        @Override
        public Optional<Strata> strata(View view, double size, int most) {
            return Optional.of(new Strata(
                    IntStream.range(0, 256)
                            .mapToObj(piece -> new Vec3(piece % 16, piece >> 4, 0)
                                    .times(10 / 16.0)
                                    .minus(view.center()))
                            .map(corner -> new Strata.Stratum(
                                    Transform.of(corner, Rotation.NONE, Vec3.ONE.times(10 / 16.0)), 0, 1 / 256.0, 0, 0))
                            .toList(),
                    1,
                    pool));
        }
    }

    private static Glow finished(PointStream points, int samples, double smoothing, double burn) {
        return new Glow(
                points,
                Optional.of(Gradient.of(RED)),
                Color.BLACK,
                samples,
                0,
                1,
                0,
                new GlowFinish(2, 0.6, smoothing, burn, Optional.empty()));
    }

    private static double[] counts(Glow glow, int size, Context context) {
        float[] pixels = new Accumulation(glow, new Projection(new Camera.Flat(5, 5, 10), size, size), context)
                .finish()
                .picture(glow, Shot.Finish.LINEAR)
                .pixels();
        return IntStream.range(0, size * size)
                .mapToDouble(pixel -> pixels[4 * pixel + 3])
                .toArray();
    }

    private static double variance(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow();
    }

    /** Independent points give each pixel a Poisson count, whose variance is its mean. */
    @ParameterizedTest
    @ValueSource(ints = {4, 64, 600})
    void strataAreNoNoisierThanIndependentPoints(int samples) {
        double[] counts = counts(finished(square(), samples, 0, 0), 512, CONTEXT);

        assertThat(Arrays.stream(counts).average().orElseThrow()).isCloseTo(samples, withinPercentage(0.1));
        assertThat(variance(counts)).isLessThan(1.06 * samples);
    }

    @Test
    void strataGiveTheSameCountsInAnyOrderOfWork() {
        Context shuffled = new PlainContext() {
            @Override
            public void parallel(int count, IntConsumer body) {
                IntStream.range(0, count).parallel().forEach(index -> body.accept(count - 1 - index));
            }
        };
        Glow glow = finished(square(), 30, 0, 0);

        assertThat(counts(glow, 400, shuffled)).isEqualTo(counts(glow, 400, CONTEXT));
    }

    @Test
    void theFirstRoundCoversTheWholePicture() {
        Glow glow = finished(square(), 100_000, 0, 0);
        Accumulation sums = new Accumulation(glow, new Projection(new Camera.Flat(5, 5, 10), 64, 64), CONTEXT);
        sums.refine();
        float[] pixels = sums.picture(glow, Shot.Finish.LINEAR).pixels();

        assertThat(sums.isDone()).isFalse();
        assertThat(IntStream.range(0, 64 * 64)).allMatch(pixel -> pixels[4 * pixel + 3] > 0);
    }

    @Test
    void tilesAreTheWholePictureAndPlayNoBatchTwice() {
        AtomicLong points = new AtomicLong();
        PointStream counted = stream((index, dice) -> {
            points.incrementAndGet();
            return new Vec3(10 * dice.nextDouble(), 10 * dice.nextDouble(), 0);
        });
        for (PointStream stream : List.of(square(), counted)) {
            Shot shot = shot(Scene.of(finished(stream, 100, 4, 0)), 200, Shot.Finish.DISPLAY);
            Picture whole = draw(shot);
            points.set(0);
            Picture banded =
                    Picture.of(offscreen.draw(shot, Passes.of(shot, Optional.empty()), 8000, List.of(), CONTEXT));

            assertThat(IntStream.range(0, 200 * 200))
                    .allMatch(pixel -> banded.pixels()
                                    .get(pixel)
                                    .minus(whole.pixels().get(pixel))
                                    .length()
                            < 0.002);
        }
        // The exposure is metered with 16 samples more.
        assertThat(points.get()).isBetween(100L * 200 * 200, 120L * 200 * 200);
    }

    @Test
    void batchesCountByTheirShares() {
        PointStream halves = stream((index, dice) -> new Vec3(index / PointStream.Batch.SIZE % 2 == 0 ? 2 : 8, 5, 0));
        PointStream uneven = new PointStream() {
            @Override
            public Bounds bounds() {
                return halves.bounds();
            }

            @Override
            public int colors() {
                return 1;
            }

            @Override
            public Sampler sampler(View view) {
                return (index, batch) -> halves.sampler(view).fill(index, batch) * (index % 2 == 0 ? 1e-9 : 3e-9);
            }
        };
        double[] counts = counts(finished(uneven, 1 << 16, 0, 0), 2, CONTEXT);

        assertThat(counts[3] / counts[2]).isCloseTo(3, withinPercentage(0.1));
    }

    @Test
    void aPixelThatAnEdgeHalvesIsHalfAsBright() {
        PointStream left = stream((index, dice) -> new Vec3(5.05 * dice.nextDouble(), 10 * dice.nextDouble(), 0));
        Picture smooth = draw(Scene.of(finished(left, 1000, 0, 0)));

        assertThat(smooth.at(50, 50).x() / smooth.at(20, 50).x()).isCloseTo(0.5, within(0.03));
        assertThat(draw(Scene.of(glow(left, RED, 1000))).at(50, 50).x()
                        / smooth.at(20, 50).x())
                .isGreaterThan(0.75);
    }

    /** Two points a pixel on the left, and on the right a thousand in every other column. */
    private static PointStream faintAndDense() {
        return stream((index, dice) -> new Vec3(
                index % 250 == 0 ? 5 * dice.nextDouble() : 5 + 0.2 * dice.nextInt(25) + 0.1 * dice.nextDouble(),
                10 * dice.nextDouble(),
                0));
    }

    @Test
    void smoothingEvensTheFaintPartsAndLeavesTheDenseOnes() {
        Picture plain = draw(Scene.of(finished(faintAndDense(), 250, 0, 0)));
        Picture smoothed = draw(Scene.of(finished(faintAndDense(), 250, 6, 0)));
        Function<Picture, double[]> faint = picture -> IntStream.range(0, 900)
                .mapToDouble(
                        pixel -> picture.at(10 + pixel % 30, 10 + pixel / 30).x())
                .toArray();

        assertThat(variance(faint.apply(smoothed))).isLessThan(variance(faint.apply(plain)) / 5);
        assertThat(Arrays.stream(faint.apply(smoothed)).sum())
                .isCloseTo(Arrays.stream(faint.apply(plain)).sum(), withinPercentage(5));
        assertThat(List.of(smoothed.at(80, 50), smoothed.at(81, 50)))
                .containsExactly(plain.at(80, 50), plain.at(81, 50));
    }

    @Test
    void onlyTheDensestPartsBurnTowardWhite() {
        PointStream spot = stream((index, dice) -> index % 100 == 0
                ? new Vec3(2 + 0.1 * dice.nextDouble(), 2 + 0.1 * dice.nextDouble(), 0)
                : new Vec3(5 + 5 * dice.nextDouble(), 10 * dice.nextDouble(), 0));
        Picture burnt = draw(Scene.of(finished(spot, 500, 0, 2)));

        assertThat(burnt.at(20, 79).y() / burnt.at(20, 79).x()).isGreaterThan(0.7);
        assertThat(burnt.at(75, 50).y() / burnt.at(75, 50).x()).isLessThan(0.1);
        assertThat(draw(Scene.of(finished(spot, 500, 0, 0))).at(20, 79).y()).isZero();
    }
}
