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
 */
public record Sky(Color zenith, Color horizon, Optional<Color> ground) {
    /** A clear day above a meadow. */
    public static final Sky DAY = new Sky(new Color(0x5b93d6), new Color(0xdce9f0), Optional.of(new Color(0x7d8c58)));

    /** One colour all round, and no floor. */
    public static Sky plain(Color color) {
        return new Sky(color, color, Optional.empty());
    }
}
