package frond.engine.catalog;

import java.util.List;

/**
 * One output of a node type.
 *
 * @param type of one value: boxed, and for a type variable its bound
 * @param list whether it gives a list of values
 * @param generic whether the type is the node's type variable
 */
public record OutputPort(
        String name, Class<?> type, boolean list, boolean generic, List<String> formerly, boolean fraction) {}
