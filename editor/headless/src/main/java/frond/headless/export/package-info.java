/** From a scene to a file, for the window and the command line alike. */
@NullMarked
package frond.headless.export;

import org.jspecify.annotations.NullMarked;
