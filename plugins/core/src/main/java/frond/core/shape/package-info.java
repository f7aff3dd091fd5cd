/** Small meshes to place many times. */
@NullMarked
package frond.core.shape;

import org.jspecify.annotations.NullMarked;
