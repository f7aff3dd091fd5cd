package frond.render.image;

import static org.assertj.core.api.Assertions.assertThat;

import com.jogamp.opengl.GLException;
import frond.api.Context;
import frond.api.PlainContext;
import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.render.view.Projection;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class TilesTest {
    @Test
    void aPictureThatTheCardRefusesIsDrawnInSmallerTiles() {
        Projection whole = new Projection(new Camera.Flat(0, 0, 1), 1500, 1000);
        BiFunction<Projection, Context, Pixels> smallCard = (part, context) -> {
            if (part.pixels() > 600_000) {
                throw new GLException("out of memory");
            }
            // Each pixel holds its own place in the whole picture, counted from the bottom.
            return new Pixels(part.width(), part.height(), (row, rgba) -> {
                for (int x = 0; x < part.width(); x++) {
                    rgba[4 * x] = part.tile().x() + x;
                    rgba[4 * x + 1] = part.tile().y() + part.height() - 1 - row;
                }
            });
        };

        Pixels picture = Tiles.retrying(smallCard, () -> {}).apply(whole, new PlainContext());
        for (int row = 0; row < 1000; row++) {
            assertThat(picture.row(row)).startsWith(0, 999 - row).endsWith(1499, 999 - row, 0, 0);
        }
    }
}
