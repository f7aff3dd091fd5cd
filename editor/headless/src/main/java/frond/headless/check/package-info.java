/** Test-runs a plugin's nodes, for {@code frond plugins check}. */
@NullMarked
package frond.headless.check;

import org.jspecify.annotations.NullMarked;
