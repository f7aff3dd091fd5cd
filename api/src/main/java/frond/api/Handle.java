package frond.api;

/**
 * What an input means in the picture. While its node is selected, the preview draws handles for it, and dragging one edits the
 * input. A node's first {@link #PLACE} or {@link #PICK} of one vector, with its {@link #TURN} and {@link #SCALE}, is its frame.
 */
public enum Handle {
    /** No handle. */
    NONE,
    /**
     * A {@code Vec3} that is a place, or a {@code List<Vec3>} of them, to which the user can also add. On a {@code Points} port
     * the handles stand on the points that are wired in, and edit the node that lists them. On a {@code String} port, the text
     * lists the points that the node gives, one a line.
     */
    PLACE,
    /** A {@code Vec3}, an {@code Optional<Vec3>} or a {@code List<Vec3>} that the user picks by clicking on the geometry. */
    PICK,
    /** A {@code Vec3} that is an arrow from the frame's place. */
    OFFSET,
    /** A {@code Vec3} of degrees by which the frame turns about X, then Z, then Y. Beside a {@link #SHEAR}, also a number of degrees about Z, which comes first. */
    TURN,
    /** A number that scales the frame, or a {@code Vec3} that scales each of its axes. */
    SCALE,
    /**
     * A number that is added to the x of the frame's Y axis, after a {@link #SCALE} of each axis and before all else. It makes the frame an affine
     * map, which is shown as the image of the unit square.
     */
    SHEAR,
    /** A {@code Vec3} that is the size of a box around the frame's place. */
    BOX,
    /** A {@code Vec3} in the middle of the view. A node that has one sets the camera, and is aimed with the mouse. */
    VIEW_CENTER,
    /** How far an orbiting camera is from the middle of its view. */
    VIEW_DISTANCE,
    /** The bearing of an orbiting camera, in degrees. */
    VIEW_YAW,
    /** How far above its target an orbiting camera is, in degrees. */
    VIEW_PITCH,
    /** The angle that an orbiting camera sees. */
    VIEW_FOV,
    /** How much a flat camera sees, from bottom to top. */
    VIEW_HEIGHT,
    /** A number that moves the camera on from where the others put it, unless it is 0. */
    VIEW_PROGRESS
}
