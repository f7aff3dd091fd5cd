package frond.api.scene;

import frond.api.value.Color;
import java.util.Optional;

/**
 * The backdrop, which also gives the scene its ambient light.
 *
 * @param zenith the colour overhead
 * @param horizon the colour at the horizon, into which distant objects fade
 * @param ground the colour of an optional ground plane that reaches the horizon and receives shadows. A flat camera does not
 *     show the ground.
 * @param clouds the fraction of the sky that clouds cover, from 0 to 1
 * @param haze how quickly objects fade with distance; 1 on an ordinary day
 */
public record Sky(Color zenith, Color horizon, Optional<Color> ground, double clouds, double haze) {
    /** A clear day above a meadow. */
    public static final Sky DAY =
            new Sky(new Color(0x3f7fd0), new Color(0xd3e3ee), Optional.of(new Color(0x66783c)), 0.3, 1);

    /** A sky of one uniform colour, with no ground plane. */
    public static Sky plain(Color color) {
        return new Sky(color, color, Optional.empty(), 0, 0);
    }
}
