package frond.api.geometry;

import frond.api.Value;

/** A value that takes up room. */
public interface Geometry extends Value {
    /** A box around it. */
    Bounds bounds();
}
