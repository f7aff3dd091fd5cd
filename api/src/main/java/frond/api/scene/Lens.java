package frond.api.scene;

/**
 * What a perspective camera does to the picture, apart from where it stands.
 *
 * @param aperture the diameter of the lens opening, in metres. At 0 everything is sharp.
 * @param focus the distance that is sharp, in metres along the view's direction. At 0 it is the distance of the camera's target.
 * @param shiftX how far the frame is moved to the right, in image heights, without turning the camera
 * @param shiftY the same, upward. It keeps tall trees upright in a view from the ground.
 * @param exposure in stops: each doubles the light
 */
public record Lens(double aperture, double focus, double shiftX, double shiftY, double exposure) {
    /** No blur, no shift and no change of exposure. */
    public static final Lens PINHOLE = new Lens(0, 0, 0, 0, 0);
}
