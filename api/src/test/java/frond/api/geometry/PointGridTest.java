package frond.api.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PointGridTest {
    @Test
    void itFindsNeighboursAcrossCellsAndFarFromItsCornerAndForgetsThoseThatAreRefused() {
        PointGrid grid = new PointGrid(Vec3.ZERO, 1e-3);
        Vec3 far = new Vec3(1e7, -1e7, 0);
        List<Integer> found = new ArrayList<>();

        assertThat(grid.addIfClear(1, far.along(Vec3.X, -4e-4))).isTrue();
        assertThat(grid.addIfClear(2, far.along(Vec3.X, 4e-4))).isFalse();
        assertThat(grid.addIfClear(3, far.along(Vec3.X, 7e-4))).isTrue();
        grid.forEachNear(far, 1, (point, squared) -> point != 1);
        grid.forEachNear(far, 1, (point, squared) -> found.add(point));

        assertThat(found).containsExactly(3);
    }
}
