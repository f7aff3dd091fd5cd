/**
 * The small values that users type into ports, beside {@code double}, {@code int}, {@code boolean}, {@link String},
 * enums and {@link java.nio.file.Path} (a file, whose content is part of the cache's key).
 */
@NullMarked
package frond.api.value;

import org.jspecify.annotations.NullMarked;
