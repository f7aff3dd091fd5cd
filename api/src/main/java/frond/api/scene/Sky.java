package frond.api.scene;

import frond.api.value.Color;
import java.util.Optional;

/**
 * The backdrop, which also lights the scene from all sides.
 *
 * @param zenith the colour overhead
 * @param horizon the colour at eye level, into which distant things fade
 * @param ground the colour of a floor that reaches to the horizon and takes shadows, if there is one. A flat camera
 *     shows none.
 * @param clouds how much of the sky they cover, from 0 to 1
 * @param haze how quickly things fade with distance; 1 on an ordinary day
 */
public record Sky(Color zenith, Color horizon, Optional<Color> ground, double clouds, double haze) {
    /** A clear day above a meadow. */
    public static final Sky DAY =
            new Sky(new Color(0x3f7fd0), new Color(0xd3e3ee), Optional.of(new Color(0x66783c)), 0.3, 1);

    /** One colour all round, and no floor. */
    public static Sky plain(Color color) {
        return new Sky(color, color, Optional.empty(), 0, 0);
    }
}
