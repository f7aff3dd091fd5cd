/** The nodes that run a typed script. */
@NullMarked
package frond.core.script;

import org.jspecify.annotations.NullMarked;
