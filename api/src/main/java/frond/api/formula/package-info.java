/** The one formula language that all nodes share. */
@NullMarked
package frond.api.formula;

import org.jspecify.annotations.NullMarked;
