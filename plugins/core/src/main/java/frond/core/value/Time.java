package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Out;
import frond.api.Outputs;
import frond.api.value.Moment;

@Info(
        id = "time",
        category = "Values",
        keywords = "animate animation loop",
        doc = "The place on the timeline, in seconds and as a fraction of its length.")
public record Time(@In(doc = "Filled in by the host.") Moment moment) implements Node<Time.Result> {
    @Outputs
    public record Result(
            double seconds, @Out(fraction = true) double fraction) {}

    @Override
    public Result evaluate(Context context) {
        return new Result(moment.seconds(), moment.seconds() / moment.duration());
    }
}
