/** Cards that are baked from scenes, and levels of detail. */
@NullMarked
package frond.core.lod;

import org.jspecify.annotations.NullMarked;
