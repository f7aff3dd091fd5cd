package frond.engine.catalog;

import java.util.Optional;
import java.util.function.Supplier;

/** A library file in a plugin's jar, and its PNG if it has one. */
public record ShippedGroup(String id, Supplier<byte[]> graph, Supplier<Optional<byte[]>> thumbnail) {}
