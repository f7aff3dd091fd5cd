package frond.app.session;

import frond.api.value.Moment;
import frond.engine.edit.FoldedKeys;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;

/**
 * What a document means: its plan, which is evaluated, and the plan of the graph that the user sees, in which keys are folded into their inputs.
 *
 * @param visible the graph with each keyed input's value at one moment typed in
 */
record Plans(Plan animated, FoldedKeys keys, Graph visible, Plan still) {
    static Plans of(Planner planner, Document document, Moment moment) {
        Plan plan = planner.plan(document.graph());
        return new Plans(plan, FoldedKeys.of(planner, document, plan), document.graph(), plan).at(moment);
    }

    Plans edited(Document document, Moment moment) {
        Plan plan = keys.planner().replan(document.graph(), animated);
        return new Plans(plan, FoldedKeys.of(keys.planner(), document, plan), visible, still).at(moment);
    }

    /** These very plans, if no keyed input has another value at that moment. */
    Plans at(Moment moment) {
        if (keys.inputs().isEmpty()) {
            return new Plans(animated, keys, keys.document().graph(), animated);
        }
        Graph graph = keys.still(moment);
        return graph.equals(visible)
                ? this
                : new Plans(animated, keys, graph, keys.planner().replan(graph, still));
    }
}
