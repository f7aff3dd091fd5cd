/**
 * The small value types that users type into ports. Ports also accept {@code double}, {@code int}, {@code boolean},
 * {@link String}, enums and {@link java.nio.file.Path} (a file, whose content is part of the cache key).
 */
@NullMarked
package frond.api.value;

import org.jspecify.annotations.NullMarked;
