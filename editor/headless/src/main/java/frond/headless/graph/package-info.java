/** A graph that is open for evaluation, with no window. */
@NullMarked
package frond.headless.graph;

import org.jspecify.annotations.NullMarked;
