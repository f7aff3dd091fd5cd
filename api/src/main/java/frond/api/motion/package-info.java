/** Values that change along the timeline. */
@NullMarked
package frond.api.motion;

import org.jspecify.annotations.NullMarked;
