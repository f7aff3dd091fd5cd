/** Other programs' files: meshes for games, strokes for plotters, and meshes to read. */
@NullMarked
package frond.formats;

import org.jspecify.annotations.NullMarked;
