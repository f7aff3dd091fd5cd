package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.value.Seed;
import java.util.List;
import java.util.stream.IntStream;

@Info(
        id = "seeds",
        category = "Values",
        output = "seeds",
        doc = "A list of unrelated seeds. Wire it into a generator to get that many variants.")
public record Seeds(
        @In(value = "4", min = 0, max = 1_000_000, softMax = 50, card = true, costly = true, doc = "How many.")
        int count,

        @In(value = "1", card = true, doc = "Decides which seeds they are.")
        Seed seed)
        implements Node<List<Seed>> {
    @Override
    public List<Seed> evaluate(Context context) {
        return IntStream.range(0, count).mapToObj(seed::child).toList();
    }
}
