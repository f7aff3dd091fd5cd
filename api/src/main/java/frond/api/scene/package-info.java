/** What the renderer draws and exporters write. */
@NullMarked
package frond.api.scene;

import org.jspecify.annotations.NullMarked;
