package frond.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import frond.api.PlainContext;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Gradient;
import org.junit.jupiter.api.Test;

/** A node is tested like any other record. */
class CurlTest {
    private static final Gradient WHITE = Gradient.of(Color.WHITE);

    @Test
    void withoutCurlTheStemIsStraight() {
        Skeleton stem = new Curl(0, 60, 0.3, 0, WHITE).evaluate(new PlainContext());

        assertEquals(1, stem.branchCount());
        assertEquals(stem.length(0), stem.position(stem.vertexCount() - 1).length(), 1e-6);
    }

    @Test
    void leafletsGrowFromTheStem() {
        Skeleton fern = new Curl(400, 60, 0.3, 1, WHITE).evaluate(new PlainContext());

        assertEquals(1, fern.deepestLevel());
        assertEquals(fern.position(fern.joint(1)), fern.position(fern.start(1)));
    }
}
