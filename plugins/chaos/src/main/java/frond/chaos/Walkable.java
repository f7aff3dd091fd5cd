package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;

/** A stream whose walker can be followed jump by jump. */
interface Walkable extends PointStream {
    /** The maps that one walker takes, by their numbers. A longer walk starts as a shorter one does. */
    int[] choices(int jumps);

    Transform map(int number);
}
