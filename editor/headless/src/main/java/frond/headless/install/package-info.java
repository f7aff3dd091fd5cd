/** Where this copy of Frond and its user's files are. */
@NullMarked
package frond.headless.install;

import org.jspecify.annotations.NullMarked;
