/** Nodes that work on any skeleton, whichever generator made it. */
@NullMarked
package frond.core.skeleton;

import org.jspecify.annotations.NullMarked;
