package frond.engine.plan;

import frond.engine.graph.Group;
import java.util.List;

/** What a group hands to one input of a node inside it. */
record Binding(Group.Target target, List<Feed> feeds) {}
