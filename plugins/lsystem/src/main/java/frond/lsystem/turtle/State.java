package frond.lsystem.turtle;

import frond.api.geometry.Rotation;
import frond.api.value.Color;
import frond.api.value.Vec3;

/** All that a bracket saves, beside where the pen is. The turtle's heading is its own +Y, its left -X and its up +Z. */
final class State {
    Vec3 position = Vec3.ZERO;
    Rotation rotation = Rotation.NONE;
    double width;
    double step;
    double shade;
    Color color = Color.BLACK;

    State copy() {
        State copy = new State();
        copy.position = position;
        copy.rotation = rotation;
        copy.width = width;
        copy.step = step;
        copy.shade = shade;
        copy.color = color;
        return copy;
    }
}
