package frond.lsystem.turtle;

import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;

/** All that a bracket saves. The turtle's heading is its own +Y, its left -X and its up +Z. */
final class State {
    static final int BYTES = 200;

    Vec3 position = Vec3.ZERO;
    Rotation rotation = Rotation.NONE;
    double width;
    double step;
    double shade;
    Color color = Color.BLACK;
    double age;
    int level;
    /** The branch that the turtle stands on, if any, and the place along it. */
    int branch = Skeleton.ROOT;

    int place;
    /** Whether the next step lengthens that branch, or starts a child of it. */
    boolean onOwnBranch;

    /** The state just inside a bracket. */
    State pushed() {
        State inner = new State();
        inner.position = position;
        inner.rotation = rotation;
        inner.width = width;
        inner.step = step;
        inner.shade = shade;
        inner.color = color;
        inner.age = age;
        inner.level = level + 1;
        inner.branch = branch;
        inner.place = place;
        return inner;
    }
}
