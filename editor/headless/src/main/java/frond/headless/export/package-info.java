/** Exports a scene to a file, for both the window and the command line. */
@NullMarked
package frond.headless.export;

import org.jspecify.annotations.NullMarked;
