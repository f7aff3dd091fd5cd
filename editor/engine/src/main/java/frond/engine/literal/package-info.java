/** The values that can be typed into a port, and how files and users write them. */
@NullMarked
package frond.engine.literal;

import org.jspecify.annotations.NullMarked;
