/** Fractal flames, after Draves and Reckase's <i>The Fractal Flame Algorithm</i>: a chaos game with bent maps. */
@NullMarked
package frond.flames;

import org.jspecify.annotations.NullMarked;
