/** The picture, and the camera that the user moves over it. */
@NullMarked
package frond.app.preview;

import org.jspecify.annotations.NullMarked;
