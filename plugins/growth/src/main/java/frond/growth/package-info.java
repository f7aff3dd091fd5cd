/**
 * Plants that grow as they would be drawn by hand, one crooked branch from another. Every branch takes its numbers from
 * a seed of its own, so a change to one input reshapes a plant instead of replacing it.
 */
@NullMarked
package frond.growth;

import org.jspecify.annotations.NullMarked;
