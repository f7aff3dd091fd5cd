package frond.render.glow;

import frond.api.Context;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** A way to add a stream's points to a histogram. The sums never depend on the number of threads. */
sealed interface Adder permits BatchAdder, StrataAdder, BlurredStrata {
    /** How much of the whole stream the points stand for. */
    double share();

    /**
     * Adds the points from one batch's worth up to another's. Its working memory is under an eighth of the heap and is free again when it returns, so
     * it is not reserved.
     *
     * @param done hears how far it has come
     */
    void add(long from, long to, Histogram histogram, Context context, LongConsumer done);

    /** How many threads may each have this many bytes to work in. */
    static int threadsWith(long bytes) {
        return (int) Math.max(1, Math.min(4096, Runtime.getRuntime().maxMemory() / 8 / bytes));
    }

    /** By strata if the stream has them. It calls the stream's code. */
    static Adder of(List<StreamPass> passes, long batches, Context context) {
        Optional<Adder> strata = passes.size() == 1
                ? StrataAdder.of(passes.get(0), batches, 1)
                : BlurredStrata.of(passes, batches, context);
        return strata.orElseGet(() -> new BatchAdder(passes, batches));
    }
}
