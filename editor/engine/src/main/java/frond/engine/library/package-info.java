/** Groups that are kept for other graphs, and the copies of them that graphs hold. */
@NullMarked
package frond.engine.library;

import org.jspecify.annotations.NullMarked;
