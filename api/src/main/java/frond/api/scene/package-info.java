/** Scenes, which the renderer draws and exporters write, with their cameras, lights and skies. */
@NullMarked
package frond.api.scene;

import org.jspecify.annotations.NullMarked;
