package frond.api;

/**
 * The size limits of Frond's values. The builders enforce them as they fill. A node that can predict the size of its result
 * should call {@link #check} first, so that it fails before doing the work.
 */
public enum Limit {
    /** Segments in one skeleton. */
    SEGMENTS(20_000_000, "segments"),
    /** Triangles in one mesh. */
    TRIANGLES(50_000_000, "triangles in a mesh"),
    /** Points in one point set. */
    POINTS(10_000_000, "points"),
    /** Instances in one scene. */
    INSTANCES(10_000_000, "instances"),
    /** Parts in one scene, each of which is a mesh with its instances. */
    PARTS(1_000_000, "separate meshes in a scene"),
    /** Glows in one scene. */
    GLOWS(256, "glows in a scene"),
    /** Stored attributes on one kind of element. */
    ATTRIBUTES(64, "stored attributes"),
    /** Texels along one side of an image. */
    TEXELS(8192, "pixels on a side of an image"),
    /** Steps of one {@link Stepped} node. */
    STEPS(1_000_000, "steps"),
    /** Streams in one list. */
    STREAMS(10_000, "streams in a list");

    private final int most;
    private final String things;

    Limit(int most, String things) {
        this.most = most;
        this.things = things;
    }

    /** The highest count allowed. */
    public int most() {
        return most;
    }

    /**
     * Checks a count, or an estimated count, against this limit.
     *
     * @throws TooLargeException if the count exceeds the limit
     */
    public void check(double count) {
        if (count > most) {
            throw new TooLargeException("This would pass the limit of "
                    + (most < 1_000_000 ? most + " " : most / 1_000_000 + " million ") + things + ".");
        }
    }
}
