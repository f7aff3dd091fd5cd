/** Where gradients come from: the presets, and the files of other programs. */
@NullMarked
package frond.app.gradient;

import org.jspecify.annotations.NullMarked;
