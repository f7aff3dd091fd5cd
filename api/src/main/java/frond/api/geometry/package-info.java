/**
 * The values that generators share. Each is immutable, holds flat primitive arrays, and is made by a builder that
 * checkpoints, reserves memory and enforces the {@link frond.api.Limit limits}.
 */
@NullMarked
package frond.api.geometry;

import org.jspecify.annotations.NullMarked;
