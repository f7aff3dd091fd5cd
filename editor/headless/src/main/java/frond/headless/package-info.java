/** The API for using Frond from a Java program. Start at {@link frond.headless.Frond}. */
@NullMarked
package frond.headless;

import org.jspecify.annotations.NullMarked;
