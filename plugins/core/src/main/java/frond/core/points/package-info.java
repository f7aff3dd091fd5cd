/** Nodes that strew points. */
@NullMarked
package frond.core.points;

import org.jspecify.annotations.NullMarked;
