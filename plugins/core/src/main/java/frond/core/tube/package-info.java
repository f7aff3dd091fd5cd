/** Wraps a skeleton in a mesh. */
@NullMarked
package frond.core.tube;

import org.jspecify.annotations.NullMarked;
