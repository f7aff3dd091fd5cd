package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.motion.Keys;
import frond.api.value.Moment;

@Info(
        id = "keys",
        title = "Keys",
        category = "Values",
        keywords = "keyframe animate animation",
        doc =
                "A value that follows keyframes along the timeline. The diamond beside an input adds one of these for you.")
public record KeysNode<T>(
        @In(
                value = "[[0, 0], [6, 1]]",
                card = true,
                doc = "Each key's seconds and value, and then its own ease if it has one.")
        Keys<T> keys,

        @In(value = "smooth", card = true, doc = "How the value goes from one key to the next.")
        Keys.Ease ease,

        @In(value = "false", doc = "Whether the last key leads back to the first, so that a film loops without a jump.")
        boolean loop,

        @In(doc = "Filled in by the host.") Moment moment)
        implements Node<T> {
    @Override
    public T evaluate(Context context) {
        if (loop && !keys.canLoop(moment.duration())) {
            context.warn(Keys.NO_LOOP);
        }
        return keys.at(moment, ease, loop);
    }
}
