/** Materials, and the images of bark and leaves. */
@NullMarked
package frond.core.surface;

import org.jspecify.annotations.NullMarked;
