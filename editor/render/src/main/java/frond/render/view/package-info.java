/** Cameras: what they see, how they frame a scene and how gestures move them. No GL. */
@NullMarked
package frond.render.view;

import org.jspecify.annotations.NullMarked;
