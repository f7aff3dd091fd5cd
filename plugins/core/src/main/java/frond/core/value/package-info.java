/** Nodes that give numbers and other small values, and so make a graph programmable. */
@NullMarked
package frond.core.value;

import org.jspecify.annotations.NullMarked;
