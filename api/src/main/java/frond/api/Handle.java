package frond.api;

/**
 * The viewport handle (gizmo) of an input. While a node is selected, the preview draws its handles, and dragging a handle edits its input. A node's
 * <i>frame</i> is the transform made of its first single-vector {@link #PLACE} or {@link #PICK} input, its {@link #TURN} and its {@link #SCALE}.
 */
public enum Handle {
    /** No handle. */
    NONE,
    /**
     * A position ({@code Vec3}), or a {@code List<Vec3>} of positions to which the user can add. On a {@code Points} port,
     * each wired-in point gets a handle, which edits the upstream node that lists the points. On a {@code String} port, the
     * text lists the node's output points, one per line.
     */
    PLACE,
    /**
     * A {@code Vec3} or a {@code WoodPlace}, or an {@code Optional} or a {@code List} of them, that the user picks by clicking on the geometry. Also a
     * {@code List<WoodStroke>}, which the user draws.
     */
    PICK,
    /** A {@code Vec3} offset, drawn as an arrow from the frame's origin. */
    OFFSET,
    /** The frame's rotation: a {@code Vec3} of Euler angles in degrees (X, then Z, then Y). With a {@link #SHEAR}, also a Z angle applied first. */
    TURN,
    /** The frame's scale: a number for a uniform scale, or a {@code Vec3} with a factor per axis. */
    SCALE,
    /**
     * A shear: a number added to the x component of the frame's Y axis, after the per-axis {@link #SCALE} and before
     * everything else. The frame is then an affine map, drawn as the transformed unit square.
     */
    SHEAR,
    /** The size ({@code Vec3}) of a box centred on the frame's origin. */
    BOX,
    /** The position ({@code Vec3}) at the centre of the view. A node with this handle sets the camera, and the user aims it with the mouse. */
    VIEW_CENTER,
    /** The distance from an orbit camera to its target. */
    VIEW_DISTANCE,
    /** The yaw of an orbit camera, in degrees. */
    VIEW_YAW,
    /** The pitch of an orbit camera, in degrees above its target. */
    VIEW_PITCH,
    /** The vertical field of view of an orbit camera. */
    VIEW_FOV,
    /** The height of the area that a flat (orthographic) camera shows. */
    VIEW_HEIGHT,
    /** A number, such as turns or zoom, that moves the camera away from the view that the other inputs set. At 0 it has no effect. */
    VIEW_PROGRESS
}
