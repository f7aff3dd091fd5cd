/** The variations that flame files name. Their parameters are in the units of those files, so angles are in radians. */
@NullMarked
package frond.flames.variation;

import org.jspecify.annotations.NullMarked;
