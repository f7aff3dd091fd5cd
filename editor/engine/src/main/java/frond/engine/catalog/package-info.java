/** What the loaded plugins offer: node types and their ports, kinds of value, file formats and examples. */
@NullMarked
package frond.engine.catalog;

import org.jspecify.annotations.NullMarked;
