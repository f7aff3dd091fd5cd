package frond.api.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.scene.Camera;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeysTest {
    private static Keys<Object> keys(Object... secondsAndValues) {
        return new Keys<>(IntStream.range(0, secondsAndValues.length / 2)
                .mapToObj(key -> new Keys.Key<>(
                        ((Number) secondsAndValues[2 * key]).doubleValue(),
                        secondsAndValues[2 * key + 1],
                        Optional.empty()))
                .toList());
    }

    private static double at(Keys<Object> keys, double seconds, Keys.Ease ease, boolean loop) {
        return (Double) keys.at(new Moment(seconds, 6), ease, loop);
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR, 2, 12.5",
        "SMOOTH, 2, 11.5625",
        "SMOOTH, 3, 15",
        "HOLD, 4.9, 10",
        "HOLD, 5, 20",
        "SMOOTH, 0, 10",
        "LINEAR, 6, 20"
    })
    void keysOutOfOrderEaseFromOneToTheNext(Keys.Ease ease, double seconds, double expected) {
        assertThat(at(keys(5, 20.0, 1, 10.0), seconds, ease, false)).isCloseTo(expected, within(1e-12));
    }

    @Test
    void aSmoothValueDoesNotStopAtAKeyOnItsWayAndNeverOvershoots() {
        Keys<Object> keys = keys(0, 0.0, 1, 1.0, 2, 2.0, 3, 2.0);

        assertThat(at(keys, 1.001, Keys.Ease.SMOOTH, false) - at(keys, 0.999, Keys.Ease.SMOOTH, false))
                .isCloseTo(0.002, within(1e-5));
        assertThat(IntStream.range(0, 300).mapToObj(step -> at(keys, step / 100.0, Keys.Ease.SMOOTH, false)))
                .isSorted()
                .allMatch(value -> value <= 2);
    }

    @Test
    void twoKeysAtOneMomentAreACut() {
        Keys<Object> keys = keys(0, 0.0, 2, 1.0, 2, 7.0, 4, 9.0);

        assertThat(at(keys, 1.9999, Keys.Ease.SMOOTH, false)).isCloseTo(1, within(1e-6));
        assertThat(at(keys, 2, Keys.Ease.SMOOTH, false)).isEqualTo(7);
    }

    @Test
    void aLoopHasTheSameValueAndSpeedAtBothEndsOfTheTimeline() {
        for (Keys<Object> keys :
                List.of(keys(1, 1.0, 2, 2.0, 4, -3.0, 5, -1.0), keys(0, 0.0, 2, 2.0, 4, -2.0, 6, 0.0))) {
            double start = at(keys, 0, Keys.Ease.SMOOTH, true);

            assertThat(at(keys, 6, Keys.Ease.SMOOTH, true)).isCloseTo(start, within(1e-12));
            assertThat(at(keys, 0.001, Keys.Ease.SMOOTH, true) - start)
                    .isGreaterThan(5e-4)
                    .isCloseTo(start - at(keys, 5.999, Keys.Ease.SMOOTH, true), within(1e-5));
        }
    }

    @Test
    void aDeepZoomGainsTheSameFactorEachSecondAndKeepsItsGoalInView() {
        Keys<Object> keys = keys(0, new Camera.Flat(0, 0, 2), 6, new Camera.Flat(0.3, 0.7, 2e-12));
        for (int second = 0; second <= 6; second++) {
            Camera.Flat view = (Camera.Flat) keys.at(new Moment(second, 6), Keys.Ease.LINEAR, false);

            assertThat(Math.log10(view.height() / 2)).isCloseTo(-2.0 * second, within(1e-9));
            assertThat(Math.abs(view.y() - 0.7)).isLessThan(view.height() / 2);
        }
    }

    @Test
    void aCameraTakesTheShorterWayRound() {
        Keys<Object> keys =
                keys(0, new Camera.Orbit(Vec3.ZERO, 5, 170, 0, 30), 6, new Camera.Orbit(Vec3.ZERO, 5, -170, 0, 30));

        assertThat(((Camera.Orbit) keys.at(new Moment(3, 6), Keys.Ease.SMOOTH, false)).yaw())
                .isCloseTo(180, within(1e-9));
    }
}
