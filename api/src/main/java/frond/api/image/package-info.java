/** Textures, the material surfaces that use them, rendered images, and a software rasteriser. */
@NullMarked
package frond.api.image;

import org.jspecify.annotations.NullMarked;
