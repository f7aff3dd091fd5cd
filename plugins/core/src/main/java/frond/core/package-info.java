/** The nodes that serve every generator. */
@NullMarked
package frond.core;

import org.jspecify.annotations.NullMarked;
