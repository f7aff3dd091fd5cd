/** The panel that shows the selection's doc, inputs and facts. */
@NullMarked
package frond.app.inspector;

import org.jspecify.annotations.NullMarked;
