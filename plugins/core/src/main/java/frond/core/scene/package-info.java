/** Nodes that put things into a scene, and the picture that bare geometry gets. */
@NullMarked
package frond.core.scene;

import org.jspecify.annotations.NullMarked;
