package frond.growth;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Force;
import frond.api.value.Vec3;

@Info(
        id = "direction",
        category = "Forces",
        keywords = "gravity wind lean",
        doc =
                "Draws all growth one way, as a prevailing wind or a lean does. Wire it into the Forces of Trunk, Branches or Colonize.")
public record Direction(
        @In(value = "1 0 0", card = true, handle = Handle.OFFSET, doc = "Which way. Its length does not count.")
        Vec3 direction,

        @In(
                value = "1",
                min = -100,
                max = 100,
                softMin = 0,
                softMax = 4,
                card = true,
                doc = "At 1 a branch that lies across it turns by about 50 degrees.")
        double strength)
        implements Node<Force>, Force {
    @Override
    public Force evaluate(Context context) {
        if (direction.length() == 0) {
            throw new NodeException("direction", "It has no length, so it points nowhere.");
        }
        return this;
    }

    @Override
    public Vec3 pull(Stride stride) {
        return direction.unitOr(Vec3.ZERO).times(strength);
    }
}
