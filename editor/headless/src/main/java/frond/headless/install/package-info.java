/** Locates this installation of Frond and the user's files. */
@NullMarked
package frond.headless.install;

import org.jspecify.annotations.NullMarked;
