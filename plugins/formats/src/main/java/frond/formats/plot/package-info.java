/** From a scene's lines to the paths that a pen draws: cut to the view, shared among pens, joined and ordered. */
@NullMarked
package frond.formats.plot;

import org.jspecify.annotations.NullMarked;
