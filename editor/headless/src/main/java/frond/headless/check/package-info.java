/** Tries a plugin's nodes out, for {@code frond plugins check}. */
@NullMarked
package frond.headless.check;

import org.jspecify.annotations.NullMarked;
