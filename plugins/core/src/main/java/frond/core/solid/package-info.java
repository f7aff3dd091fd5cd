/** Fuses geometry into one watertight shell: a sparse grid of distances, and marching cubes through it. */
@NullMarked
package frond.core.solid;

import org.jspecify.annotations.NullMarked;
