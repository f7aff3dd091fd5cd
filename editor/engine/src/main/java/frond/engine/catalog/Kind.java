package frond.engine.catalog;

import frond.api.value.Color;

/** A type of value as users know it: by a name, and by the colour of its ports and wires. */
public record Kind(String name, Class<?> type, Color color) {}
