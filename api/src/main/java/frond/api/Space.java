package frond.api;

/** How an input's coordinates map to the result's, for a node that {@link Info#keepsPlaces preserves positions}. */
public enum Space {
    /** Positions are unchanged. */
    SAME,
    /** Positions are transformed by the node's frame: see {@link Handle}. */
    FRAME,
    /** Positions change in some other way, so the handles of the nodes wired into this input are not shown. */
    OTHER
}
