/** Images, and the surfaces that are made of them. */
@NullMarked
package frond.api.image;

import org.jspecify.annotations.NullMarked;
