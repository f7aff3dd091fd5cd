/** Fields, whose values vary per element of a geometry, and the elements that they are evaluated on. */
@NullMarked
package frond.api.field;

import org.jspecify.annotations.NullMarked;
