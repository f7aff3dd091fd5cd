/**
 * The core types of a plugin. A plugin has one {@link frond.api.NodeLibrary}, which registers records that implement
 * {@link frond.api.Node}.
 */
@NullMarked
package frond.api;

import org.jspecify.annotations.NullMarked;
