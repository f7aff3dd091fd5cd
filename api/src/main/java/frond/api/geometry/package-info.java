/**
 * The geometry types that generators share. Each is immutable, stores flat primitive arrays, and is made by a builder that
 * checks for cancellation, reserves memory and enforces the {@link frond.api.Limit limits}.
 */
@NullMarked
package frond.api.geometry;

import org.jspecify.annotations.NullMarked;
