/** Reading other programs' files as graphs, and writing scenes for other programs. */
@NullMarked
package frond.api.io;

import org.jspecify.annotations.NullMarked;
