package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.List;

/**
 * A line that the user has drawn from a place on a plant. A list input of these with {@link frond.api.Handle#PICK} gets one for each drag that starts on
 * the wood of the node's own result.
 *
 * @param points offsets from the foot, so the line moves with the wood that it starts on
 * @param number from 1, and different for each stroke. A branch that is made of it has the negative of this as its {@link Skeleton#number}.
 */
public record WoodStroke(WoodPlace foot, List<Vec3> points, int number) {
    /** Copies the list. */
    public WoodStroke {
        points = List.copyOf(points);
    }
}
