package frond.api;

import frond.api.io.Blueprint;

/** A {@link Node} that the user can replace with several simpler nodes that give the same result, in order to edit or mutate them. */
public interface Expandable {
    /**
     * The nodes that replace this node; a one-node blueprint means that there is nothing to expand. The output node takes
     * over this node's id and outgoing wires. If both nodes have the same type, the output node keeps the inputs that the
     * blueprint omits. Otherwise, incoming wires are kept only on inputs that the blueprint also sets.
     *
     * @throws NodeException to tell the user why the node cannot be expanded
     */
    Blueprint expand(Context context);
}
