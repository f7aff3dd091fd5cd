/** The editors for typed values, one for each kind. */
@NullMarked
package frond.app.field;

import org.jspecify.annotations.NullMarked;
